"""A language that spells English in Cyrillic, so that whatever is left in Latin letters stands out.

It knows only the messages that are extracted from the source, as a translator would.
"""

import re
import string
from contextlib import contextmanager
from functools import cache, cached_property
from html.parser import HTMLParser
from unittest.mock import patch

import translate
from inglenook.languages import Catalogue, Language
from inglenook.web import how_to_play
from tests.all_games import EVERY_GAME, INVENTED

SOURCES = [translate.PACKAGE, *(game.folder for game in INVENTED.values())]

_LETTERS = "".join(map(chr, range(0x430, 0x430 + 26)))
_CYRILLIC = str.maketrans(string.ascii_letters, _LETTERS + _LETTERS.upper())


def respelled(text):
    return text.translate(_CYRILLIC)


_KEPT = re.compile(r"(\{[^{}]*\}|<[^<>]*>|\[\[[^\]|]*\||\[![\w-]+\]|`[^`]*`|\b\d*d\d+\b)")


def translated(english):
    """Values, tags, dice and the targets of links stay."""
    pieces = _KEPT.split(re.sub(r"\[\[([^\]|]*)\]\]", r"[[\1|\1]]", english))
    return "".join(each if n % 2 else respelled(each) for n, each in enumerate(pieces))


class MadeUp(Language):
    @cached_property
    def catalogue(self):
        wanted = translate.extracted(EVERY_GAME.values())
        forms = {key: tuple(map(translated, each.english)) for key, each in wanted.items()}
        plurals = {key: each.english[1] for key, each in wanted.items() if each.english[1:]}
        return Catalogue(forms, plurals)


MADE_UP = MadeUp("zz", "ru", respelled("Made up"))


@contextmanager
def only_passages(game):
    """Of rules.md, which is written anew for each language, only what templates write is read."""
    passages = how_to_play.PASSAGE.finditer(how_to_play.manual(game.key))
    manual = " ".join(each[0] for each in passages)
    with patch.object(how_to_play, "manual", lambda key: manual):
        yield


_NAMES = [name for game in EVERY_GAME.values() for name in (game.title, *game.ready_made)]
_IN_ANY_LANGUAGE = re.compile(
    rf"""Inglenook | \b({"|".join(map(re.escape, _NAMES))})\b
    | \b\d*d(\d+|F)\b  # dice
    | `[^`]*` | \[\[[^\]|]*\| | \[![\w-]+\]  # code, and in an editor targets and callouts
    """,
    re.VERBOSE,
)


@cache
def english_of(text):
    """Each run of words in Latin letters."""
    runs = re.findall(r"[A-Za-z]+(?:[\s,’'-]+[A-Za-z]+)*", _IN_ANY_LANGUAGE.sub("", text))
    return frozenset(" ".join(each.split()) for each in runs)


class _Reader(HTMLParser):
    """Collects what people read or hear. HTML's own `translate="no"` marks what is no language."""

    READ = ("aria-label", "aria-description", "aria-valuetext", "alt", "title", "placeholder")
    SHOWN_BY_SCRIPTS = ("data-confirm", "data-announce")

    def __init__(self):
        super().__init__()
        self.texts, self._skipping = [], None

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        if attributes.get("translate") == "no" or tag == "code":
            self._skipping = tag if tag != "input" else None
            return
        names = [*self.READ, *self.SHOWN_BY_SCRIPTS]
        if attributes.get("id") == "messages":
            names += [name for name in attributes if name.startswith("data-")]
        self.texts += [attributes[name] for name in names if attributes.get(name)]

    def handle_endtag(self, tag):
        if tag == self._skipping:
            self._skipping = None

    def handle_data(self, data):
        if not self._skipping:
            self.texts.append(data)


def english_in(html):
    """Each run of English, with the text that it stands in.

    It is read a block at a time, so `translate="no"` excuses no block within its own.
    """
    blocks = re.split(r"(?=<(?:div|li|section|form)\b)", html)
    return {english: text for each in blocks for english, text in _english_in_block(each).items()}


@cache
def _english_in_block(html):
    """Most of a page is as it was on the page before."""
    reader = _Reader()
    reader.feed(html)
    reader.close()
    return {
        english: " ".join(text.split()) for text in reader.texts for english in english_of(text)
    }
