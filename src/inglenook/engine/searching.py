"""Text as a search compares it. Names are compared more strictly, by `words.fold`."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, chain, islice

from inglenook.engine.words import fold, normalized

# Marks that a writer may leave out. All others make a different letter, as in が, कु or й.
_OPTIONAL = dict.fromkeys(
    chain(
        range(0x0300, 0x0370),  # accents
        range(0x0591, 0x05BE),  # Hebrew points
        (0x05BF, 0x05C1, 0x05C2, 0x05C7),
        range(0x064B, 0x0653),  # Arabic vowels
        range(0xFE00, 0xFE10),  # the choice between a sign and its emoji
    )
)
_ACCENTED_SCRIPTS = ("LATIN", "GREEK")
# Unicode does not take these apart, but whoever lacks the key types them so.
_TYPED_AS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "ё": "е"}  # noqa: RUF001
)
_UNUSUAL = re.compile("([^ -~]+)")  # all but printable ASCII
_VOICED_APART = re.compile(".[\u3099\u309a]")  # as half-width kana are written
_LONGEST_LIGATURE = 4  # letters; a few signs stand for whole phrases, and are left as signs


def searchable(text: str) -> str:
    """Of text as a table stores it. Case, accents and the curl of quotes make no difference."""
    if text.isascii() and text.isprintable():
        return text.lower()
    runs = _UNUSUAL.split(text)
    runs[::2] = map(str.lower, runs[::2])
    runs[1::2] = ("".join(map(_plain, each)) for each in runs[1::2])
    plain = "".join(runs)
    return (
        plain
        if plain.isascii()
        else _VOICED_APART.sub(lambda found: normalized("NFC", found[0]), plain)
    )


def words_of(search: str) -> list[str]:
    """The longest first."""
    return sorted(
        dict.fromkeys(searchable(normalized("NFC", search)).split()), key=len, reverse=True
    )


def places(words: Sequence[str], text: str, most: int) -> list[tuple[int, int]]:
    """Where each word starts and ends in the text, the first `most` times that it is there."""
    letters = list(map(_plain, text))
    plain = "".join(letters)
    found = [each for word in words for each in islice(_places(word, plain), most)]
    if not found:
        return []
    ends = list(accumulate(map(len, letters)))
    return [(bisect_right(ends, start), _end_in_text(ends, end)) for start, end in sorted(found)]


def _places(word: str, plain: str) -> Iterator[tuple[int, int]]:
    end = 0
    while (start := plain.find(word, end)) >= 0:
        end = start + len(word)
        yield start, end


def _end_in_text(ends: list[int], end: int) -> int:
    """After the whole of the last letter, as when "s" finds "ß", and after any marks on it."""
    return bisect_right(ends, ends[bisect_left(ends, end)])


@lru_cache(maxsize=20_000)
def _plain(letter: str) -> str:
    if letter.isspace() or unicodedata.category(letter) in ("Cc", "Cs"):
        return " "
    folded = fold(letter)
    if len(folded) > _LONGEST_LIGATURE:
        return letter
    if folded and unicodedata.name(folded[0], "").startswith(_ACCENTED_SCRIPTS):
        folded = unicodedata.normalize("NFD", folded)
    return folded.translate(_OPTIONAL).translate(_TYPED_AS)
