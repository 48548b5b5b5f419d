"""Bits of HTML that templates ask for: what a tap does, marked-up sentences and QR codes."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any

import segno
from markupsafe import Markup, escape
from pydantic_core import to_json

from inglenook.engine.model import Values
from inglenook.messages import Message, Value, language, written_in_html
from inglenook.web.watching import Watched


def _data(name: str, values: dict[str, Any]) -> Markup:
    return Markup(f'data-{name}="{escape(to_json(values, fallback=_plain).decode())}"')


def _plain(value: object) -> object:
    return value.whole() if isinstance(value, Watched) else str(value)


def send(type: str, **fields: Any) -> Markup:
    """The attribute that makes a button or a form send this command."""
    return _data("send", {"type": type, **fields})


def offers(offer: Values) -> Markup:
    """Like `send`, for an offer's ready command."""
    return _data("send", offer["command"])


def choose(**choices: Any) -> Markup:
    """The attribute that makes a button change what the page shows. None drops a choice."""
    return _data("choose", choices)


def close() -> Markup:
    return choose(panel=None)


def toggle(**choices: str) -> Markup:
    """Like `choose`, for a comma-separated list: a tap adds its value, or takes it out."""
    return _data("toggle", choices)


def qr(link: str) -> Markup:
    code = segno.make(link, error="m", micro=False)
    return Markup(code.svg_inline(omitsize=True, border=3, light="#fff", svgclass="qr"))


def rich(sentence: str, /, **values: Value) -> Markup:
    """Like `_`, for a sentence with markup of its own, such as <b>. Its values stay text."""
    return Markup(Message(sentence, values).filled(str, written_in_html))


def remembered(macro: Callable[..., Markup], *values: Hashable) -> Markup:
    """For a small macro that is often drawn from the same few values, and from nothing else."""
    return _drawn(macro, values, language().code)


@lru_cache(512)
def _drawn(macro: Callable[..., Markup], values: tuple[Hashable, ...], _language: str) -> Markup:
    return macro(*values)
