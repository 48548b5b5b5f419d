"""Drawing the page of a player, the GM or the shared screen."""

from typing import Any, NamedTuple

from starlette.requests import HTTPConnection

from inglenook.messages import Message
from inglenook.web import panels, rendering
from inglenook.web.access import is_host
from inglenook.web.presenters import far_away
from inglenook.web.presenters.page import SeatPage
from inglenook.web.presenters.seats import ShownClaim
from inglenook.web.regions import Drawing
from inglenook.web.site import Site

LIVE_PART = "parts/page.html"


class ForTheGm(NamedTuple):
    """What stands outside the table's state, and so is in no view."""

    claim: ShownClaim | None
    backup_fault: Message | str | None
    is_host: bool
    who_is_here: Message | None
    discord_fails: bool


def drawn(connection: HTTPConnection, page: SeatPage, *, whole: bool) -> str:
    """Unless `whole`, it is only what can change while the page is open."""
    drawing = Drawing(rendering.templates, names(connection, page))
    return drawing.html("table.html" if whole else LIVE_PART, {})


def names(connection: HTTPConnection, page: SeatPage) -> dict[str, Any]:
    """Every seat has all of them, since a region does not note a name that is missing."""
    role = page.member.seat.role
    return {
        **page.names(),
        "gm": _for_the_gm(connection, page) if role == "gm" else None,
        "invite": _invite(connection, page) if role == "screen" else None,
        "panel": None if role == "screen" else panels.opened(connection, page),
        "has": panels.features_of(page.game.key),
        "base": connection.app.state.site.base,
    }


def _for_the_gm(connection: HTTPConnection, page: SeatPage) -> ForTheGm:
    site: Site = connection.app.state.site
    fault = site.backups.fault_of(page.seen.id) if site.backups else None
    status = site.statuses.of(page.seen.id)
    here, fails = far_away.who_is_here(page.seen, status.here), status.discord in far_away.FAILING
    return ForTheGm(page.claim, fault, is_host(connection, site), here, fails)


def _invite(connection: HTTPConnection, page: SeatPage) -> str | None:
    if not (address := page.seen.invite_at):
        return None
    return f"{panels.chosen_link(connection, address)}join#{page.seen.invite}"
