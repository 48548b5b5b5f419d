"""The invite: a new seat, or with the GM's leave one's old seat back."""

from fastapi import APIRouter, Request, Response

from inglenook.engine.model import Name, Values
from inglenook.games import table_name
from inglenook.table import claims, seating
from inglenook.table.campaigns import Member
from inglenook.table.table import StoredTable
from inglenook.table.transaction import Transaction
from inglenook.web import cookies
from inglenook.web.access import has_seat, let_in
from inglenook.web.bodies import IdempotencyKey, Json
from inglenook.web.rendering import fragment
from inglenook.web.routes.entrance import LinkKey
from inglenook.web.site import ThisSite

router = APIRouter(prefix="/join")


class JoinForm(LinkKey):
    name: Name
    new: bool = False
    """They have said that they are not the one who sits here under that name."""


class Claiming(LinkKey):
    seat: str


@router.post("/look")
def look_in(request: Request, response: Response, site: ThisSite, body: Json) -> Values:
    """Scanning the code again leads back to one's seat or one's claim, and not to a second one."""
    table = site.campaigns.invited_to(LinkKey.read(body).key)
    if has_seat(table.id, request, site):
        return {"go": f"t/{table.id}"}
    if key := request.cookies.get(cookies.CLAIM + table.id):
        return _follow_claim(request, response, table, key)
    with table.reading() as transaction:
        return _step(transaction, "name", ended=None)


@router.post("")
def join(
    request: Request,
    response: Response,
    site: ThisSite,
    body: Json,
    idempotency_key: IdempotencyKey = None,
) -> Values:
    joining = JoinForm.read(body)
    with site.campaigns.invited_to(joining.key).reading() as transaction:
        unsure = not (joining.new or seating.has_joined(transaction, joining.name, idempotency_key))
        if unsure and (namesakes := claims.namesakes(transaction, joining.name)):
            known_as = namesakes[0]["seat"].name if len(namesakes) == 1 else joining.name
            return _step(
                transaction, "namesakes", name=joining.name, known_as=known_as, namesakes=namesakes
            )
    return let_in(
        request, response, site.campaigns.join(joining.key, joining.name, idempotency_key)
    )


@router.post("/claim")
def claim_seat(
    request: Request,
    response: Response,
    site: ThisSite,
    body: Json,
    idempotency_key: IdempotencyKey = None,
) -> Values:
    claiming = Claiming.read(body)
    table = site.campaigns.invited_to(claiming.key)
    with table.writing() as transaction:
        key = claims.make(transaction, claiming.seat, idempotency_key)
    # It outlasts the claim, so that the page can say that the claim has run out.
    cookies.remember(request, response, cookies.CLAIM + table.id, key, days=1)
    return _follow_claim(request, response, table, key)


@router.post("/withdraw")
def start_again(request: Request, response: Response, site: ThisSite, body: Json) -> Values:
    table = site.campaigns.invited_to(LinkKey.read(body).key)
    cookies.forget(request, response, cookies.CLAIM + table.id)
    with table.writing() as transaction:
        claims.withdraw(transaction, request.cookies.get(cookies.CLAIM + table.id, ""))
        return _step(transaction, "name", ended=None)


def _follow_claim(request: Request, response: Response, table: StoredTable, key: str) -> Values:
    with table.reading() as transaction:
        claim = claims.held(transaction, key)
        if claim and claim.state == "claim":
            seat, number = transaction.seats[claim.seat], claims.number(claim.id)
            return _step(transaction, "waiting", seat=seat, number=number)
    cookies.forget(request, response, cookies.CLAIM + table.id)
    with table.writing() as transaction:
        claim = claims.held(transaction, key)
        if claim is None or claim.state != "admitted":
            return _step(transaction, "name", ended="refused" if claim else "ran out")
        member = Member(
            table, transaction.seats[claim.seat], seating.new_token(transaction, claim.seat)
        )
    return let_in(request, response, member)


def _step(transaction: Transaction, step: str, **context: object) -> Values:
    table = {
        "title": table_name(transaction.game.key, transaction.record.name),
        "game": transaction.game,
        "key": transaction.record.invite,
    }
    return {"html": fragment(f"entrance/{step}.html", **table, **context)}
