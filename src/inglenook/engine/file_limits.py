"""What no file needs, and would be costly to read."""

import re

from inglenook import limits
from inglenook.engine.accents import check_accents
from inglenook.engine.refusals import Refusal

TOO_DEEP = f"A file may nest its tables and lists at most {limits.FILE_DEPTH} deep."

# A string that is never closed matches too, so that no part of a file is searched twice.
_STRING_OR_COMMENT = re.compile(
    r"""
      "{3} (?: [^"\\] | \\. | "(?!"") )*+ "{0,5}
    | '{3} (?: [^'] | '(?!'') )*+ '{0,5}
    | " (?: [^"\\\n] | \\. )*+ "?
    | ' [^'\n]*+ '?
    | \# [^\n]*+
    """,
    re.VERBOSE | re.DOTALL,
)
_DOTTED_KEY = re.compile(rf"(?: \. [ \t]*+ [\w-]++ [ \t]*+ ){{{limits.FILE_DEPTH}}}", re.VERBOSE)
_LONG_WORD = re.compile(rf"(?<![\w-]) [\w-]{{{limits.NAME + 1}}}", re.VERBOSE)


def check_text(text: str) -> None:
    """Before tomllib reads it: a dotted key costs it memory by the square of its length."""
    outline = _STRING_OR_COMMENT.sub("_", text)
    if _DOTTED_KEY.search(outline):
        raise Refusal(TOO_DEEP)
    if sum(map(outline.count, ".[{")) > limits.FILE_TABLES:
        raise Refusal(f"A file may hold at most {limits.FILE_TABLES:,} tables and lists.")
    if _LONG_WORD.search(outline):
        raise Refusal(f"A key or a number may be at most {limits.NAME} characters long.")


def check_values(value: object, depth: int = 0) -> None:
    """After tomllib has read it, and before anything else does."""
    if depth > limits.FILE_DEPTH:
        raise Refusal(TOO_DEEP)
    match value:
        case dict():
            for each in (*value, *value.values()):
                check_values(each, depth + 1)
        case list():
            for each in value:
                check_values(each, depth + 1)
        case str():
            check_accents(value)
