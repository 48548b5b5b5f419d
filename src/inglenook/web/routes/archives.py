"""Whole campaigns: the GM downloads one, and the host restores or deletes one."""

import tempfile
import time
from collections.abc import Iterator
from functools import partial
from typing import IO, Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import StreamingResponse

from inglenook import limits
from inglenook.engine.model import View
from inglenook.engine.refusals import Refusal
from inglenook.store.database import StoreError
from inglenook.table import seating
from inglenook.table.archives import exporting, importing
from inglenook.table.archives.layout import SUFFIX
from inglenook.table.archives.reading import Archive
from inglenook.table.house import Place
from inglenook.web.access import HostOnly, Seated
from inglenook.web.bodies import chunks, file_of
from inglenook.web.downloads import attachment
from inglenook.web.rendering import fragment
from inglenook.web.routes.api import IdempotencyKey
from inglenook.web.routes.doors import let_in
from inglenook.web.site import ThisSite

router = APIRouter()

BYTES = "application/octet-stream"
ARCHIVE = file_of(BYTES)


def _scratch(site: ThisSite) -> Iterator[IO[bytes]]:
    """A nameless file in the data folder, since the system's own may be held in memory."""
    try:
        with tempfile.TemporaryFile(dir=site.backups.data if site.backups else None) as file:
            yield file
    except OSError as error:
        raise StoreError(f"The server cannot write to its disk: {error.strerror}.") from None


Scratch = Annotated[IO[bytes], Depends(_scratch)]


async def _uploaded(request: Request, file: Scratch) -> IO[bytes]:
    async for chunk in chunks(request, limits.ARCHIVE, "An archive"):
        file.write(chunk)
    return file


def _restored(
    site: ThisSite,
    file: Annotated[IO[bytes], Depends(_uploaded)],
    idempotency_key: IdempotencyKey = None,
) -> Place:
    file.flush()
    return importing.restore(site.house, Archive(file), idempotency_key)


Restored = Annotated[Place, Depends(_restored)]


@router.get("/api/tables/{id}/archive", response_class=Response, responses={200: ARCHIVE})
def download(place: Seated, file: Scratch) -> Response:
    """The whole campaign, every secret included. Only the GM may ask."""
    with place.table.reading() as sitting:
        seating.check_gm(sitting, place.seat)
    exporting.write(place.table, file)
    headers = attachment(sitting.record.name, f" {time.strftime('%Y-%m-%d')}{SUFFIX}")
    headers["Content-Length"] = str(file.seek(0, 2))
    file.seek(0)
    return StreamingResponse(iter(partial(file.read, limits.MB), b""), 200, headers, BYTES)


@router.post("/api/archives", dependencies=[HostOnly], openapi_extra={"requestBody": ARCHIVE})
def restore(place: Restored) -> View:
    """Make a new table from an archive. Needs the host key; the token is the GM's."""
    invite = place.table.view(place.seat)["invite"]
    return {"id": place.table.id, "token": place.token, "invite": invite}


@router.post("/archives", dependencies=[HostOnly], include_in_schema=False)
def restore_and_sit(request: Request, response: Response, place: Restored) -> View:
    return let_in(request, response, place, "?panel=invite&restored=1")


@router.post("/api/tables/{id}/delete", dependencies=[HostOnly])
def delete(id: str, site: ThisSite) -> View:
    """Delete a table, leaving its archive in the data folder. Needs the host key."""
    if site.backups is None:
        raise Refusal("This server has no folder to leave an archive in, so it deletes nothing.")
    path = site.backups.delete(id)
    html = fragment("parts/tables.html", tables=site.house.tables(), left=path)
    return {"archive": str(path), "html": html}
