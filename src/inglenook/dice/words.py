"""Dice notation, cut into words that remember where they stood."""

import re

from inglenook.dice.sources import DiceError

END = ""

_SPACE = r"\s\u200b\ufeff"  # with the invisible ones that come along when text is pasted
_WORD = re.compile(rf"\d+|open|[kd][hl]|[^{_SPACE}]", re.IGNORECASE)
_SPELLINGS = {"w": "d", "×": "*"} | dict.fromkeys("−–\u2010\u2011\u2012\u2014", "-")
_QUOTED = 20  # characters either side of a fault


class NotationError(DiceError):
    """A formula that cannot be read. `place` is the index of the character at fault."""

    def __init__(self, reason: str, text: str, place: int) -> None:
        start, end = max(place - _QUOTED, 0), place + _QUOTED
        excerpt = "…" * (start > 0) + text[start:end] + "…" * (end < len(text))
        quote = "".join(letter if letter.isprintable() else " " for letter in excerpt).strip()
        where = f"character {place + 1:,}" if place < len(text) else "the end"
        super().__init__(f"At {where} of “{quote}”: {reason}")
        self.place = place


class Words:
    """A cursor over a formula. `next` is the coming word in standard spelling, or END."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._matches = _WORD.finditer(text)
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

    def fault(self, reason: str, place: int | None = None) -> NotationError:
        return NotationError(reason, self._text, self.place if place is None else place)
