"""Panels: what a seat opens over its page. `?panel=invite` shows `panels/invite.html`."""

from collections.abc import Callable
from functools import cache

from fastapi import Request

from inglenook.engine.model import Values
from inglenook.games import GAMES
from inglenook.table.campaigns import Member
from inglenook.web import addresses
from inglenook.web.how_to_play import how_to_play
from inglenook.web.rendering import templates
from inglenook.web.site import Site


def opened(request: Request, member: Member, view: Values) -> Values | None:
    """The open panel's template and whatever else it shows."""
    name = request.query_params.get("panel", "")
    template = _templates(view["game"], member.seat.is_gm).get(name)
    if template is None:
        return None
    shown = EXTRAS[name](request, member, view) if name in EXTRAS else {}
    return {"name": name, "template": template, **shown}


@cache
def _templates(game: str, is_gm: bool) -> dict[str, str]:
    """A game's panel takes the place of a common one; those under gm/ are the GM's alone."""
    folders = ["panels", f"{game}/panels"]
    folders += [f"{folder}/gm" for folder in folders] if is_gm else []
    return {
        path.removeprefix(f"{folder}/").removesuffix(".html"): path
        for folder in folders
        for path in templates.list_templates()
        if path.rpartition("/")[0] == folder
    }


def _links(request: Request) -> list[str]:
    site: Site = request.app.state.site
    return site.links(reached_at=f"{request.url.scheme}://{request.url.netloc}/")


def chosen_link(request: Request, chosen: str | None = None) -> str:
    """The address that the GM picked, if it is one of this server's; or else the likeliest."""
    known, chosen = _links(request), chosen or request.query_params.get("address")
    return chosen if chosen in known else known[0]


def _invite(request: Request, member: Member, view: Values) -> Values:
    link = chosen_link(request)
    return {"links": _links(request), "link": link, "local": addresses.is_local(link)}


def _house_rules(request: Request, member: Member, view: Values) -> Values:
    rules = GAMES[view["game"]].rules
    defaults = rules().model_dump(mode="json")
    topics, chosen = rules.by_topic(), request.query_params.get("topic", "")
    topic = chosen if chosen in topics else next(iter(topics))
    return {
        "topics": list(topics),
        "topic": topic,
        "rules": [
            {
                "name": name,
                "title": field.title,
                "description": field.description,
                "origin": rules.origin_of(name),
                "changed": view["rules"][name] != defaults[name],
            }
            for name, field in rules.model_fields.items()
            if name in topics[topic]
        ],
    }


def _prepare(request: Request, member: Member, view: Values) -> Values:
    return {"blank_roll": dict.fromkeys(GAMES[view["game"]].ask.model_fields)}


EXTRAS: dict[str, Callable[[Request, Member, Values], Values]] = {
    "invite": _invite,
    "screen": _invite,
    "scenes": lambda request, member, view: {"adventure": GAMES[view["game"]].adventure},
    "prepare": _prepare,
    "house-rules": _house_rules,
    "rules": lambda request, member, view: how_to_play(view["game"], view["rules"]),
}
