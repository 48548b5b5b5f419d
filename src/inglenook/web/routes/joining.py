"""The invite's door: a new seat, or with the GM's leave one's old seat back."""

from fastapi import APIRouter, Request, Response

from inglenook.engine.model import Name, View
from inglenook.table import claims, seating
from inglenook.table.house import Place
from inglenook.table.sitting import Sitting
from inglenook.table.table import Table
from inglenook.web import cookies
from inglenook.web.access import has_seat, let_in
from inglenook.web.bodies import IdempotencyKey, Json
from inglenook.web.rendering import fragment
from inglenook.web.routes.doors import Knock
from inglenook.web.site import ThisSite

router = APIRouter(prefix="/join")


class Joining(Knock):
    name: Name
    new: bool = False
    """They have said that they are not the one who sits here under that name."""


class Claiming(Knock):
    seat: str


@router.post("/look")
def look_in(request: Request, response: Response, site: ThisSite, body: Json) -> View:
    """Scanning the code again leads back to one's seat or one's claim, and not to a second one."""
    table = site.house.invited_to(Knock.read(body).key)
    if has_seat(table.id, request, site):
        return {"go": f"t/{table.id}"}
    if key := request.cookies.get(cookies.CLAIM + table.id):
        return _follow_claim(request, response, table, key)
    with table.reading() as sitting:
        return _step(sitting, "name", ended=None)


@router.post("")
def join(
    request: Request,
    response: Response,
    site: ThisSite,
    body: Json,
    idempotency_key: IdempotencyKey = None,
) -> View:
    joining = Joining.read(body)
    with site.house.invited_to(joining.key).reading() as sitting:
        unsure = not (joining.new or seating.has_joined(sitting, joining.name, idempotency_key))
        if unsure and (namesakes := claims.namesakes(sitting, joining.name)):
            return _step(sitting, "namesakes", name=joining.name, namesakes=namesakes)
    return let_in(request, response, site.house.join(joining.key, joining.name, idempotency_key))


@router.post("/claim")
def claim_seat(
    request: Request,
    response: Response,
    site: ThisSite,
    body: Json,
    idempotency_key: IdempotencyKey = None,
) -> View:
    claiming = Claiming.read(body)
    table = site.house.invited_to(claiming.key)
    with table.writing() as sitting:
        key = claims.make(sitting, claiming.seat, idempotency_key)
    # It outlasts the claim, so that the door can say that the claim has run out.
    cookies.remember(request, response, cookies.CLAIM + table.id, key, days=1)
    return _follow_claim(request, response, table, key)


@router.post("/withdraw")
def start_again(request: Request, response: Response, site: ThisSite, body: Json) -> View:
    table = site.house.invited_to(Knock.read(body).key)
    cookies.forget(request, response, cookies.CLAIM + table.id)
    with table.writing() as sitting:
        claims.withdraw(sitting, request.cookies.get(cookies.CLAIM + table.id, ""))
        return _step(sitting, "name", ended=None)


def _follow_claim(request: Request, response: Response, table: Table, key: str) -> View:
    with table.reading() as sitting:
        claim = claims.held(sitting, key)
        if claim and claim.state == "claim":
            seat, number = sitting.seats[claim.seat], claims.number(claim.id)
            return _step(sitting, "waiting", seat=seat, number=number)
    cookies.forget(request, response, cookies.CLAIM + table.id)
    with table.writing() as sitting:
        claim = claims.held(sitting, key)
        if claim is None or claim.state != "admitted":
            return _step(sitting, "name", ended="refused" if claim else "ran out")
        place = Place(table, sitting.seats[claim.seat], seating.new_token(sitting, claim.seat))
    return let_in(request, response, place)


def _step(sitting: Sitting, step: str, **context: object) -> View:
    table = {"title": sitting.record.name, "game": sitting.game, "key": sitting.record.invite}
    return {"html": fragment(f"doors/{step}.html", **table, **context)}
