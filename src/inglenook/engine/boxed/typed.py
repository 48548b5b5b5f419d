"""What someone typed stays as typed, even where the box has the very same words."""

from collections.abc import Collection, Iterable, Iterator
from operator import not_

from pydantic import Field

from inglenook.engine.boxed.phrases import NUMBERED, Phrases, phrases_of
from inglenook.engine.model import Model, Text


class Worded(Model):
    """Something with words that may be the box's: a sheet, a page, a scene or a clock."""

    as_typed: list[Text] = Field([], exclude_if=not_)
    """Those of the box's phrases that someone has typed into it. They are not translated here."""

    def typed_in(self, known: Phrases, now: Iterable[str], before: Iterable[str] = ()) -> list[str]:
        """Its `as_typed` once its texts have changed. What was the box's `before` stays so."""
        found = {each for text in now for each in _readings(text) if each in known}
        if new := found.difference(self.as_typed):
            found -= new.intersection(each for text in before for each in _readings(text))
        return sorted(found)


def is_typed(text: str, typed: Collection[str]) -> bool:
    return bool(typed) and any(each in typed for each in _readings(text))


def _readings(text: str) -> Iterator[str]:
    """The story tells a phrase without the marks around it, and a foe's name may have a number."""
    for phrase in phrases_of(text):
        yield from (phrase, phrase.strip("*_[]"))
        if numbered := NUMBERED.fullmatch(phrase):
            yield numbered[1]
