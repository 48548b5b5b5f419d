"""Who is asking. Nothing opens without a key: not even loopback, since tunnels arrive there."""

from contextlib import suppress
from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from inglenook.engine.model import Values
from inglenook.engine.seat import SCREEN
from inglenook.messages import _
from inglenook.store.faults import StoreError
from inglenook.table.campaigns import Member
from inglenook.table.transaction import NoAccess
from inglenook.web import cookies
from inglenook.web.site import Site, ThisSite


class NoSeat(NoAccess):
    """The table is there, so there is a way back to it."""


def credential(connection: HTTPConnection, cookie: str) -> str:
    """Programs send a bearer token, and pages a cookie, perhaps beside a proxy's password."""
    bearer = _bearer(connection)
    return connection.cookies.get(cookie, "") if bearer is None else bearer


def _bearer(connection: HTTPConnection) -> str | None:
    scheme, _space, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def is_host(connection: HTTPConnection, site: Site) -> bool:
    return site.is_host_key(credential(connection, cookies.HOST))


def _host(connection: HTTPConnection, site: ThisSite) -> None:
    if not is_host(connection, site):
        raise NoAccess(_("That needs the host key. `inglenook link` prints the host’s link."))
    connection.state.sender = "host"


def seat_cookie(id: str, connection: HTTPConnection) -> str:
    """The shared screen often runs in the GM's browser, so it has a cookie of its own."""
    return (cookies.SCREEN if _is_watching(id, connection) else cookies.SEAT) + id


def _is_watching(id: str, connection: HTTPConnection) -> bool:
    return bool(connection.scope["path"].startswith(f"/t/{id}/screen"))


def seated(id: str, connection: HTTPConnection, site: ThisSite) -> Member:
    member = _own_seat(id, connection, site) or _hosts_seat(id, connection, site)
    if member is None:
        raise _turned_away(id, connection, site)
    # A tab that was left open at one seat must not send its waiting words from another.
    if connection.headers.get("inglenook-seat", member.seat.id) != member.seat.id:
        raise NoAccess(_("This browser has moved to another seat since that was sent."))
    connection.state.sender = (id, member.seat.id)
    return member


def has_seat(id: str, request: Request, site: Site) -> bool:
    return cookies.SEAT + id in request.cookies and _own_seat(id, request, site) is not None


def _own_seat(id: str, connection: HTTPConnection, site: Site) -> Member | None:
    with suppress(NoAccess):
        member = site.campaigns.member(credential(connection, seat_cookie(id, connection)))
        fits = member.seat.role == "screen" or not _is_watching(id, connection)
        if member.table.id == id and fits:
            return member
    return None


def _hosts_seat(id: str, connection: HTTPConnection, site: Site) -> Member | None:
    """The host's browser is the GM wherever it has no seat, with no token to store or keep."""
    hosting = _bearer(connection) is None and is_host(connection, site)
    if hosting and not _is_watching(id, connection):
        with suppress(NoAccess):
            return site.campaigns.hosted(id)
    return None


def _turned_away(id: str, connection: HTTPConnection, site: Site) -> NoAccess:
    """A page says why, since its address is all that it has left once its cookie is cleared."""
    if connection.scope["path"].startswith("/t/"):
        try:
            with site.campaigns.table(id).reading() as transaction:
                switched_on = SCREEN in transaction.seats
        except NoAccess:
            if id in site.deleted_tables():
                return NoAccess(_("This table has been deleted. Its host can restore it."))
            return NoAccess(_("There is no such table here. Ask its host for the invite."))
        if _is_watching(id, connection) and switched_on:
            return NoAccess(_("This screen needs a new link. Make one under Shared screen."))
        if _is_watching(id, connection):
            return NoAccess(_("The shared screen is switched off."))
    return NoSeat(_("You have no seat at this table."))


def sending(id: str, connection: HTTPConnection, site: ThisSite) -> Member:
    member = seated(id, connection, site)
    site.commands.spend((id, member.seat.id))
    return member


def _gm(member: Annotated[Member, Depends(seated)]) -> None:
    with member.table.reading() as transaction:
        transaction.check_gm(member.seat)


def let_in(request: Request, response: Response, member: Member, query: str = "") -> Values:
    """Give a browser its seat, and tell it where to go."""
    cookies.give(request, response, cookies.SEAT + member.table.id, member.token)
    return {"go": f"t/{member.table.id}{query}"}


def let_host_in(id: str, request: Request, response: Response, site: Site) -> Values:
    """As the GM, even on a full disk."""
    member = _own_seat(id, request, site)
    if member and member.seat.is_gm:
        return let_in(request, response, member)
    try:
        return let_in(request, response, site.campaigns.gm_of(id))
    except StoreError:
        site.campaigns.hosted(id)  # or it cannot be read either
        cookies.forget(request, response, cookies.SEAT + id)
        return {"go": f"t/{id}"}


HostOnly = Depends(_host)
GmOnly = Depends(_gm)
Seated = Annotated[Member, Depends(seated)]
Sending = Annotated[Member, Depends(sending)]
"""Seated, and within the seat's rate of commands."""
