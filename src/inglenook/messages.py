"""Whatever a person reads: a whole sentence with named values, put into words when it is read.

    _("{buddy} helps {friend} with {talent}", buddy=buddy.name, friend=friend.name, talent=label)

A value is a person's own text, a number, a date or another message. A whole number may be written
`{n:+}` for its sign, or `{n:,}` for its thousands. Babel is imported only where it is needed,
since the command line starts without it.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from typing import Any, Literal, TypeAlias

from markupsafe import escape

from inglenook.languages import ENGLISH, Language

Value: TypeAlias = "str | int | float | date | Message | tuple[Value, ...]"


_reader = ContextVar("reader", default=ENGLISH)
PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}]+))?\}")
_DIE = re.compile(r"(?<![a-z])d(?=[\dF%])")


language: Callable[[], Language] = _reader.get


@contextmanager
def reading_in(chosen: Language) -> Iterator[None]:
    token = _reader.set(chosen)
    try:
        yield
    finally:
        _reader.reset(token)


@dataclass(slots=True, unsafe_hash=True)
class Message:
    """`str` gives it in the reader's language. Nobody changes one; freezing it would be slow."""

    id: str
    """The English sentence, by which gettext knows it."""
    values: Mapping[str, Value] = field(default_factory=dict, hash=False)
    plural: str = ""
    """The English sentence for when the value `n` is not 1."""
    context: str = ""
    """Tells it from another message with the same English."""

    def __str__(self) -> str:
        return self.filled(str, _written)

    def with_values(self, **values: Value) -> "Message":
        """For a helper that is handed a sentence, and knows some of its values."""
        return type(self)(self.id, {**self.values, **values}, self.plural, self.context)

    @property
    def english(self) -> str:
        with reading_in(ENGLISH):
            return str(self)

    @property
    def sentence(self) -> str:
        """In the reader's language, with its placeholders."""
        catalogue = _reader.get().catalogue
        forms = catalogue.forms.get((self.context, self.id))
        if not self.plural:
            return forms[0] if forms else self.id
        n = int(str(self.values["n"]))
        if forms and (form := catalogue.form_for(n)) < len(forms):
            return forms[form]
        return self.id if n == 1 else self.plural

    def filled(self, words: Callable[[str], str], value: Callable[[Value, str], str]) -> str:
        """The sentence's own `words`, with each `value` between them in its style."""
        first, rest = _pieces(self.sentence, words)
        if not rest:
            return first
        pieces = [first]
        for name, style, following in rest:
            pieces += value(self.values[name], style), following
        return "".join(pieces)

    def __html__(self) -> str:
        """On a page it is all text, except for values that are markup already."""
        return self.filled(escape, written_in_html)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> Any:
        """A view holds a message, and its JSON holds the words."""
        from pydantic_core import core_schema as schema

        in_words = schema.to_string_ser_schema(when_used="always")
        held = schema.is_instance_schema(cls)
        return schema.json_or_python_schema(schema.str_schema(), held, serialization=in_words)


@lru_cache(8192)
def _pieces(sentence: str, words: Callable[[str], str]) -> tuple[str, list[tuple[str, str, str]]]:
    """The first words, and then each placeholder's name and style with the words after it."""
    first, *rest = PLACEHOLDER.split(sentence)
    places = zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    return words(first), [(name, how or "", words(after)) for name, how, after in places]


def _(sentence: str, /, **values: Value) -> Message:
    return Message(sentence, values)


def in_sense(context: str, sentence: str, /, **values: Value) -> Message:
    """For English with several meanings, such as the skill "Throw" and the button.

    A name that has a context is also understood where it is typed in the reader's language.
    """
    return Message(sentence, values, context=context)


def plural(one: str, many: str, n: int, /, **values: Value) -> Message:
    """A sentence that depends on a count, which it may show as `{n}`."""
    return Message(one, {**values, "n": n}, many)


def N_(sentence: str) -> str:
    """Marks English that must be a plain string for now, such as a field's title."""
    return sentence


def verbatim(text: str | int) -> Message:
    """What a person typed, or a bare number. It is the same in every language."""
    return Message("{text}", {"text": text})


def in_notation(formula: str) -> Message:
    """Dice as the reader writes them: 2d6 is 2W6 in German."""
    return Message("{formula:dice}", {"formula": formula})


def listed(items: Iterable[Value], joint: Literal["and", "or"] = "and") -> Message:
    names = tuple(items)
    return Message(f"{{items:{joint}}}", {"items": names}) if names else _("nobody")


def briefly(names: Sequence[str]) -> Message:
    """All of a few names, or the first of a crowd."""
    if len(names) <= 6:
        return listed(names)
    first, others = joined(names[:3], ", ") or "", len(names) - 3
    return plural("{first} and {n} other", "{first} and {n} others", others, first=first)


def joined(remarks: Iterable["Value | None"], between: str = " · ") -> Message | None:
    """Several remarks side by side, each whole in itself. Those that are empty are left out."""
    made = tuple(each for each in remarks if each)
    return Message(f"{{items:{between}}}", {"items": made}) if made else None


def sentences(*said: Message | None) -> Message:
    """Whole sentences, one after another."""
    return joined(said, " ") or verbatim("")


def labels(*names: Message) -> dict[str, Message]:
    """For names that are ids in files and the API: what people read for each."""
    return {name.id: name for name in names}


def written_in_html(value: Value, style: str) -> str:
    if isinstance(value, tuple):
        return _series([written_in_html(each, "") for each in value], style)
    return escape(
        value if isinstance(value, str | Message) and not style else _written(value, style)
    )


def _written(value: Value, style: str) -> str:
    if isinstance(value, str | Message):
        return _dice(str(value)) if style == "dice" else str(value)
    if isinstance(value, tuple):
        return _series([_written(each, "") for each in value], style)
    if isinstance(value, date):
        from babel.dates import format_date

        return format_date(value, style or "long", language().locale)
    return _number(value, style).replace("-", "−")


def _dice(formula: str) -> str:
    return _DIE.sub(str(in_sense("the letter in 2d6", "d")), formula)


def _number(value: float, style: str) -> str:
    if isinstance(value, int) and style != ",":
        return f"{value:+}" if style == "+" else str(value)
    from babel.numbers import format_decimal

    return format_decimal(value, locale=language().locale)


def _series(items: list[str], style: str) -> str:
    if style not in ("and", "or") or len(items) == 1:
        return style.join(items)
    return _in_a_list(style, language().locale, *items)


@lru_cache(256)
def _in_a_list(joint: str, locale: str, *items: str) -> str:
    from babel.lists import format_list

    return format_list(items, "standard" if joint == "and" else "or", locale)
