"""The texts that a game comes with."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cached_property, partial
from itertools import combinations
from typing import Any, TypeVar

from pydantic import BaseModel

from inglenook import markdown
from inglenook.engine.adventure import Adventure
from inglenook.engine.boxed import phrases
from inglenook.engine.boxed.phrases import Phrases
from inglenook.engine.boxed.typed import is_typed
from inglenook.engine.notebook.pages import WholePage
from inglenook.engine.notebook.strangers import TRAITS
from inglenook.engine.state import SheetT
from inglenook.engine.stored_messages import Unmarked
from inglenook.languages import ENGLISH
from inglenook.messages import PLACEHOLDER, Message, language

T = TypeVar("T")

_IN_AN_ADVENTURE = (
    *("title", "pitch", "chapter", "read_aloud", "notes", "note"),
    *("text", "secret", "other_name", "aliases", "folder"),
)
_MARKED = re.compile(r"[*_`~=<&%\[\\]")


class Box:
    """Its phrases are messages whose context is the game's key.

    Only its own sheets and foes are read by `everything`. All else is read by `adventure`, so a
    page that someone calls "Guard" does not turn into the foe.
    """

    def __init__(
        self,
        game: str,
        worded: Iterable[str],
        sheets: Iterable[object],
        adventure: Adventure | None,
    ) -> None:
        self._game, self._worded = game, {*worded, *_IN_AN_ADVENTURE}
        self._title = adventure and adventure.title
        self.of_sheets = self._phrases_in([*sheets])
        self.of_adventure = self._phrases_in(adventure)
        written = self._phrases_in(adventure and _without_foes(adventure))
        self.adventure: Phrases = {each.english: each for each in TRAITS} | written
        self.everything: Phrases = {**self.of_sheets, **self.of_adventure, **self.adventure}
        self._other_names = {
            name: self.adventure[page.other_name]
            for page in (adventure.pages if adventure else ())
            if page.other_name in self.adventure
            for name in (page.title, *page.aliases)
        }

    def read(self, thing: T, known: Phrases | None = None, typed: Collection[str] = ()) -> T:
        """A text, or a model with texts in it. What has nothing to translate is not copied."""
        if language() is ENGLISH:
            return thing
        read = partial(phrases.read, known=known or self.adventure)
        translated: T = self._changed(thing, _sparing(typed, read))
        return translated

    def read_sheet(self, thing: T) -> T:
        return self.read(thing, self.everything)

    def read_page(self, page: WholePage) -> WholePage:
        if page.head.belongs != "gm":
            return page
        texts = self.read(page.texts, typed=page.head.as_typed)
        return page._replace(head=self.read(page.head), texts=texts)

    def read_table_name(self, name: str) -> str:
        """It is translated for as long as the table is called after the adventure."""
        return self.read(name) if name == self._title else name

    def as_typed(self, foe: SheetT) -> SheetT:
        """This foe, whose name someone has chosen. It is marked only if the box has that name."""
        return foe.model_copy(update={"as_typed": foe.typed_in(self.everything, [foe.name])})

    def holds(self, text: str) -> bool:
        """Whether nobody has written in this part of a page."""
        return not text or phrases.as_message(text, self.adventure) is not None

    @cached_property
    def told(self) -> Phrases:
        """The adventure as the story tells it, which is without Markdown's marks."""
        marked = (each for text, each in self.adventure.items() if _MARKED.search(text))
        return {**self.adventure, **{it.english: it for each in marked for it in self._told(each)}}

    @cached_property
    def all_told(self) -> Phrases:
        return {**self.everything, **self.told}

    def _told(self, message: Message) -> Iterator[Message]:
        """A link to someone whom players know by another name may be told with that name."""
        targets = {each.target for each in markdown.links(message.english)}
        disguised = sorted(targets & self._other_names.keys())
        for count in range(len(disguised) + 1):
            for chosen in combinations(disguised, count):
                names = {each: self._other_names[each] for each in chosen}
                yield Unmarked(message.id, {**message.values, **names}, context=message.context)

    def _phrases_in(self, things: object) -> dict[str, Message]:
        """One with braces could not be a message, and stays English."""
        found = (each for text in self._texts_in(things) for each in phrases.phrases_of(text))
        return {it: Message(it, context=self._game) for it in found if not PLACEHOLDER.search(it)}

    def _texts_in(self, things: object) -> Iterator[str]:
        texts: list[str] = []

        def note(text: str) -> str:
            texts.append(text)
            return text

        self._changed(things, note)
        return iter(texts)

    def _changed(self, value: Any, change: Callable[[str], str], is_text: bool = True) -> Any:
        if isinstance(value, str):
            return change(value) if is_text and value else value
        if isinstance(value, list):
            items = [self._changed(each, change, is_text) for each in value]
            return value if all(a is b for a, b in zip(items, value, strict=True)) else items
        if isinstance(value, dict):
            return value | changes if (changes := self._changes(value, change)) else value
        if isinstance(value, BaseModel) and (changes := self._changes(vars(value), change)):
            return value.model_copy(update=changes)
        return value

    def _changes(self, values: dict[str, Any], change: Callable[[str], str]) -> dict[str, Any]:
        change = _sparing(values.get("as_typed", ()), change)
        return {
            key: new
            for key, old in values.items()
            if (new := self._changed(old, change, key in self._worded)) is not old
        }


def _sparing(typed: Collection[str], change: Callable[[str], str]) -> Callable[[str], str]:
    return (lambda text: text if is_typed(text, typed) else change(text)) if typed else change


def _without_foes(adventure: Adventure) -> Adventure:
    scenes = [each.model_copy(update={"foes": []}) for each in adventure.scenes]
    return adventure.model_copy(update={"scenes": scenes})
