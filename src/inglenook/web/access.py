"""Who is asking. Nothing opens without a key: not even loopback, since tunnels arrive there."""

import hmac
from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from inglenook.engine.model import View
from inglenook.table.house import Place
from inglenook.table.sitting import NoAccess
from inglenook.web.site import Site, ThisSite

HOST_COOKIE = "inglenook-host"
SEAT_COOKIE = "inglenook-seat-"
SCREEN_COOKIE = "inglenook-screen-"
COOKIE_DAYS = 400  # the longest that browsers allow


def credential(connection: HTTPConnection, cookie: str) -> str:
    """Programs send a bearer token, and pages a cookie, perhaps beside a proxy's password."""
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else connection.cookies.get(cookie, "")


def is_host_key(site: Site, key: str) -> bool:
    return hmac.compare_digest(ascii(key), ascii(site.host_key))


def _host(connection: HTTPConnection, site: ThisSite) -> None:
    if not is_host_key(site, credential(connection, HOST_COOKIE)):
        raise NoAccess("That needs the host key. `inglenook link` prints the host’s link.")


def seated(id: str, connection: HTTPConnection, site: ThisSite) -> Place:
    # The shared screen often runs in the GM's browser, so its routes take no other seat's key.
    watching = connection.scope["path"].startswith(f"/t/{id}/screen")
    cookie = SCREEN_COOKIE if watching else SEAT_COOKIE
    place = site.house.place(credential(connection, cookie + id))
    if place.table.id != id or (watching and place.seat.role != "screen"):
        raise NoAccess("You have no seat at this table.")
    return place


def _sending(id: str, connection: HTTPConnection, site: ThisSite) -> Place:
    place = seated(id, connection, site)
    site.commands.spend((id, place.seat.id))
    return place


def _gm(place: Annotated[Place, Depends(seated)]) -> None:
    with place.table.reading() as sitting:
        sitting.check_gm(place.seat)


def remember(request: Request, response: Response, cookie: str, key: str) -> None:
    """Scripts cannot read the cookie, and other sites' forms do not send it."""
    secure = request.headers.get("origin", "").startswith("https:")
    path = request.app.state.site.base
    age = COOKIE_DAYS * 86_400
    response.set_cookie(cookie, key, age, path=path, secure=secure, httponly=True, samesite="lax")


def let_in(request: Request, response: Response, place: Place, query: str = "") -> View:
    """Give a browser its seat, and tell it where to go."""
    remember(request, response, SEAT_COOKIE + place.table.id, place.token)
    return {"go": f"t/{place.table.id}{query}"}


HostOnly = Depends(_host)
GmOnly = Depends(_gm)
Seated = Annotated[Place, Depends(seated)]
Sending = Annotated[Place, Depends(_sending)]
"""Seated, and within the seat's rate of commands."""
