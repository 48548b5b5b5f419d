"""The JSON API: tables, their views and their stories."""

from fastapi import APIRouter
from pydantic import Field

from inglenook.engine.model import Model, Name, Values
from inglenook.games import GAMES
from inglenook.web import openapi
from inglenook.web.access import HostOnly, Seated
from inglenook.web.bodies import IdempotencyKey, Json, takes
from inglenook.web.site import ThisSite
from inglenook.web.turns import InTurn

router = APIRouter()

OPEN: Values = {"security": [{}]}  # needs no credential


class NewTable(Model):
    game: Name = Field(examples=list(GAMES))
    name: Name


class Joining(Model):
    invite: str
    name: Name


@router.get("/health", openapi_extra=OPEN)
def health(site: ThisSite) -> Values:
    """Answers 200 while the database can be read, and 503 while it cannot."""
    site.campaigns.setting("address")
    return {"serving": True}


@router.get("/api/tables", dependencies=[HostOnly])
def list_tables(site: ThisSite) -> Values:
    """Every table, the last played first. Needs the host key."""
    return {"tables": site.campaigns.tables()}


@router.post("/api/tables", dependencies=[HostOnly], openapi_extra=takes(NewTable))
def new_table(site: ThisSite, body: Json, idempotency_key: IdempotencyKey = None) -> Values:
    """Make a table. Needs the host key; the token is the GM's."""
    wanted = NewTable.read(body)
    return site.campaigns.new_table(wanted.game, wanted.name, idempotency_key).credentials()


@router.post("/api/join", openapi_extra=takes(Joining) | OPEN)
def join(site: ThisSite, body: Json, idempotency_key: IdempotencyKey = None) -> Values:
    """Take a player's seat."""
    joining = Joining.read(body)
    member = site.campaigns.join(joining.invite, joining.name, idempotency_key)
    return {"table": member.table.id, "token": member.token}


@router.get("/api/tables/{id}", dependencies=[InTurn], responses=openapi.answers("View"))
def view(member: Seated) -> Values:
    """The table as this seat sees it."""
    return member.table.view(member.seat)


@router.get("/api/tables/{id}/story", dependencies=[InTurn], responses=openapi.answers("Story"))
def story(
    member: Seated,
    limit: int = 50,
    before: int | None = None,
    after: int | None = None,
    q: str = "",
) -> Values:
    """The newest entries that this seat may see, oldest first.

    `before` takes an entry's `seq`. So does `after`, which gives the first entries after that one.
    """
    return {"entries": member.table.story(member.seat, limit, before, q, after)}
