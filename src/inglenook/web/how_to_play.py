"""A game's rules.md, as one table plays it.

The file is a page of the manual, and gives the defaults. Whatever a house rule decides stands
between `<!--name-->` and `<!--/-->`. The macro of that name in the game's `passages.html` writes
it again for the table; where there is none, the value of the house rule of that name does.
"""

import re
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from inglenook.engine.state import HouseRules
from inglenook.games import GAMES
from inglenook.messages import Message, _, listed, verbatim
from inglenook.web.rendering import templates

PASSAGE = re.compile(r"<!--(\w+)-->.*?<!--/-->", re.DOTALL)


class HowToPlay(NamedTuple):
    text: Markup
    changed: bool


def how_to_play(game: str, rules: HouseRules) -> HowToPlay:
    defaults = type(rules)()

    def rewritten(passage: re.Match[str]) -> str:
        text, usual = (_passage(game, passage[1], each) for each in (rules, defaults))
        return text if text == usual else f"<ins>{text}</ins>"

    changed = rules.model_dump() != defaults.model_dump()
    return HowToPlay(Markup(PASSAGE.sub(rewritten, manual(game))), changed)


def manual(game: str) -> str:
    return _in_html(path) if (path := GAMES[game].manual) else ""


@cache
def _in_html(path: Path) -> str:
    html: str = MarkdownIt("js-default", {"html": True}).render(path.read_text("utf-8"))
    return html.replace("<h1>", "<h1 hidden>")  # the panel has the title already


def _passage(game: str, name: str, rules: HouseRules) -> str:
    if macro := getattr(templates.get_template(f"{game}/passages.html").module, name, None):
        return str(macro(rules)).strip()
    value = rules.model_dump(mode="json", include={name})[name]
    return str(escape(_spelled(value, partial(rules.label_of, name))))


def _spelled(value: Any, label: Callable[[str], Message]) -> Message:
    match value:
        case bool():
            return _("on") if value else _("off")
        case int():
            return verbatim(value)
        case list() | dict() if not value:
            return _("none")
        case list():
            return listed(_spelled(each, label) for each in value)
        case dict():
            return listed(
                _("{label} {number}", label=label(name), number=_spelled(each, label))
                for name, each in value.items()
            )
    return label(str(value))
