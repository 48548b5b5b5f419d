"""The values that both databases and an archive can hold, and give back as they were."""

import re
import sys
from typing import Any

from inglenook import limits
from inglenook.engine.refusals import Refusal
from inglenook.messages import Message, _

# PostgreSQL cannot look into JSON that holds a NUL, and UTF-8 has no half of a surrogate pair.
_NOT_TEXT = re.compile(r"[\x00\ud800-\udfff]")


def check(value: object, depth: int = 0) -> None:
    if fault := _fault(value, depth):
        raise Refusal(fault)
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list | tuple):
        for each in value:
            check(each, depth + 1)


def mended(value: Any, depth: int = 0) -> Any:
    """The value, with a stand-in for whatever `check` would refuse."""
    if _fault(value, depth):
        return _NOT_TEXT.sub("\ufffd", str(value)) if isinstance(value, str | float) else None
    if isinstance(value, dict):
        return {mended(key): mended(each, depth + 1) for key, each in value.items()}
    if isinstance(value, list):
        return [mended(each, depth + 1) for each in value]
    return value


def _fault(value: object, depth: int) -> Message | None:
    if isinstance(value, str) and (found := _NOT_TEXT.search(value)):
        code = f"U+{ord(found[0]):04X}"
        return _("This holds an unprintable character, {code}.", code=code)
    if isinstance(value, int | float) and not abs(value) <= sys.float_info.max:
        return _("This holds a number that is too large, or is no number at all.")
    if isinstance(value, dict | list | tuple) and depth > limits.NESTING:
        return _("Values may be nested at most {most} deep.", most=limits.NESTING)
    return None
