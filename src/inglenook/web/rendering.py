"""Jinja. Templates are given views, never the state."""

from functools import partial
from pathlib import Path
from typing import Any

import jinja2
from fastapi import Request
from fastapi.responses import HTMLResponse

from inglenook.games import GAMES
from inglenook.web.jinja import Environment
from inglenook.web.presenters import formats
from inglenook.web.regions import region, regions
from inglenook.web.template_names import NAMES

TEMPLATES = Path(__file__).parent / "templates"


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
templates.globals |= NAMES | {each.__name__: partial(each, templates) for each in (region, regions)}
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
