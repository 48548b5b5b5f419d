"""The host's page: making, opening, deleting and recovering tables."""

from dataclasses import replace

from fastapi import APIRouter, Request, Response

from inglenook.engine.model import Model, Name, Phrase, Values
from inglenook.engine.refusals import Refusal
from inglenook.games import GAMES, game_called
from inglenook.messages import Message, _
from inglenook.table.archives.backup_files import Backup
from inglenook.table.archives.recovery import Recoverable, Recovery
from inglenook.web import cookies
from inglenook.web.access import HostOnly, has_seat, let_host_in, let_in
from inglenook.web.bodies import IdempotencyKey, Json
from inglenook.web.presenters.host import TableListing, listing
from inglenook.web.rendering import fragment, page
from inglenook.web.site import Site, ThisSite

router = APIRouter()


class NewTableForm(Model):
    game: Name
    name: Phrase = ""
    adventure: bool = False


class Answer(Model):
    """To the offer of one table's backups, or of them all."""

    table: Name | None = None


@router.get("/", include_in_schema=False)
def home(request: Request, site: ThisSite) -> Response:
    answer = _front_page(request, site)
    cookies.tend(request, answer)
    return answer


def _front_page(request: Request, site: Site) -> Response:
    if site.is_host_key(request.cookies.get(cookies.HOST, "")):
        return _hosts_page(request, site)
    held = [table for table in site.campaigns.tables() if has_seat(table["id"], request, site)]
    return page(request, "entrance/welcome.html", tables=held)


def _hosts_page(request: Request, site: Site) -> Response:
    return page(
        request,
        "host.html",
        games=GAMES.values(),
        adventures=[game for game in GAMES.values() if game.adventure],
        faults=site.backups.faults[:3] if site.backups else [],
        listing=listing(site),
    )


@router.post("/tables", dependencies=[HostOnly], include_in_schema=False)
def new_table(
    request: Request,
    response: Response,
    site: ThisSite,
    body: Json,
    idempotency_key: IdempotencyKey = None,
) -> Values:
    wanted = NewTableForm.read(body)
    game = game_called(wanted.game)
    adventure = game.adventure if wanted.adventure else None
    unnamed = adventure.title if adventure else str(_("Our {game} table", game=game.title))
    member = site.campaigns.new_table(game.key, wanted.name or unnamed, idempotency_key)
    if adventure:
        member.table.submit(member.seat, {"type": "load_adventure", "begin": True}, idempotency_key)
    return let_in(request, response, member, "?panel=invite")


@router.post("/tables/{id}/gm", dependencies=[HostOnly], include_in_schema=False)
def sit_as_gm(id: str, request: Request, response: Response, site: ThisSite) -> Values:
    return let_host_in(id, request, response, site)


@router.post("/api/tables/{id}/delete", dependencies=[HostOnly])
def delete(id: str, site: ThisSite) -> Values:
    """Delete a table, leaving its archive in the data folder. Needs the host key."""
    if site.backups is None:
        raise Refusal(_("This server has no folder to leave an archive in, so it deletes nothing."))
    path = site.backups.delete(id)
    return {"archive": str(path), **_redrawn(replace(listing(site), archive=str(path)))}


@router.post("/backups/restore", dependencies=[HostOnly], include_in_schema=False)
def restore_backups(site: ThisSite, body: Json) -> Values:
    """One that cannot be restored does not stop the rest."""
    recovery, restored, refusals = _recovery(site), [], []
    for offer in _answered(recovery, body):
        try:
            restored.append(_restored(offer, recovery.restore(offer)))
        except Refusal as refusal:
            refusals.append(refusal.message)
    return _redrawn(replace(listing(site), restored=restored, refusals=refusals))


def _restored(offer: Recoverable, backup: Backup) -> Message:
    if backup == offer.best:
        return _("“{name}” is restored.", name=backup.name)
    return _(
        "“{name}” is restored from an earlier backup, since its newest cannot be read.",
        name=backup.name,
    )


@router.post("/backups/aside", dependencies=[HostOnly], include_in_schema=False)
def set_backups_aside(site: ThisSite, body: Json) -> Values:
    recovery = _recovery(site)
    for offer in _answered(recovery, body):
        recovery.set_aside(offer)
    return _redrawn(replace(listing(site), aside=str(site.backups and site.backups.aside)))


def _recovery(site: Site) -> Recovery:
    if site.backups is None:
        raise Refusal(_("This server keeps no backups."))
    return Recovery(site.backups)


def _answered(recovery: Recovery, body: object) -> list[Recoverable]:
    table = Answer.read(body).table
    return [offer for offer in recovery.offers() if table in (None, offer.best.table)]


def _redrawn(listed: TableListing) -> Values:
    return {"html": fragment("parts/tables.html", listing=listed)}
