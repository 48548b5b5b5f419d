"""The GM's say over who sits at the table."""

from fastapi import APIRouter, Request

from inglenook.engine.model import View
from inglenook.table import claims, seating
from inglenook.web.access import Seated
from inglenook.web.panels import chosen_link
from inglenook.web.rendering import fragment

router = APIRouter(prefix="/api/tables/{id}")


@router.post("/invite")
def renew_invite(place: Seated) -> View:
    """Void the invite and make a new one. Those who are seated stay."""
    with place.table.writing() as sitting:
        return {"invite": seating.renew_invite(sitting, place.seat)}


@router.post("/seats/{seat}/remove")
def remove_seat(place: Seated, seat: str) -> View:
    """Remove a seat. Its tokens stop working, and its characters are free to be taken."""
    with place.table.writing() as sitting:
        seating.remove_seat(sitting, place.seat, seat)
    return {}


@router.post("/seats/{seat}/rejoin")
def rejoin_code(request: Request, place: Seated, seat: str) -> View:
    """A link that brings another device to this seat. It works once, and soon runs out."""
    with place.table.writing() as sitting:
        code = seating.rejoin_code(sitting, place.seat, seat)
        name = sitting.seats[seat].name
    link = f"{chosen_link(request)}rejoin#{code}"
    html = fragment("parts/rejoin.html", link=link, name=name, minutes=seating.REJOIN_MINUTES)
    return {"code": code, "link": link, "html": html}


@router.post("/seats/{seat}/shut-out")
def shut_out(place: Seated, seat: str, all: bool = False) -> View:
    """Void a seat's tokens but its newest, or `all` of them. The GM keeps the one that asks."""
    with place.table.writing() as sitting:
        if all:
            seating.shut_out_all(sitting, place.seat, seat)
        else:
            seating.shut_out_others(sitting, place.seat, seat, place.token)
    return {}


@router.post("/claims/{claim}/admit", include_in_schema=False)
def admit(place: Seated, claim: str) -> View:
    with place.table.writing() as sitting:
        claims.admit(sitting, place.seat, claim)
    return {}


@router.post("/claims/{claim}/refuse", include_in_schema=False)
def refuse(place: Seated, claim: str) -> View:
    with place.table.writing() as sitting:
        claims.refuse(sitting, place.seat, claim)
    return {}
