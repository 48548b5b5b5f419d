"""Whole campaigns: the GM downloads one, and the host restores one."""

import time
from functools import partial
from typing import IO, Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import StreamingResponse

from inglenook import limits
from inglenook.engine.model import View
from inglenook.table.archives import exporting, importing
from inglenook.table.archives.layout import SUFFIX
from inglenook.table.archives.reading import Archive
from inglenook.table.house import Place
from inglenook.web.access import GmOnly, HostOnly, Seated, let_in
from inglenook.web.bodies import IdempotencyKey, Scratch, file_of, receive
from inglenook.web.downloads import attachment
from inglenook.web.site import ThisSite

router = APIRouter()

BYTES = "application/octet-stream"
ARCHIVE = file_of(BYTES)


async def _uploaded(request: Request, file: Scratch) -> IO[bytes]:
    return await receive(request, file, limits.ARCHIVE, "An archive")


def _restored(
    site: ThisSite,
    file: Annotated[IO[bytes], Depends(_uploaded)],
    idempotency_key: IdempotencyKey = None,
) -> Place:
    return importing.restore(site.house, Archive(file), idempotency_key)


Restored = Annotated[Place, Depends(_restored)]


@router.get(
    "/api/tables/{id}/archive",
    dependencies=[GmOnly],
    response_class=Response,
    responses={200: ARCHIVE},
)
def download(place: Seated, file: Scratch) -> Response:
    """The whole campaign, every secret included. Only the GM may ask."""
    campaign = exporting.write(place.table, file)
    headers = attachment(campaign.state["name"], f" {time.strftime('%Y-%m-%d')}{SUFFIX}")
    headers["Content-Length"] = str(file.seek(0, 2))
    file.seek(0)
    return StreamingResponse(iter(partial(file.read, limits.MB), b""), 200, headers, BYTES)


@router.post("/api/archives", dependencies=[HostOnly], openapi_extra={"requestBody": ARCHIVE})
def restore(place: Restored) -> View:
    """Make a new table from an archive. Needs the host key; the token is the GM's."""
    return place.credentials()


@router.post("/archives", dependencies=[HostOnly], include_in_schema=False)
def restore_and_sit(request: Request, response: Response, place: Restored) -> View:
    return let_in(request, response, place, "?panel=invite&restored=1")
