"""What Pillow does not tell of a JPEG: how many scans it has, and whether it ends."""

import re
from collections.abc import Iterator

from inglenook import limits
from inglenook.errors import InglenookError
from inglenook.messages import _

START, END, SCAN = b"\xff\xd8", b"\xff\xd9", b"\xff\xda"

# Within a scan, FF is followed only by 00, by another FF, or by a restart marker.
_MARKER = re.compile(rb"\xff[\xc0-\xcf\xd9-\xfe]")


def check_scans(content: bytes) -> None:
    """A scan of a few bytes makes the decoder go over the whole picture again."""
    if sum(marker == SCAN for marker in _markers(content)) > limits.JPEG_SCANS:
        raise InglenookError(
            _("A progressive JPEG may have at most {most} scans.", most=limits.JPEG_SCANS)
        )


def lacks_end(content: bytes) -> bool:
    return content.startswith(START) and END not in _markers(content)


def _markers(content: bytes) -> Iterator[bytes]:
    """Those of the picture itself: not of a thumbnail within it, nor of a video after it."""
    place = 0
    while found := _MARKER.search(content, place):
        yield found[0]
        if found[0] == END:
            return
        length = int.from_bytes(content[found.end() : found.end() + 2])
        place = found.end() + length
