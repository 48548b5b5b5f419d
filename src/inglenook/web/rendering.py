"""Jinja. Templates are given views, never the state."""

from functools import cache, partial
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
from inglenook.engine import forms
from inglenook.engine.notebook.pages import KINDS
from inglenook.engine.paper import SYMBOLS
from inglenook.engine.stage import BACKDROPS
from inglenook.games import GAMES, table_name
from inglenook.languages import LANGUAGES
from inglenook.messages import (
    Message,
    Value,
    _,
    in_notation,
    in_sense,
    joined,
    language,
    listed,
    plural,
    written_in_html,
)
from inglenook.web.assets import STATIC, asset, modules
from inglenook.web.icons import icon
from inglenook.web.jinja import Environment
from inglenook.web.presenters import (
    arrivals,
    defaults,
    dice,
    entries,
    faces,
    formats,
    now,
    paper,
    passages,
    shelves,
)
from inglenook.web.presenters.in_play import wedges
from inglenook.web.regions import region
from inglenook.web.watching import Watched

TEMPLATES = Path(__file__).parent / "templates"


def _data(name: str, values: dict[str, Any]) -> Markup:
    return Markup(f'data-{name}="{escape(to_json(values, fallback=_plain).decode())}"')


def _plain(value: object) -> object:
    return value.whole() if isinstance(value, Watched) else str(value)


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


templates = Environment(
    loader=_loader(),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    cache_size=-1,
)
templates.filters["percent"] = formats.percent
templates.globals |= {
    "_": _,
    "in_sense": in_sense,
    "in_notation": in_notation,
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
    "qr": qr,
    "icon": icon,
    "handful": faces.handful,
    "backdrops": BACKDROPS,
    "page_kinds": KINDS,
    "page_icons": shelves.ICONS,
    "region": partial(region, templates),
    "asset": asset,
    "assets": assets,
    "limits": limits,
    "languages": LANGUAGES.values(),
    "table_name": table_name,
    "Die": Die,
    "ShownLine": entries.ShownLine,
    "symbols": SYMBOLS,
}
_HELPERS = (
    passages.plain_opening,
    *(now.offers_in_a_row, now.only_offer),
    wedges,
    *(formats.bar_width, formats.chance_range),
    *(formats.numbered, formats.opening_of, formats.other_than, entries.own_roll_besides),
    *(defaults.at_hand_for, defaults.at_hand_for_the_gm),
    *(defaults.offers_to_type, defaults.roll_fields),
    *(arrivals.arrival, dice.dice_row, dice.pips, dice.shape_of),
    *(entries.roll_in, entries.spoken, paper.listing_rows, language, modules),
)
templates.globals |= {each.__name__: each for each in _HELPERS}
# Each may use those before it.
for _macros in (
    "dice",
    "stage",
    "ui",
    "fields",
    "written",
    "notebook",
    "faces",
    "entries",
    "prompts",
    "in_play",
):
    templates.globals[_macros] = templates.get_template(f"macros/{_macros}.html").module


def fragment(template: str, **context: Any) -> str:
    return templates.get_template(template).render(context)


def page(request: Request, template: str, status: int = 200, /, **context: Any) -> HTMLResponse:
    return HTMLResponse(fragment(template, base=request.app.state.site.base, **context), status)
