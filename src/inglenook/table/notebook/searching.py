"""One search over pages, scenes, sheets and the story. It finds only what the seat may read."""

from collections.abc import Iterator, Mapping
from functools import lru_cache, partial
from typing import Any

from inglenook import limits, markdown
from inglenook.engine.notebook.names import every_name
from inglenook.engine.notebook.pages import PARTY_NOTES, WholePage
from inglenook.engine.notebook.reading import Listed
from inglenook.engine.notebook.views import Found, FoundPage, FoundSheet
from inglenook.engine.rows import derived
from inglenook.engine.searching import places, searchable, words_of
from inglenook.engine.stage import Scene
from inglenook.engine.state import BaseCharacter
from inglenook.languages import ENGLISH
from inglenook.messages import language
from inglenook.store import pages
from inglenook.table import story
from inglenook.table.notebook.reading import Reader, named, summary_of
from inglenook.table.search import check_search

AROUND = 60  # characters on either side of a word that is found


def search(reader: Reader, query: str, *, start: int = 0, limit: int = 20) -> Found:
    """`start` pages through the pages. The story goes on by its own search."""
    found, words = pages_with(reader, query), words_of(query)
    shown = {each.id: each for each in found[max(start, 0) : max(start, 0) + limit]}
    heard = story.read(reader.table, reader.seat, limit, search=query) if words else []
    return Found(
        pages=[_found(reader, shown[it.id], it, words) for it in reader.wholes(list(shown))],
        total=len(found),
        sheets=list(_sheets(reader, words)) if words else [],
        story=[each.view() for each in heard],
    )


def pages_with(reader: Reader, query: str) -> list[Listed]:
    """The pages and scenes with every word in their names, and then with all in their texts."""
    check_search(query)
    words, every = words_of(query), reader.listing()
    if not words:
        return every
    by_name = named(every, words)
    others = _holding(reader, words) - {each.id for each in by_name}
    return by_name + [each for each in every if each.id in others]


def _holding(reader: Reader, words: list[str]) -> set[str]:
    state = reader.reading.state
    in_memory = {PARTY_NOTES: searchable(state.notes.party)}
    if reader.seat.is_gm:
        in_memory |= derived(state.stage.scenes, _scene_words)
        stored = set(reader.looking_through(partial(pages.holding, index="all_words", words=words)))
    else:
        stored = set(_told_holding(reader, words))
    in_memory |= _translated(reader)
    stored -= in_memory.keys()
    return stored | {id for id, text in in_memory.items() if all(each in text for each in words)}


def _translated(reader: Reader) -> dict[str, str]:
    """The index holds the English of the adventure's pages. They are few, so they are read."""
    if language() is ENGLISH:
        return {}
    reading, boxed = reader.reading, reader.game.box.adventure.keys()
    ids = [id for id, each in reading.known.items() if not boxed.isdisjoint(every_name(each))]
    texts = {}
    for id, head, parts, _is_scene in reader.wholes(ids):
        secret = parts.secret if reader.seat.is_gm else ""
        texts[id] = searchable(f"{markdown.words(reading.text(head, parts.text))} {secret}")
    return texts


def _told_holding(reader: Reader, words: list[str]) -> Iterator[str]:
    """The index has a link's own words, where a player may be given a page's other name.

    So if they know any page by another name, what is found is checked as they would read it.
    """
    reading = reader.reading
    other_names = [searchable(each.other_name) for each in reading.known.values()]
    sure = [word for word in words if not any(word in name for name in other_names)]
    found = reader.looking_through(partial(pages.holding, index="told_words", words=sure))
    known = [id for id in found if id in reading.known or id in reading.private]
    if not any(other_names):
        yield from known
        return
    for page in reader.wholes(known):
        text = searchable(markdown.words(reading.text(page.head, page.texts.text)))
        if all(word in text for word in words):
            yield page.id


def _scene_words(scenes: Mapping[str, Scene]) -> dict[str, str]:
    return {id: _words_in_scene(each.read_aloud, each.notes) for id, each in scenes.items()}


@lru_cache(maxsize=limits.SCENES)
def _words_in_scene(read_aloud: str, notes: str) -> str:
    """When one scene changes, the others are not read again."""
    return searchable(f"{read_aloud} {notes}")


def _found(reader: Reader, shown: Listed, page: WholePage, words: list[str]) -> FoundPage:
    told = markdown.words(reader.reading.text(page.head, page.texts.text))
    in_told = _excerpt(told, words)
    may_look = reader.seat.is_gm and not in_told
    in_secret = _excerpt(markdown.words(page.texts.secret), words) if may_look else ""
    excerpt = in_told or in_secret or " ".join(told[: 2 * AROUND].split())
    return FoundPage(**dict(summary_of(shown)), excerpt=excerpt, in_secret=bool(in_secret))


def _excerpt(text: str, words: list[str]) -> str:
    """It is empty if the text has none of the words."""
    lines = (each for each in text.splitlines() if any(map(searchable(each).__contains__, words)))
    line = next(lines, "")[: limits.TEXT]
    start, end = next(iter(places(words, line, 1)), (0, 0))
    before, after = max(start - AROUND, 0), end + AROUND
    return f"{'…' if before else ''}{line[before:after].strip()}{'…' if line[after:] else ''}"


def _sheets(reader: Reader, words: list[str]) -> Iterator[FoundSheet]:
    for character in reader.reading.state.characters.values():
        if character.seen_by(reader.seat):
            text = "\n".join(_written_on(reader, character))
            if all(map(searchable(text).__contains__, words)):
                excerpt = _excerpt(text, words)
                yield FoundSheet(character=character.id, name=character.name, excerpt=excerpt)


def _written_on(reader: Reader, character: BaseCharacter) -> Iterator[str]:
    """As much as the seat's view shows."""
    yield character.name
    if character.played_by(reader.seat):
        fields = reader.game.sheet.model_fields.keys() - {"face"}  # which nobody reads as words
        sheet = character.model_dump(mode="json", include=fields)
        for written in _words_among(list(sheet.values())):
            yield from (*language().names_for(written), written)
    elif reader.seat.hears(character.onlookers):
        yield character.tagline


def _words_among(value: Any) -> Iterator[str]:
    """A key counts where it names a number, as a skill's does."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from (key for key, each in value.items() if type(each) is int)
        yield from _words_among(list(value.values()))
    elif isinstance(value, list):
        for each in value:
            yield from _words_among(each)
