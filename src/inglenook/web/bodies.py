"""Reading a request's body, and no more of it than its limit allows."""

import tempfile
from codecs import BOM_UTF8
from collections.abc import AsyncIterator, Iterator
from typing import IO, Annotated, Any

from fastapi import Depends, Header, Request
from pydantic_core import from_json

from inglenook import limits
from inglenook.engine import files
from inglenook.engine.model import Model, View
from inglenook.engine.refusals import Refusal
from inglenook.store.faults import StoreError
from inglenook.web.site import ThisSite


class TooLarge(Refusal):
    pass


async def _chunks(request: Request, limit: int, what: str) -> AsyncIterator[bytes]:
    too_large = TooLarge(f"{what} may be at most {limit // limits.MB:,} MB.")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    async for chunk in request.stream():
        limit -= len(chunk)
        if limit < 0:
            raise too_large
        yield chunk


async def receive(request: Request, file: IO[bytes], limit: int, what: str) -> IO[bytes]:
    """Write an upload to `file`."""
    async for chunk in _chunks(request, limit, what):
        file.write(chunk)
    file.flush()
    return file


async def _small(request: Request, what: str) -> bytes:
    return b"".join([chunk async for chunk in _chunks(request, limits.FILE, what)])


async def _json(request: Request) -> object:
    body = await _small(request, "A request")
    try:
        return from_json(body.removeprefix(BOM_UTF8), allow_inf_nan=False)
    except ValueError as error:
        raise Refusal(f"The request is not valid JSON: {error}.") from None


async def _file(request: Request) -> bytes:
    return await _small(request, "A file")


def _toml(content: Annotated[bytes, Depends(_file)]) -> View:
    return files.parse(content)


def _scratch(site: ThisSite) -> Iterator[IO[bytes]]:
    """A nameless file in the data folder, since the system's own may be held in memory."""
    try:
        with tempfile.TemporaryFile(dir=site.backups.data if site.backups else None) as file:
            yield file
    except OSError as error:
        raise StoreError(f"The server cannot write to its disk: {error.strerror}.") from None


Scratch = Annotated[IO[bytes], Depends(_scratch)]
IdempotencyKey = Annotated[str | None, Header()]
Json = Annotated[object, Depends(_json)]
Toml = Annotated[View, Depends(_toml)]


def file_of(*types: str) -> dict[str, Any]:
    """Describes a body that is a file."""
    return {"content": {each: {"schema": {"type": "string", "format": "binary"}} for each in types}}


def takes(schema: type[Model] | dict[str, Any]) -> dict[str, Any]:
    """Describes a `Json` body, for a route's `openapi_extra`."""
    schema = schema if isinstance(schema, dict) else schema.model_json_schema()
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}}
