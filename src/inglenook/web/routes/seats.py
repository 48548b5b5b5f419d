"""The GM's say over who sits at the table."""

from fastapi import APIRouter, Request

from inglenook.engine.model import Values
from inglenook.table import claims, seating
from inglenook.web.access import Seated
from inglenook.web.panels import chosen_link
from inglenook.web.rendering import fragment

router = APIRouter(prefix="/api/tables/{id}")


@router.post("/invite")
def renew_invite(member: Seated) -> Values:
    """Void the invite and make a new one. Those who are seated stay."""
    with member.table.writing() as transaction:
        return {"invite": seating.renew_invite(transaction, member.seat)}


@router.post("/seats/{seat}/remove")
def remove_seat(member: Seated, seat: str) -> Values:
    """Remove a seat. Its tokens stop working, and its characters are free to be taken."""
    with member.table.writing() as transaction:
        seating.remove_seat(transaction, member.seat, seat)
    return {}


@router.post("/seats/{seat}/rejoin")
def rejoin_code(request: Request, member: Seated, seat: str) -> Values:
    """A link that brings another device to this seat. It works once, and soon runs out."""
    with member.table.writing() as transaction:
        code = seating.rejoin_code(transaction, member.seat, seat)
        name = transaction.seats[seat].name
    link = f"{chosen_link(request)}rejoin#{code}"
    html = fragment("parts/rejoin.html", link=link, name=name, minutes=seating.REJOIN_MINUTES)
    return {"code": code, "link": link, "html": html}


@router.post("/seats/{seat}/shut-out")
def shut_out(member: Seated, seat: str, all: bool = False) -> Values:
    """Void a seat's tokens but its newest, or `all` of them. The GM keeps the one that asks."""
    with member.table.writing() as transaction:
        if all:
            seating.shut_out_all(transaction, member.seat, seat)
        else:
            seating.shut_out_others(transaction, member.seat, seat, member.token)
    return {}


@router.post("/claims/{claim}/admit", include_in_schema=False)
def admit(member: Seated, claim: str) -> Values:
    with member.table.writing() as transaction:
        claims.admit(transaction, member.seat, claim)
    return {}


@router.post("/claims/{claim}/refuse", include_in_schema=False)
def refuse(member: Seated, claim: str) -> Values:
    with member.table.writing() as transaction:
        claims.refuse(transaction, member.seat, claim)
    return {}
