"""The GM downloads a whole campaign, and the host restores one."""

import time
from functools import partial
from typing import IO, Annotated

from fastapi import APIRouter, Depends, Request, Response
from starlette.concurrency import run_in_threadpool

from inglenook import limits
from inglenook.engine.model import Values
from inglenook.messages import _
from inglenook.table.archives import exporting, importing
from inglenook.table.archives.layout import SUFFIX
from inglenook.table.archives.reading import Archive
from inglenook.table.campaigns import Member
from inglenook.web.access import HostOnly, is_host, let_in, seated
from inglenook.web.bodies import IdempotencyKey, Scratch, file_of, receive
from inglenook.web.downloads import large_file
from inglenook.web.site import Site, ThisSite
from inglenook.web.workers import in_turn

router = APIRouter()

BYTES = "application/octet-stream"
ARCHIVE = file_of(BYTES)


async def _uploaded(request: Request, file: Scratch) -> IO[bytes]:
    return await receive(request, file, limits.ARCHIVE, _("An archive may be at most {mb:,} MB."))


def _restored(
    site: ThisSite,
    file: Annotated[IO[bytes], Depends(_uploaded)],
    idempotency_key: IdempotencyKey = None,
) -> Member:
    """A rolling backup that is sent alone finds its pictures in this server's folders."""
    folders = [site.backups.rolling, site.backups.aside] if site.backups else []
    return importing.restore(site.campaigns, Archive(file, folders), idempotency_key)


Restored = Annotated[Member, Depends(_restored)]


@router.get("/api/tables/{id}/archive", response_class=Response, responses={200: ARCHIVE})
async def download(id: str, request: Request, site: ThisSite) -> Response:
    """The whole campaign, for the GM or the host. Only the host's has others' private notes."""
    by_host = is_host(request, site)
    find_gm = partial(site.campaigns.hosted, id) if by_host else partial(_gm, id, request, site)
    gm = await run_in_threadpool(find_gm)
    write = partial(_write, gm, None if by_host else gm.seat.id)
    return await in_turn(gm, partial(large_file, write, site, BYTES))


def _gm(id: str, request: Request, site: Site) -> Member:
    member = seated(id, request, site)
    with member.table.reading() as transaction:
        transaction.check_gm(member.seat)
    return member


def _write(gm: Member, only_notes_of: str | None, file: IO[bytes]) -> tuple[str, str]:
    campaign = exporting.write(gm.table, file, only_notes_of=only_notes_of)
    return campaign.state["name"], f" {time.strftime('%Y-%m-%d')}{SUFFIX}"


@router.post("/api/archives", dependencies=[HostOnly], openapi_extra={"requestBody": ARCHIVE})
def restore(member: Restored) -> Values:
    """Make a new table from an archive. Needs the host key; the token is the GM's."""
    return member.credentials()


@router.post("/archives", dependencies=[HostOnly], include_in_schema=False)
def restore_and_sit(request: Request, response: Response, member: Restored) -> Values:
    return let_in(request, response, member, "?panel=invite&restored=1")
