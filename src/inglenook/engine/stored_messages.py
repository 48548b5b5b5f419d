"""A message as plain values, so that a stored line can later be read in another language."""

from collections.abc import Callable
from typing import Any

from inglenook import markdown
from inglenook.messages import Message, Value

DEEPEST = 12  # messages and lists within each other


class Unmarked(Message):
    """A message in Markdown, read as plain text. A value may replace the words of a link."""

    def filled(self, words: Callable[[str], str], value: Callable[[Value, str], str]) -> str:
        in_markdown = Message(self.id, self.values, self.plural, self.context)
        return words(markdown.plain(markdown.told(str(in_markdown), self._shown)))

    def _shown(self, link: markdown.Link) -> markdown.Link:
        return markdown.Link("", str(self.values.get(link.target, link.words)))


def packed(value: Value) -> Any:
    if isinstance(value, tuple):
        return [packed(each) for each in value]
    if not isinstance(value, Message):
        return value
    values = {name: packed(each) for name, each in value.values.items()}
    parts = {"id": value.id, "plural": value.plural, "context": value.context, "values": values}
    parts |= {"unmarked": "yes"} if isinstance(value, Unmarked) else {}
    return {name: part for name, part in parts.items() if part}


def unpacked(stored: Any, depth: int = 0) -> Any:
    """An archive may have been edited by hand, so what this gives may not fill its sentence."""
    if depth > DEEPEST:
        raise ValueError("The message is nested too deeply.")
    if isinstance(stored, list):
        return tuple(unpacked(each, depth + 1) for each in stored)
    if not isinstance(stored, dict):
        return stored
    values = {name: unpacked(each, depth + 1) for name, each in stored.get("values", {}).items()}
    kind = Unmarked if stored.get("unmarked") else Message
    return kind(stored["id"], values, stored.get("plural", ""), stored.get("context", ""))
