"""Boxed names and texts in a line or a refusal become messages, so each reader has their own."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from inglenook.engine.boxed.phrases import Phrases, as_message
from inglenook.messages import Message


class Retelling(NamedTuple):
    known: Phrases
    is_typed: Callable[[str], bool]
    """Whether someone at the table chose this name, so that it only looks like a boxed one."""

    def of(self, value: Any) -> Any:
        if isinstance(value, str):
            message = as_message(value, self.known)
            return value if message is None or self.is_typed(value) else message
        if isinstance(value, tuple):
            return tuple(map(self.of, value))
        if isinstance(value, Message) and value.values:
            return replace(value, values={name: self.of(it) for name, it in value.values.items()})
        return value
