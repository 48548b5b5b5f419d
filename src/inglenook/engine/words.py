"""Matching the names that people type, and writing sentences for them."""

import difflib
import itertools
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from inglenook import limits, messages
from inglenook.engine.accents import check_accents
from inglenook.engine.refusals import Refusal
from inglenook.messages import Message, _, language, sentences

_STRAIGHT = str.maketrans("‘’“”", "''\"\"")


def normalized(form: Literal["NFC", "NFKC"], text: str) -> str:
    """Stored text is never refused here: it is short, and its accents are in order already."""
    if len(text) > limits.TEXT or not unicodedata.is_normalized("NFC", text):
        check_accents(text)
    return unicodedata.normalize(form, text)


def fold(text: str) -> str:
    """Text for comparing: case, spacing and the curl of quotes make no difference."""
    if not text.isascii():
        text = normalized("NFKC", text).casefold().translate(_STRAIGHT)
    return " ".join(text.casefold().split())


def match(name: str, known: Iterable[str], unknown: Message) -> str:
    """The proper spelling of `name`. `unknown` is the refusal, whose `{name}` is filled in here."""
    if name in (names := list(known)):  # as every name in a stored state is
        return name
    if (found := spelling(name, names)) is not None:
        return found
    raise Refusal(sentences(unknown.with_values(name=quotable(name)), _advice(fold(name), names)))


def spelling(name: str, known: Sequence[str]) -> str | None:
    """A name counts as it is written, and failing that as one in the reader's language."""
    wanted = fold(name)
    written = (each for each in known if fold(each) == wanted)
    translated = (each for each in known if wanted in map(fold, language().names_for(each)))
    return next(itertools.chain(written, translated), None)


def _advice(wanted: str, known: Sequence[str]) -> Message | None:
    names = (next(iter(language().names_for(each)), each) for each in known)
    spellings = {fold(each): each for each in names}
    if nearest := difflib.get_close_matches(wanted[: limits.NAME], spellings, n=1, cutoff=0.5):
        return _("Did you mean “{name}”?", name=spellings[nearest[0]])
    if 0 < len(spellings) <= 12:
        return _("Try {names}.", names=messages.listed(spellings.values(), "or"))
    return None


def quotable(typed: str) -> str:
    """Short, and without half a surrogate pair, which no message can be sent with."""
    return typed[: limits.NAME].encode(errors="replace").decode()


def numbered_names(name: str, taken: Iterable[str], *, several: bool = False) -> Iterator[str]:
    """The free names among "Guard", "Guard 2", "Guard 3". The first of `several` is "Guard 1"."""
    used = {fold(each) for each in taken}
    stem = name[: limits.NAME - 5].rstrip()
    if not used & {fold(name), fold(f"{stem} 1")}:
        yield f"{stem} 1" if several else name
    later = (f"{stem} {n}" for n in itertools.count(2))
    yield from (each for each in later if fold(each) not in used)


def numbered(name: str) -> tuple[str, str]:
    """A name, apart from any number that tells one foe from the next."""
    stem, _space, number = name.rpartition(" ")
    return (stem, number) if stem and number.isdigit() and len(number) < 3 else (name, "")


def distinct(name: str, taken: Iterable[str]) -> str:
    """The name itself if it is free, and otherwise with a number."""
    names = list(taken)
    return next(numbered_names(name, names)) if fold(name) in map(fold, names) else name
