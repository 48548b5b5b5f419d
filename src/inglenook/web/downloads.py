"""Answers that a browser saves as a file."""

import io
from collections.abc import Callable, Iterator
from functools import partial
from tempfile import TemporaryFile
from typing import IO
from urllib.parse import quote

from fastapi import Response
from fastapi.responses import StreamingResponse

from inglenook import limits
from inglenook.table.archives.exporting import file_name
from inglenook.web.site import Site

Write = Callable[[IO[bytes]], tuple[str, str]]
"""Fills a file, and gives its name and its ending."""


def attachment(name: str, ending: str) -> dict[str, str]:
    """The header that names a download, in any script."""
    quoted = quote(file_name(name) + ending, safe="")
    return {"Content-Disposition": f"attachment; filename*=UTF-8''{quoted}"}


def toml_file(name: str, text: str) -> Response:
    return Response(text, 200, attachment(name, ".toml"), "application/toml")


def large_file(write: Write, site: Site, media_type: str) -> Response:
    folder = site.backups.data if site.backups else None
    try:
        file, headers = _written(lambda: TemporaryFile(dir=folder), write)  # noqa: SIM115
    except OSError:  # a full disk is just when a copy is wanted
        file, headers = _written(io.BytesIO, write)
    headers["Content-Length"] = str(file.seek(0, io.SEEK_END))
    return StreamingResponse(_chunks(file), 200, headers, media_type)


def _written(new_file: Callable[[], IO[bytes]], write: Write) -> tuple[IO[bytes], dict[str, str]]:
    file = new_file()
    try:
        return file, attachment(*write(file))
    except BaseException:
        file.close()
        raise


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        yield from iter(partial(file.read, limits.MB), b"")
