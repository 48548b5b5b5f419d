"""A language that spells English in Cyrillic, so that whatever is left in Latin letters stands out.

It knows only the messages that Babel extracts from the source, as a translator would.
"""

import gettext
import re
import string
from contextlib import contextmanager
from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from unittest.mock import patch

from babel.messages.extract import extract_from_dir

import inglenook
from inglenook.engine import files
from inglenook.messages import Language
from inglenook.web import how_to_play
from tests.all_games import EVERY_GAME, INVENTED

SOURCES = [Path(inglenook.__file__).parent, *(game.folder for game in INVENTED.values())]
_MARKS = {"_": None, "N_": None, "rich": None, "plural": (1, 2)}
_METHODS = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]

_LETTERS = "".join(map(chr, range(0x430, 0x430 + 26)))
_CYRILLIC = str.maketrans(string.ascii_letters, _LETTERS + _LETTERS.upper())


def respelled(text):
    return text.translate(_CYRILLIC)


@cache
def marked():
    """Every message in the source, in English."""
    options = {"**.html": {"silent": "false"}}
    found = (each for at in SOURCES for each in extract_from_dir(at, _METHODS, options, _MARKS))
    return {it for _, _, said, *_ in found for it in ([said] if isinstance(said, str) else said)}


class Respelling(gettext.NullTranslations):
    def gettext(self, message):
        if message not in marked():
            return message
        pieces = re.split(r"(\{[^{}]*\}|<[^<>]*>)", message)  # values and tags stay
        return "".join(each if n % 2 else respelled(each) for n, each in enumerate(pieces))

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)


MADE_UP = Language("zz", "ru", Respelling())


@contextmanager
def content_respelled(game):
    """A game's content files are data, so they are respelled too, and no English is excused.

    Ids stay, since they must be shown by their labels. Of rules.md, the passages that templates
    write stay.
    """
    load, passages = files.load, how_to_play.PASSAGE.finditer(how_to_play.manual(game.key))
    manual = " ".join(each[0] for each in passages)
    ids = {each.casefold() for each in marked() if each}

    def as_data(value, key=""):
        if isinstance(value, dict):
            return {key: as_data(each, key) for key, each in value.items()}
        if isinstance(value, list):
            return [as_data(each, key) for each in value]
        if not isinstance(value, str) or key in ("game", "kind", "face", "backdrop"):
            return value
        is_id = value.casefold() in ids and key not in _FREE_TEXT
        return value if is_id else respelled(value)

    with (
        patch.object(files, "load", lambda path: as_data(load(path))),
        patch.object(how_to_play, "manual", lambda key: manual),
        patch.dict(vars(game)),
    ):
        for remembered in ("ready_made", "adventure"):
            vars(game).pop(remembered, None)
        yield


_FREE_TEXT = {"name", "title", "preset", "species", "gender", "place", "inventory", "currency"}

_NAMES = "|".join(re.escape(each.title) for each in EVERY_GAME.values())
_IN_ANY_LANGUAGE = re.compile(rf"Inglenook|{_NAMES}|\b\d*d(\d+|F)\b")  # and so are dice


def english_of(text):
    """Each run of words in Latin letters."""
    runs = re.findall(r"[A-Za-z]+(?:[\s,’'-]+[A-Za-z]+)*", _IN_ANY_LANGUAGE.sub("", text))
    return {" ".join(each.split()) for each in runs}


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
        self.texts += [attributes.get(name) or "" for name in names]

    def handle_endtag(self, tag):
        if tag == self._skipping:
            self._skipping = None

    def handle_data(self, data):
        if not self._skipping:
            self.texts.append(data)


def english_in(html):
    """Each run of English, with the text that it stands in."""
    reader = _Reader()
    reader.feed(html)
    return {
        english: " ".join(text.split()) for text in reader.texts for english in english_of(text)
    }
