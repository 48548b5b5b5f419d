"""Reading a request's body, and no more of it than its limit allows."""

import io
import tempfile
from codecs import BOM_UTF8
from collections.abc import Iterator
from typing import IO, Annotated, Any

from fastapi import Depends, Header, Request
from pydantic_core import from_json

from inglenook import limits
from inglenook.engine.model import Model
from inglenook.engine.refusals import Refusal
from inglenook.messages import Message, _
from inglenook.store.faults import StoreError
from inglenook.web.site import ThisSite


class TooLarge(Refusal):
    pass


async def receive(request: Request, file: IO[bytes], limit: int, refusal: Message) -> IO[bytes]:
    """Write the body to `file`. The `refusal` is given the limit, as `{mb}`."""
    too_large = TooLarge(refusal.with_values(mb=limit // limits.MB))
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    sender = getattr(request.state, "sender", request.client and request.client.host)
    async with request.app.state.site.bodies.pacing(sender) as earn_time:
        async for chunk in request.stream():
            limit -= len(chunk)
            if limit < 0:
                raise too_large
            file.write(chunk)
            earn_time(len(chunk))
    file.flush()
    return file


async def json_of(request: Request) -> object:
    body = io.BytesIO()
    await receive(request, body, limits.REQUEST, _("A request may be at most {mb:,} MB."))
    try:
        return from_json(body.getvalue().removeprefix(BOM_UTF8), allow_inf_nan=False)
    except ValueError as error:
        raise Refusal(_("The request is not valid JSON: {reason}.", reason=str(error))) from None


def scratch_file(site: ThisSite) -> Iterator[IO[bytes]]:
    """A nameless file in the data folder, since the system's own may be held in memory."""
    try:
        with tempfile.TemporaryFile(dir=site.backups.data if site.backups else None) as file:
            yield file
    except OSError as error:
        raise StoreError(
            _("The server cannot write to its disk: {reason}.", reason=str(error.strerror))
        ) from None


Scratch = Annotated[IO[bytes], Depends(scratch_file)]
IdempotencyKey = Annotated[str | None, Header()]
Json = Annotated[object, Depends(json_of)]


def file_of(*types: str) -> dict[str, Any]:
    """Describes a body that is a file."""
    return {"content": {each: {"schema": {"type": "string", "format": "binary"}} for each in types}}


def takes(schema: type[Model] | dict[str, Any]) -> dict[str, Any]:
    """Describes a `Json` body, for a route's `openapi_extra`."""
    schema = schema if isinstance(schema, dict) else schema.model_json_schema()
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}}
