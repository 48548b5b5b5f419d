"""What a browser remembers: a cookie for each key that it holds."""

from urllib.parse import urlsplit

from fastapi import Request, Response

from inglenook import limits
from inglenook.engine.seat import GM
from inglenook.web.site import Site

HOST = "inglenook-host"
TV = "inglenook-tv"
REJOINING = "inglenook-rejoining"
# Each of these is followed by a table's id.
SEAT = "inglenook-seat-"
SCREEN = "inglenook-screen-"
CLAIM = "inglenook-claim-"

DAYS = 400  # the longest that browsers allow
AT_ONCE = 10  # cookies cleared by one answer, since nginx takes only 4 KB of an answer's headers


def remember(request: Request, response: Response, name: str, key: str, days: int = DAYS) -> None:
    """Scripts cannot read the cookie, and other sites' forms do not send it."""
    site: Site = request.app.state.site
    secure = _reached_at(request, site).startswith("https:")
    age = days * 86_400
    response.set_cookie(
        name, key, age, path=site.base, secure=secure, httponly=True, samesite="lax"
    )


def _reached_at(request: Request, site: Site) -> str:
    """A proxy may hide the scheme. A POST names it in its Origin, and a GET does not."""
    host = request.headers.get("x-forwarded-host", request.url.netloc)
    tunnel = site.tunnel if urlsplit(site.tunnel or "").netloc == host else None
    return request.headers.get("origin") or tunnel or site.public_url or str(request.url)


def forget(request: Request, response: Response, name: str) -> None:
    remember(request, response, name, "", days=0)


def give(request: Request, response: Response, name: str, token: str) -> None:
    """A seat's or a screen's cookie, for which others may have to make room."""
    _tend(request, response, _held(request) | {name: token}, name)


def tend(request: Request, response: Response, in_use: str = "") -> None:
    """Renew the cookie in use and the host's, and clear those that are dead or too many."""
    _tend(request, response, _held(request), in_use)


def _tend(request: Request, response: Response, held: dict[str, str], in_use: str) -> None:
    site: Site = request.app.state.site
    live = site.campaigns.tokens(held.values())
    dead = _dead(site, [name for name, key in held.items() if key not in live])
    hosting = site.is_host_key(request.cookies.get(HOST, ""))

    def worth(name: str) -> tuple[bool, float]:
        """The host loses nothing with a GM's cookie, since the host key opens that seat too."""
        token = live.get(held[name])
        return (not (hosting and token.seat == GM), token.played) if token else (False, 0)

    others = sorted(held.keys() - {in_use, *dead}, key=worth, reverse=True)
    room = limits.COOKIES - 1 if in_use else limits.COOKIES
    for name in [*dead, *reversed(others[room:])][:AT_ONCE]:
        forget(request, response, name)
    if held.get(in_use) in live:
        remember(request, response, in_use, held[in_use])
    if hosting:
        remember(request, response, HOST, request.cookies[HOST])


def _held(request: Request) -> dict[str, str]:
    return {
        name: key
        for name, key in request.cookies.items()
        if name.startswith((SEAT, SCREEN)) and name.isascii() and _table_of(name).isalnum()
    }


def _dead(site: Site, unknown: list[str]) -> list[str]:
    """A table that was never here may be another's: cookies go to every port of a machine."""
    if not unknown:
        return []
    known = {
        *site.campaigns.revisions([_table_of(name) for name in unknown]),
        *site.deleted_tables(),
    }
    return [name for name in unknown if _table_of(name) in known]


def _table_of(name: str) -> str:
    return name.removeprefix(SEAT).removeprefix(SCREEN)
