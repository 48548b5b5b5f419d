"""Dice notation, cut into words that remember where they stood."""

import re
from collections.abc import Iterator

from inglenook.dice.sources import DiceError
from inglenook.messages import Message, _

END = ""

_SPACE = r"\s\u200b\ufeff"  # with the invisible ones that come along when text is pasted
_RUN = re.compile(rf"\d+|[^\W\d_]+|[^{_SPACE}]")
_NOTATION = re.compile(r"(?:[dw]f|[xe])?(?:[kd][hl])*", re.IGNORECASE)
_PART = re.compile(r"[kd][hl]|.", re.IGNORECASE)
_SPELLINGS = {"w": "d", "×": "*"} | dict.fromkeys("−–\u2010\u2011\u2012\u2014", "-")
_QUOTED = 20  # characters either side of a fault


class NotationError(DiceError):
    """A formula that cannot be read. `place` is the index of the character at fault."""

    def __init__(self, reason: Message, text: str, place: int) -> None:
        start, end = max(place - _QUOTED, 0), place + _QUOTED
        excerpt = "…" * (start > 0) + text[start:end] + "…" * (end < len(text))
        quote = "".join(letter if letter.isprintable() else " " for letter in excerpt).strip()
        if place < len(text):
            message = _("At character {place:,} of “{quote}”: {reason}", place=place + 1)
        else:
            message = _("At the end of “{quote}”: {reason}")
        super().__init__(message.with_values(quote=quote, reason=reason))
        self.place = place


def _cut(text: str) -> Iterator[re.Match[str]]:
    """Letters part only if all of them are notation: "dFkh" does, "damage" and "extra" do not."""
    for run in _RUN.finditer(text):
        if _NOTATION.fullmatch(run[0]):
            yield from _PART.finditer(text, *run.span())
        else:
            yield run


class Words:
    """A cursor over a formula. `next` is the coming word in standard spelling, or END."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._matches = _cut(text)
        self.next = END
        self.place = 0
        self.take()

    def take(self) -> str:
        taken = self.next
        if match := next(self._matches, None):
            word = match[0].lower()
            self.next, self.place = _SPELLINGS.get(word, word), match.start()
        else:
            self.next, self.place = END, len(self._text)
        return taken

    @property
    def after_a_space(self) -> bool:
        return self._text[self.place - 1 : self.place].isspace()

    def fault(self, reason: Message, place: int | None = None) -> NotationError:
        return NotationError(reason, self._text, self.place if place is None else place)
