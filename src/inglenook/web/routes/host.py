"""The host's page: making, opening and deleting tables."""

from fastapi import APIRouter, Request, Response

from inglenook.engine.model import Model, Name, Phrase, View
from inglenook.engine.refusals import Refusal
from inglenook.games import GAMES, game_called
from inglenook.web import access
from inglenook.web.access import HOST_COOKIE, HostOnly, let_in
from inglenook.web.bodies import IdempotencyKey, Json
from inglenook.web.rendering import fragment, page
from inglenook.web.routes.doors import has_seat
from inglenook.web.site import ThisSite

router = APIRouter()


class NewTable(Model):
    game: Name
    name: Phrase = ""
    adventure: bool = False


@router.get("/", include_in_schema=False)
def home(request: Request, site: ThisSite) -> Response:
    tables = site.house.tables()
    if access.is_host_key(site, request.cookies.get(HOST_COOKIE, "")):
        faults = site.backups.faults if site.backups else []
        return page(request, "host.html", tables=tables, games=GAMES.values(), faults=faults)
    held = [table for table in tables if has_seat(table["id"], request, site)]
    return page(request, "doors/welcome.html", tables=held)


@router.post("/tables", dependencies=[HostOnly], include_in_schema=False)
def new_table(
    request: Request,
    response: Response,
    site: ThisSite,
    body: Json,
    idempotency_key: IdempotencyKey = None,
) -> View:
    wanted = NewTable.read(body)
    game = game_called(wanted.game)
    unnamed = game.adventure.title if wanted.adventure else f"Our {game.title} table"
    place = site.house.new_table(game.key, wanted.name or unnamed, idempotency_key)
    if wanted.adventure:
        place.table.submit(place.seat, {"type": "load_adventure", "begin": True}, idempotency_key)
    return let_in(request, response, place, "?panel=invite")


@router.post("/tables/{id}/gm", dependencies=[HostOnly], include_in_schema=False)
def sit_as_gm(id: str, request: Request, response: Response, site: ThisSite) -> View:
    return let_in(request, response, site.house.gm_of(id))


@router.post("/api/tables/{id}/delete", dependencies=[HostOnly])
def delete(id: str, site: ThisSite) -> View:
    """Delete a table, leaving its archive in the data folder. Needs the host key."""
    if site.backups is None:
        raise Refusal("This server has no folder to leave an archive in, so it deletes nothing.")
    path = site.backups.delete(id)
    html = fragment("parts/tables.html", tables=site.house.tables(), left=path)
    return {"archive": str(path), "html": html}
