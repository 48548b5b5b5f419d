"""The languages, and their catalogues. One is read when its first word is needed.

They are .po files, read as they are, so nothing has to be compiled. docs/translating.md says how to
keep them.
"""

import gettext
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import babel.messages

Key = tuple[str, str]
"""A message's context, which is mostly empty, and its English."""

FIELD = "field"
"""The context of a key of a file or a command, as a refusal names it."""

_PACKAGE = Path(__file__).parent


class Catalogue(NamedTuple):
    forms: dict[Key, tuple[str, ...]]
    """One for each plural form, or else just one."""
    plurals: dict[Key, str] = {}
    """The English plural of those that have one."""
    form_for: Callable[[int], int] = lambda n: int(n != 1)


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    locale: str
    """Babel's, for lists, numbers and dates."""
    name: str
    """What it calls itself."""

    @property
    def files(self) -> list[Path]:
        own = f"locales/{self.code}/*.po"
        return sorted([*_PACKAGE.glob(own), *_PACKAGE.glob(f"games/*/{own}")])

    @cached_property
    def catalogue(self) -> Catalogue:
        """What is missing or fuzzy is left out, and so is read in English."""
        if not (files := [*map(read_po, self.files)]):
            return Catalogue({})
        forms = {key: said for file in files for key, said in _finished(file)}
        plurals = {key_of(it): it.id[1] for file in files for it in file if it.pluralizable}
        return Catalogue(forms, plurals, gettext.c2py(files[0].plural_expr))

    def names_for(self, id: str) -> list[str]:
        """What a skill, a weapon, a Talent or a boxed thing with this English name is called."""
        return self._names.get(id, [])

    @cached_property
    def _names(self) -> dict[str, list[str]]:
        names = defaultdict(list)
        for (context, english), forms in self.catalogue.forms.items():
            if context not in ("", FIELD):
                names[english].append(forms[0])
        return names


def read_po(path: Path) -> "babel.messages.Catalog":
    from babel.messages import pofile

    with path.open(encoding="utf-8-sig") as file:
        return pofile.read_po(file, abort_invalid=True)


def as_forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """Babel gives several only for a message with a plural."""
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def key_of(message: "babel.messages.Message") -> Key:
    return message.context or "", as_forms(message.id)[0]


def _finished(file: "babel.messages.Catalog") -> Iterator[tuple[Key, tuple[str, ...]]]:
    for message in file:
        if message.id and not message.fuzzy and all(forms := as_forms(message.string)):
            yield key_of(message), forms


ENGLISH = Language("en", "en_GB", "English")
GERMAN = Language("de", "de_DE", "Deutsch")
LANGUAGES = {each.code: each for each in (ENGLISH, GERMAN)}
