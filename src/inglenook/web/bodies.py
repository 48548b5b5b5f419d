"""Reading a request's body, and no more of it than its limit allows."""

from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import Depends, Request
from pydantic_core import from_json

from inglenook import limits
from inglenook.engine import files
from inglenook.engine.model import Model, View
from inglenook.engine.refusals import Refusal


class TooLarge(Refusal):
    pass


async def chunks(request: Request, limit: int, what: str) -> AsyncIterator[bytes]:
    too_large = TooLarge(f"{what} may be at most {limit // limits.MB:,} MB.")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    async for chunk in request.stream():
        limit -= len(chunk)
        if limit < 0:
            raise too_large
        yield chunk


async def _json(request: Request) -> object:
    body = b"".join([chunk async for chunk in chunks(request, limits.FILE, "A request")])
    try:
        return from_json(body, allow_inf_nan=False)
    except ValueError as error:
        raise Refusal(f"The request is not valid JSON: {error}.") from None


async def _file(request: Request) -> bytes:
    return b"".join([chunk async for chunk in chunks(request, limits.FILE, "A file")])


def _toml(content: Annotated[bytes, Depends(_file)]) -> View:
    return files.parse(content)


Json = Annotated[object, Depends(_json)]
Toml = Annotated[View, Depends(_toml)]


def file_of(*types: str) -> dict[str, Any]:
    """Describes a body that is a file."""
    return {"content": {each: {"schema": {"type": "string", "format": "binary"}} for each in types}}


TOML = file_of("application/toml", "application/octet-stream")


def takes(schema: type[Model] | dict[str, Any]) -> dict[str, Any]:
    """Describes a `Json` body, for a route's `openapi_extra`."""
    schema = schema if isinstance(schema, dict) else schema.model_json_schema()
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}}
