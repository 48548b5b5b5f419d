"""Several files in one request, as a page's FormData sends them."""

from functools import partial
from typing import IO

from python_multipart import MultipartParser
from python_multipart.exceptions import FormParserError
from python_multipart.multipart import parse_options_header

from inglenook import limits
from inglenook.engine.refusals import Refusal
from inglenook.messages import _
from inglenook.table.vaults.files import VaultFile, check_count, part_of

FORM = "multipart/form-data"


def files_in(body: IO[bytes], content_type: str, scratch: IO[bytes]) -> list[VaultFile]:
    """They share one scratch file, since a folder may hold more than a process can keep open."""
    parts = _Parts(scratch)
    body.seek(0)
    try:
        parts.read(body, parse_options_header(content_type)[1].get(b"boundary", b""))
    except FormParserError:
        parts.is_whole = False
    if not parts.is_whole:
        raise Refusal(_("The files did not arrive whole. Send them again."))
    return parts.files


class _Parts:
    def __init__(self, scratch: IO[bytes]) -> None:
        self.files: list[VaultFile] = []
        self.is_whole = False
        self._scratch, self._start, self._count = scratch, 0, 0
        self._header, self._path = bytearray(), ""

    def read(self, body: IO[bytes], boundary: bytes) -> None:
        parser = MultipartParser(
            boundary,
            {
                "on_header_value": self._add_to_header,
                "on_header_end": self._end_header,
                "on_part_data": self._add_to_file,
                "on_part_end": self._end_file,
                "on_end": self._end,
            },
        )
        for chunk in iter(partial(body.read, limits.MB), b""):
            parser.write(chunk)

    def _add_to_header(self, data: bytes, start: int, end: int) -> None:
        self._header += data[start:end]

    def _end_header(self) -> None:
        if name := parse_options_header(bytes(self._header))[1].get(b"filename"):
            # This is how browsers write a quotation mark there.
            self._path = name.decode(errors="replace").replace("%22", '"')
        self._header.clear()

    def _add_to_file(self, data: bytes, start: int, end: int) -> None:
        self._scratch.write(data[start:end])

    def _end_file(self) -> None:
        end = self._scratch.tell()
        if self._path:
            self.files.append(part_of(self._scratch, self._path, self._start, end))
        self._start, self._path, self._count = end, "", self._count + 1
        check_count(self._count)

    def _end(self) -> None:
        self.is_whole = True
