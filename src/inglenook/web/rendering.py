"""Jinja. Templates are given views, never the state."""

from collections.abc import MutableMapping
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
import segno
from fastapi import Request
from fastapi.responses import HTMLResponse
from markupsafe import Markup, escape
from pydantic_core import to_json

from inglenook import limits
from inglenook.dice.sources import Die
from inglenook.engine import forms, words
from inglenook.engine.model import Values
from inglenook.engine.story import Line
from inglenook.games import GAMES
from inglenook.messages import Message, Value, _, joined, listed, plural, written_in_html
from inglenook.table import forecasts
from inglenook.web.parts import Parts
from inglenook.web.story import marked

STATIC = Path(__file__).parent / "static"
TEMPLATES = Path(__file__).parent / "templates"


class _Environment(jinja2.Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """One plain dict for all. Jinja's ChainMap makes every include and import slow."""
        return super().make_globals(d) if d else self.globals

    def getattr(self, obj: Any, attribute: str) -> Any:
        """Keys come first, so that a view's "items" is its items and not the dict's method."""
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)


def _data(name: str, values: dict[str, Any]) -> Markup:
    return Markup(f'data-{name}="{escape(to_json(values, fallback=str).decode())}"')


def send(type: str, **fields: Any) -> Markup:
    """The attribute that makes a button or a form send this command."""
    return _data("send", {"type": type, **fields})


def choose(**choices: Any) -> Markup:
    """The attribute that makes a button change what the page shows. None drops a choice."""
    return _data("choose", choices)


def toggle(**choices: str) -> Markup:
    """Like `choose`, for a comma-separated list: a tap adds its value, or takes it out."""
    return _data("toggle", choices)


def qr(link: str) -> Markup:
    code = segno.make(link, error="m", micro=False)
    return Markup(code.svg_inline(omitsize=True, border=3, light="#fff", svgclass="qr"))


def percent(chance: float) -> str:
    """Open dice make nothing certain, so rounding must not."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def in_100(share: float) -> str:
    """Of a sample, which can show nothing to be certain."""
    if 0.005 <= share < 0.995:
        return f"{100 * share:.0f} in 100"
    return "less than 1 in 100" if share < 0.5 else "more than 99 in 100"


def by_name(characters: list[Values]) -> list[Values]:
    """For a part that lists them, and need not be drawn again when one of them is hurt."""
    return [{"id": each["id"], "name": each["name"]} for each in characters]


def day(time: float) -> str:
    moment = datetime.fromtimestamp(time)
    return f"{moment.day} {moment:%B %Y}"


@cache
def assets(pattern: str) -> list[str]:
    return sorted(f"static/{path.relative_to(STATIC).as_posix()}" for path in STATIC.glob(pattern))


@cache
def styles_of(game: str) -> list[str]:
    sheets = sorted((GAMES[game].folder / "static").glob("*.css"))
    return [f"static/games/{game}/{sheet.name}" for sheet in sheets]


def rich(sentence: str, /, **values: Value) -> Markup:
    """Like `_`, for a sentence with markup of its own, such as <b>. Its values stay text."""
    return Markup(Message(sentence, values).filled(str, written_in_html))


def _loader() -> jinja2.BaseLoader:
    """ "epos/play.html" is in that game's folder, or else among the defaults."""
    defaults = TEMPLATES / "defaults"
    games = {
        key: jinja2.FileSystemLoader([game.folder / "templates", defaults])
        for key, game in GAMES.items()
    }
    return jinja2.ChoiceLoader([jinja2.FileSystemLoader(TEMPLATES), jinja2.PrefixLoader(games)])


templates = _Environment(
    loader=_loader(),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.filters |= {
    "number": words.number,
    "signed": words.signed,
    "listed": words.listed,
    "counted": words.counted,
    "percent": percent,
    "in_100": in_100,
    "day": day,
    "by_name": by_name,
    "die": lambda stored: Die(*stored),
    "plain": lambda line: str(Line(**{key: line[key] for key in line if key != "face"})),
    "marked": marked,
}
templates.globals |= {
    "_": _,
    "plural": plural,
    "rich": rich,
    "listed": listed,
    "joined": joined,
    "offers": lambda offer: _data("send", offer["command"]),
    "styles_of": styles_of,
    "forms_of": lambda game: forms.of_game(GAMES[game]).plain(),
    "send": send,
    "choose": choose,
    "toggle": toggle,
    "close": lambda: choose(panel=None),
    "line_up": forecasts.line_up,
    "qr": qr,
    "part": Parts(templates).draw,
    "assets": assets,
    "limits": limits,
    "Die": Die,
}
# Each may use those before it.
for _macros in (
    "dice",
    "stage",
    "ui",
    "fields",
    "entries",
    "prompts",
):
    templates.globals[_macros] = templates.get_template(f"macros/{_macros}.html").module


def fragment(template: str, **context: Any) -> str:
    return templates.get_template(template).render(context)


def page(request: Request, template: str, status: int = 200, **context: Any) -> HTMLResponse:
    return HTMLResponse(fragment(template, base=request.app.state.site.base, **context), status)
