"""Fonts, and fitting users' text to them."""

import threading
import unicodedata
from collections.abc import Container, Iterator
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont

from inglenook.engine.paper import Paper, Wording
from inglenook.messages import Message, _

INK, SOFT, LINE, ACCENT, WASH, WHITE = (
    "#2b2119",
    "#6b5b4b",
    "#cdbda3",
    "#b4441a",
    "#fbf3e7",
    "#ffffff",
)

UNPRINTED = _(
    "This PDF’s font has Latin, Greek and Cyrillic letters only. Any other character stands as "
    "its Unicode number, like ‹5F20›. The sheet’s print view, at a table, shows every script."
)


class Style(NamedTuple):
    font: str
    size: float
    colour: str = INK

    def width(self, text: Wording) -> float:
        return stringWidth(str(text), self.font, self.size)


# Helvetica is in every PDF reader, but holds Latin-1 only: it sets our words, never a user's.
HEADING = Style("Helvetica-Bold", 8, ACCENT)
LABEL = Style("Helvetica-Bold", 6.2, SOFT)
NAME = Style("Serif", 27)
SCORE = Style("Serif", 18)
TEXT = Style("Serif", 9.5)
NOTE = Style("Serif", 7.2, SOFT)
TAGLINE = Style("Serif-Italic", 10.5, SOFT)

_FILES = {"Serif": "NotoSerif[wdth,wght].ttf", "Serif-Italic": "NotoSerif-Italic[wdth,wght].ttf"}

_font_files = threading.Lock()


class _SharedFont(TTFont):
    """A font is one object for all documents, and keeps a position in its file as it is copied."""

    def addObjects(self, doc: Any) -> None:
        with _font_files:
            super().addObjects(doc)


def load_fonts() -> None:
    with _font_files:
        letters()


@cache
def letters() -> Container[int]:
    """Load the fonts, and give the characters that all of them have."""
    folder = files("fontpkg_noto_serif") / "files"
    fonts = [_SharedFont(name, str(folder / file)) for name, file in _FILES.items()]
    for font in fonts:
        registerFont(font)
    return set.intersection(*(set(font.face.charToGlyph) for font in fonts))


def _lacks(character: str) -> bool:
    """Joiners and the like have nothing to show."""
    invisible = character.isspace() or unicodedata.category(character) == "Cf"
    return ord(character) not in letters() and not invisible


def is_short_of_letters(paper: Paper) -> bool:
    return any(map(_lacks, set("".join(_texts((paper.name, paper.tagline, paper.blocks))))))


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str | Message):
        yield str(value)
    elif isinstance(value, tuple | list):
        for each in value:
            yield from _texts(each)


def printable(text: str) -> str:
    """A character that the font lacks would vanish, so its number takes its place."""
    absent = (each for each in set(text) if ord(each) not in letters() and not each.isspace())
    return text.translate({ord(it): f"‹{ord(it):04X}›" if _lacks(it) else "" for it in absent})


def wrapped(text: Wording, style: Style, width: float) -> list[str]:
    """At least one line, and none too wide: a word that no line could hold is broken."""
    lines = []
    space = style.width(" ")
    for paragraph in printable(str(text)).split("\n"):
        line: list[str] = []
        used = 0.0
        for word in (part for each in paragraph.split() for part in _broken(each, style, width)):
            if line and used + style.width(word) > width:
                lines.append(" ".join(line))
                line, used = [], 0
            line.append(word)
            used += style.width(word) + space
        lines.append(" ".join(line))
    return lines


def _broken(word: str, style: Style, width: float) -> Iterator[str]:
    start, used = 0, 0.0
    if style.width(word) > width:
        widths = {letter: style.width(letter) for letter in set(word)}
        for place, letter in enumerate(word):
            if used + widths[letter] > width and place > start:
                number = word.rfind("‹", start + 1, place + 1)  # which stays in one piece
                end = number if number > max(place - 7, start) else place
                yield word[start:end]
                start, used = end, style.width(word[end:place])
            used += widths[letter]
    yield word[start:]
