"""Panels: what a seat opens over its page. `?panel=invite` shows `panels/invite.html`."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from inglenook.engine.model import Values
from inglenook.engine.stage import Picture
from inglenook.engine.state import BaseCharacter, Sheet
from inglenook.games import GAMES
from inglenook.messages import language
from inglenook.table import forecasts
from inglenook.table.heard import Heard
from inglenook.table.recaps import drafting
from inglenook.web import addresses
from inglenook.web.how_to_play import how_to_play
from inglenook.web.presenters import far_away, house_rules, scenes, seats
from inglenook.web.presenters.entries import EntryRow, entry_row
from inglenook.web.presenters.page import SeatPage
from inglenook.web.presenters.paging import Paged, paged
from inglenook.web.rendering import templates
from inglenook.web.site import Site


class Panel(NamedTuple):
    name: str
    template: str
    shown: object
    """What its presenter has worked out, if it has one."""


class Features(NamedTuple):
    """Which of the things that a game may do without it has. Templates know this as `has`."""

    ask: bool
    house_rules: bool
    manual: bool
    odds: bool


def opened(request: HTTPConnection, page: SeatPage) -> Panel | None:
    name = page.choices.get("panel", "")
    template = panels_of(page.game.key, page.member.seat.is_gm).get(name)
    if template is None:
        return None
    return Panel(name, template, _PRESENTERS[name](request, page) if name in _PRESENTERS else None)


@cache
def panels_of(key: str, is_gm: bool) -> dict[str, str]:
    """A game's panel takes the place of a common one; those under gm/ are the GM's alone."""
    game, folders = GAMES[key], ["panels", f"{key}/panels"]
    folders += [f"{folder}/gm" for folder in folders] if is_gm else []
    found = {
        path.removeprefix(f"{folder}/").removesuffix(".html"): path
        for folder in folders
        for path in templates.list_templates()
        if path.rpartition("/")[0] == folder
    }
    needs = {"forecast": game.tactics, "house-rules": game.rules.model_fields, "rules": game.manual}
    return {name: path for name, path in found.items() if needs.get(name, True)}


@cache
def features_of(key: str) -> Features:
    panels = panels_of(key, True)
    return Features(
        ask=GAMES[key].ask is not None,
        house_rules="house-rules" in panels,
        manual="rules" in panels,
        odds="odds" in panels,
    )


class Addresses(NamedTuple):
    hosts: dict[str, str]
    """Each link to this server, and what it is called."""
    chosen: str
    local: bool
    tunnel: str | None


class Invite(NamedTuple):
    addresses: Addresses
    seats: list[seats.ShownSeat]


def _links(request: HTTPConnection) -> list[str]:
    site: Site = request.app.state.site
    scheme = "https" if request.url.is_secure else "http"
    return site.links(reached_at=f"{scheme}://{request.url.netloc}/")


def chosen_link(request: HTTPConnection, chosen: str | None = None) -> str:
    """The address that the GM picked, if it is one of this server's; or else the likeliest."""
    known, chosen = _links(request), chosen or request.query_params.get("address")
    return chosen if chosen in known else known[0]


def _addresses(request: HTTPConnection, page: SeatPage) -> Addresses:
    hosts, link = {each: urlsplit(each).netloc for each in _links(request)}, chosen_link(request)
    return Addresses(hosts, link, addresses.is_local(link), request.app.state.site.tunnel)


def _invite(request: HTTPConnection, page: SeatPage) -> Invite:
    site: Site = request.app.state.site
    here = far_away.connected(page.seen, site.statuses.of(page.seen.id).here)
    return Invite(_addresses(request, page), seats.seats(page.member, page.seen, here))


def _discord(request: HTTPConnection, page: SeatPage) -> far_away.DiscordPanel:
    site: Site = request.app.state.site
    channel, link = site.poster.channel(page.member), site.link_to(page.seen.id)
    own, public = language().code, bool(site.public_urls)
    return far_away.discord_panel(channel, site.languages, own, link, public)


def _pictures(page: SeatPage) -> Paged[tuple[str, Picture]]:
    """The newest first."""
    pictures = reversed([*page.prepared.stage.pictures.items()])
    return paged(pictures, lambda it: f"{it[1].caption} {it[1].found_in}", page.choices, "pictures")


def _presets(page: SeatPage) -> Paged[tuple[str, Sheet]]:
    return paged(page.prepared.presets.items(), lambda each: each[1].name, page.choices, "presets")


def _unseen(page: SeatPage) -> Paged[BaseCharacter]:
    """The newest first."""
    hidden = reversed(page.prepared.characters_who(lambda each: each.hidden))
    return paged(hidden, lambda each: each.name, page.choices, "unseen")


class Preparing(NamedTuple):
    scene: scenes.ShownScene | None
    presets: Paged[tuple[str, Sheet]]
    pictures: Paged[tuple[str, Picture]]


def _preparing(request: HTTPConnection, page: SeatPage) -> Preparing:
    scene = scenes.shown(page.game, page.prepared.stage, page.choices.get("of"))
    return Preparing(scene, _presets(page), _pictures(page))


def _line_up(request: HTTPConnection, page: SeatPage) -> forecasts.LineUp:
    view = page.member.table.view(page.member.seat) if page.unlisted else page.view
    return forecasts.line_up(view, page.choices.get("flipped", ""))


def _entry(request: HTTPConnection, page: SeatPage) -> tuple[Heard, EntryRow] | None:
    story = page.story
    chosen = (it for it in story.shown + story.latest if str(it.seq) == page.choices.get("of"))
    return next(((each, entry_row(each, story.faces)) for each in chosen), None)


def _with_sheets(request: HTTPConnection, page: SeatPage) -> list[Values]:
    return [each for each in page.cast.party if "sheet" in each]


_PRESENTERS: dict[str, Callable[[HTTPConnection, SeatPage], object]] = {
    "discord": _discord,
    "ending": lambda _, page: drafting.draft(page.member.table, page.member.seat),
    "entry": _entry,
    "foes": lambda _, page: _presets(page),
    "forecast": _line_up,
    "house-rules": lambda _, page: house_rules.topics(
        page.seen.rules, page.choices.get("topic", "")
    ),
    "invite": _invite,
    "paper": _with_sheets,
    "pictures": lambda _, page: _pictures(page),
    "prepare": _preparing,
    "rules": lambda _, page: how_to_play(page.game.key, page.seen.rules),
    "scenes": lambda _, page: scenes.scene_list(page.game, page.prepared.stage, page.choices),
    "screen": _addresses,
    "stats": lambda _, page: _presets(page),
    "unseen": lambda _, page: _unseen(page),
}
