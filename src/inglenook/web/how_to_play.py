"""A game's rules.md, as one table plays it.

The file is a page of the manual, and gives the defaults. Whatever a house rule decides stands
between `<!--name-->` and `<!--/-->`. The macro of that name in the game's `passages.html` writes
it again for the table; where there is none, the value of the house rule of that name does.
"""

import re
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from inglenook.engine.model import Values
from inglenook.engine.state import HouseRules
from inglenook.engine.words import listed, number
from inglenook.games import GAMES
from inglenook.web.rendering import templates

_PASSAGE = re.compile(r"<!--(\w+)-->.*?<!--/-->", re.DOTALL)


def how_to_play(game: str, rules: Values) -> Values:
    ours, defaults = _values(GAMES[game].rules.model_validate(rules)), _values(GAMES[game].rules())

    def rewritten(passage: re.Match[str]) -> str:
        text, usual = (_passage(game, passage[1], each) for each in (ours, defaults))
        return text if text == usual else f"<ins>{text}</ins>"

    return {"text": Markup(_PASSAGE.sub(rewritten, manual(game))), "changed": ours != defaults}


@cache
def manual(game: str) -> str:
    source = (GAMES[game].content / "rules.md").read_text("utf-8")
    html: str = MarkdownIt("js-default", {"html": True}).render(source)
    return html.replace("<h1>", "<h1 hidden>")  # the panel has the title already


def _values(rules: HouseRules) -> Values:
    return rules.model_dump(mode="json") | {"overruled": bool(rules.objections())}


def _passage(game: str, name: str, rules: Values) -> str:
    macro = getattr(templates.get_template(f"{game}/passages.html").module, name, None)
    return str(macro(rules) if macro else escape(_spelled(rules[name]))).strip()


def _spelled(value: Any) -> str:
    match value:
        case bool():
            return "on" if value else "off"
        case int():
            return number(value)
        case list():
            return listed(map(_spelled, value)) if value else "none"
        case dict():
            return _spelled([f"{name} {_spelled(each)}" for name, each in value.items()])
    return str(value)
