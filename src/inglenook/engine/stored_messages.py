"""A message as plain values, so that a stored line can later be read in another language."""

from typing import Any

from inglenook.messages import Message, Value

DEEPEST = 12  # messages and lists within each other


def packed(value: Value) -> Any:
    if isinstance(value, tuple):
        return [packed(each) for each in value]
    if not isinstance(value, Message):
        return value
    values = {name: packed(each) for name, each in value.values.items()}
    parts = {"id": value.id, "plural": value.plural, "values": values}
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
    return Message(stored["id"], values, stored.get("plural", ""))
