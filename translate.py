"""Bring the catalogues up to date with the source: `.venv/bin/python translate.py`.

New messages are added and those that are gone are dropped. One whose English has changed a little
keeps its translation, marked fuzzy. docs/translating.md has the rest.
"""

import argparse
import difflib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from fnmatch import fnmatch
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

import inglenook
from inglenook.engine.adventure import Adventure
from inglenook.engine.commands import COMMANDS
from inglenook.engine.game import AnyGame
from inglenook.games import GAMES
from inglenook.languages import ENGLISH, FIELD, LANGUAGES, Key, Language, as_forms, key_of, read_po
from inglenook.table.undo import Correct

PACKAGE = Path(inglenook.__file__).parent

MARKS = {"_": None, "N_": None, "rich": None, "plural": (1, 2), "in_sense": ((1, "c"), 2)}
METHODS = [
    ("cli/**", "ignore"),
    ("library/**", "ignore"),
    ("games/*/**", "ignore"),
    ("**.py", "python"),
    ("**.html", "jinja2.ext:babel_extract"),
]
SHARED = {
    "engine/solo/words.py": "words",
    "engine/notebook/strangers.py": "words",
    "engine/*": "play",
    "web/templates/*": "pages",
    "*": "server",
}
"""The catalogue for each shared source file. A game has "rules", "pages" and "content"."""


@dataclass
class Wanted:
    """A message in the source."""

    english: tuple[str, ...]
    folder: Path
    catalogue: str
    sources: dict[str, None] = field(default_factory=dict)

    def path(self, language: Language) -> Path:
        return self.folder / "locales" / language.code / f"{self.catalogue}.po"


def extracted(games: Iterable[AnyGame]) -> dict[Key, Wanted]:
    """A message has one translation. So one that several games use is in a shared catalogue."""
    wanted: dict[Key, Wanted] = {}
    for context, source, found in _everywhere([*games]):
        first = wanted.setdefault((context, found.english[0]), found)
        first.sources[source] = None
        first.english = max(first.english, found.english, key=len)
        if first.folder not in (PACKAGE, found.folder):
            first.folder, first.catalogue = PACKAGE, "pages"
    return wanted


def _everywhere(games: list[AnyGame]) -> Iterator[tuple[str, str, Wanted]]:
    for context, source, english in _marked(PACKAGE):
        catalogue = next(name for pattern, name in SHARED.items() if fnmatch(source, pattern))
        yield context, source, Wanted(english, PACKAGE, catalogue)
    for name in _field_names(games):
        yield FIELD, "engine/refusals.py", Wanted((name,), PACKAGE, "fields")
    for game in games:
        home = f"games/{game.key}"
        for context, source, english in _marked(game.folder):
            catalogue = "pages" if source.endswith(".html") else "rules"
            yield context, f"{home}/{source}", Wanted(english, game.folder, catalogue)
        for phrase in game.box.of_sheets | game.box.of_adventure:
            yield game.key, f"{home}/content", Wanted((phrase,), game.folder, "content")


def _marked(folder: Path) -> Iterator[tuple[str, str, tuple[str, ...]]]:
    options = {"**.html": {"silent": "false"}}
    for source, _line, english, _comments, context in extract_from_dir(
        folder, METHODS, options, MARKS
    ):
        yield context or "", Path(source).as_posix(), as_forms(english)


def _field_names(games: list[AnyGame]) -> list[str]:
    """The keys of commands and files, with which a refusal may begin."""
    models = [*COMMANDS, Correct, Adventure]
    models += [each for game in games for each in (*game.commands, game.sheet, game.rules)]
    schemas = [each.model_json_schema() for each in models]
    schemas += [part for each in schemas for part in each.get("$defs", {}).values()]
    keys = {key for each in schemas for key in each.get("properties", ())}
    return sorted(key.replace("_", " ") for key in keys)


def updated(language: Language, wanted: dict[Key, Wanted]) -> dict[Path, Catalog]:
    old = {path: read_po(path) for path in language.files}
    said = {key_of(it): it for each in old.values() for it in each if any(as_forms(it.string))}
    gone = {key[1]: each for key, each in said.items() if key not in wanted and each.id}
    new: dict[Path, Catalog] = {}
    for key, each in wanted.items():
        if (path := each.path(language)) not in new:
            new[path] = _blank(language, old.get(path))
        _add(new[path], key, each, said.get(key) or _nearest(key[1], gone))
    return {path: _blank(language, each) for path, each in old.items()} | new


def _blank(language: Language, old: Catalog | None) -> Catalog:
    made = old.creation_date if old is not None else datetime.now(UTC)
    return Catalog(
        language.code,
        header_comment="# docs/translating.md has the glossary, and says how this file is kept.",
        project="Inglenook",
        version="catalogue",
        msgid_bugs_address="none",
        last_translator="none",
        language_team="none",
        creation_date=made,
        revision_date=made,
        fuzzy=False,
    )


def _nearest(english: str, gone: dict[str, Message]) -> Message | None:
    return next((gone[it] for it in difflib.get_close_matches(english, gone, 1, 0.7)), None)


def _add(catalogue: Catalog, key: Key, wanted: Wanted, old: Message | None) -> None:
    is_plural = len(wanted.english) > 1
    forms = (*as_forms(old and old.string), *[""] * catalogue.num_plurals)
    message = catalogue.add(
        wanted.english if is_plural else key[1],
        forms[: catalogue.num_plurals] if is_plural else forms[0],
        [(source, None) for source in wanted.sources],
        user_comments=old.user_comments if old else (),
        context=key[0] or None,
    )
    message.flags.clear()  # Babel takes our placeholders for Python's
    if old and (old.fuzzy or as_forms(old.id) != wanted.english):
        message.flags.add("fuzzy")


def write(path: Path, catalogue: Catalog) -> None:
    """Without line numbers or wrapping, a file changes only where a message does."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, include_lineno=False)


def to_do(catalogue: Catalog) -> list[Message]:
    return [it for it in catalogue if it.id and (it.fuzzy or not all(as_forms(it.string)))]


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    wanted = extracted(GAMES.values())
    for language in LANGUAGES.values():
        for path, catalogue in updated(language, wanted).items() if language != ENGLISH else ():
            write(path, catalogue)
            print(f"{len(to_do(catalogue)):4} of {len(catalogue):4} to do in", end=" ")
            print(path.relative_to(PACKAGE).as_posix())


if __name__ == "__main__":
    main()
