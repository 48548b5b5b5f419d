"""Answers that a browser saves as a file."""

from urllib.parse import quote

from fastapi import Response

from inglenook.table.archives.exporting import file_name


def attachment(name: str, ending: str) -> dict[str, str]:
    """The header that names a download, in any script."""
    quoted = quote(file_name(name) + ending, safe="")
    return {"Content-Disposition": f"attachment; filename*=UTF-8''{quoted}"}


def toml_file(name: str, text: str) -> Response:
    return Response(text, 200, attachment(name, ".toml"), "application/toml")
