"""The base of every command, sheet and state, and the kinds of value that they hold."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from operator import not_
from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)

from inglenook import limits
from inglenook.engine.refusals import Refusal, explain
from inglenook.engine.words import fold, match, normalized, quotable
from inglenook.messages import Message, _, verbatim

T = TypeVar("T")

Values = dict[str, Any]
"""Plain JSON values, by their keys."""


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    @classmethod
    def read(cls, given: object) -> Self:
        """Check what a person gave, and refuse it in plain words."""
        try:
            return cls.model_validate(given)
        except ValidationError as error:
            raise explain(error) from None

    @classmethod
    def read_own_keys(cls, given: Values) -> tuple[Self, Values]:
        """This model, from those of a file's keys that are its own; and the other keys."""
        own = {key: value for key, value in given.items() if as_key(key) in cls.model_fields}
        return cls.read(own), {key: value for key, value in given.items() if key not in own}

    @classmethod
    def title_of(cls, key: str) -> Message:
        """What people call a field. Its title is marked with `N_`."""
        title = cls.model_fields[key].title
        return Message(title) if title else verbatim(key.replace("_", " "))

    @classmethod
    def label(cls, path: Sequence[str]) -> Message:
        """What the story calls the value at a path. A key within a field goes by its own name."""
        return verbatim(path[-1].replace("_", " ")) if path[1:] else cls.title_of(path[0])

    @model_validator(mode="before")
    @classmethod
    def spelled(cls, given: Any) -> Any:
        """What was given, with its keys spelled as this model's fields."""
        fields = cls.__pydantic_fields__
        if not isinstance(given, dict) or given.keys() <= fields.keys():
            return given
        spaced = {as_key(key): key for key in given}
        if len(spaced) < len(given):
            twice = next(key for key in given if key not in spaced.values())
            raise Refusal(_("“{key}” is given twice.", key=quotable(str(twice))))
        unknown = _("There is no key called “{name}”.")
        return {match(key, fields, unknown): given[typed] for key, typed in spaced.items()}


class Frozen(Model):
    """It is replaced, never changed. So one state can hand it on to the next, with no copy."""

    model_config = ConfigDict(frozen=True)


def slim(value: object) -> None:
    """Half of a model is the set of its fields' names. Those that no longer change share theirs."""
    if isinstance(value, Model):
        object.__setattr__(value, "__pydantic_fields_set__", _one_set(*value.model_fields_set))
        value = vars(value)
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            slim(each)


@lru_cache(1024)
def _one_set(*fields: str) -> set[str]:
    return {*fields}


def as_key(typed: object) -> str:
    """A key as a model spells it, however it was typed."""
    return fold(str(typed)).replace(" ", "_").replace("-", "_")


def respelled(given: Mapping[str, T], known: Iterable[str], unknown: Message) -> dict[str, T]:
    """A mapping whose keys are names, with each name in its proper spelling."""
    names, result = list(known), {}
    for typed, value in given.items():
        if (name := match(typed, names, unknown)) in result:
            raise Refusal(_("{name} is given twice.", name=name))
        result[name] = value
    return result


def one_of(known: Iterable[str], unknown: Message) -> BeforeValidator:
    """A validator that takes one of these names, however it is typed."""
    names = list(known)
    return BeforeValidator(
        lambda typed: typed if typed in names else match(str(typed), names, unknown)
    )


# Control characters steer terminals, and a database cannot store NUL or half a surrogate pair.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


def _text(text: str, limit: int = limits.TEXT) -> str:
    if len(text) <= limit and text.isascii() and text.isprintable():  # nearly all of a state
        return text.strip()
    text = text if len(text) > 2 * limit else normalized("NFC", text)
    text = "\n".join(text.splitlines()).strip()
    if len(text) > limit:
        raise Refusal(_("This may be at most {most:,} characters long.", most=limit))
    if found := _UNPRINTABLE.search(text):
        code = f"U+{ord(found[0]):04X}"
        raise Refusal(_("This holds an unprintable character, {code}.", code=code))
    return text


def _phrase(text: str) -> str:
    return _text(" ".join(text.split()), limits.NAME)


def _filled(text: str) -> str:
    if not text:
        raise Refusal(_("This cannot be empty."))
    return text


def _whole(value: object) -> object:
    if isinstance(value, bool):
        raise Refusal(_("This must be a whole number."))
    return value.replace("−", "-") if isinstance(value, str) else value


@lru_cache(4096)
def in_order_made(id: str) -> tuple[int, ...]:
    return tuple(map(int, id.split("-")))


def entry_of(id: str) -> int:
    """The number of the entry that made the thing."""
    return in_order_made(id)[0]


def oldest_first(things: Mapping[str, T]) -> dict[str, T]:
    return {id: things[id] for id in sorted(things, key=in_order_made)}


Text = Annotated[str, AfterValidator(lambda text: _text(text))]
LongText = Annotated[str, AfterValidator(lambda text: _text(text, limits.PAGE))]
Speech = Annotated[Text, AfterValidator(_filled)]
Phrase = Annotated[str, AfterValidator(_phrase)]
"""One short line, which may be empty."""
Name = Annotated[Phrase, AfterValidator(_filled)]
Measure = Annotated[Phrase, BeforeValidator(lambda it: str(it) if type(it) in (int, float) else it)]
"""A number or words, such as a height."""

Whole = BeforeValidator(_whole)
Number = Annotated[int, Field(ge=-limits.NUMBER, le=limits.NUMBER), Whole]
Count = Annotated[int, Field(ge=0, le=limits.NUMBER), Whole]

Id = Annotated[str, Field(pattern=r"^[0-9a-z-]{1,40}$")]
Keyed = Annotated[dict[str, T], AfterValidator(oldest_first)]
"""Things by their ids, oldest first, even after an undo has put one back."""


class Named(Model):
    """Something that a sheet lists. In a file, its bare name will do."""

    name: Name

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, given: Any) -> Any:
        return {"name": given} if isinstance(given, str) else given


class Belonging(Named):
    """Something that a character carries."""

    given_as: Phrase = Field("", exclude_if=not_)
    """The name under which it came from the notebook, by which it still leads to its page."""
