"""What no file needs, and would be costly to read."""

import re

from inglenook import limits
from inglenook.engine.refusals import Refusal
from inglenook.engine.words import normalized
from inglenook.messages import _

TOO_DEEP = _("A file may nest its tables and lists at most {most} deep.", most=limits.FILE_DEPTH)

# A string that is never closed matches too, so that no part of a file is searched twice.
STRING_OR_COMMENT = re.compile(
    r"""
      "{3} (?: [^"\\]++ | \\. | "(?!"") )*+ "{0,5}
    | '{3} (?: [^']++ | '(?!'') )*+ '{0,5}
    | " (?: [^"\\\n]++ | \\. )*+ "?
    | ' [^'\n]*+ '?
    | \# [^\n]*+
    """,
    re.VERBOSE | re.DOTALL,
)
_DOTTED_KEY = re.compile(rf"(?: \. [ \t]*+ [\w-]++ [ \t]*+ ){{{limits.FILE_DEPTH}}}", re.VERBOSE)
_LONG_WORD = re.compile(rf"(?<![\w-]) [\w-]{{{limits.NAME + 1}}}", re.VERBOSE)


def check_text(text: str) -> None:
    """Check a file before tomllib, whose memory grows by the square of a dotted key's length."""
    outline = STRING_OR_COMMENT.sub("_", text, count=limits.FILE_OUTLINE + 1)
    check_outline(len(outline))
    if _DOTTED_KEY.search(outline):
        raise Refusal(TOO_DEEP)
    if sum(map(outline.count, ".[{")) > limits.FILE_TABLES:
        raise Refusal(
            _("A file may hold at most {most:,} tables and lists.", most=limits.FILE_TABLES)
        )
    if _LONG_WORD.search(outline):
        raise Refusal(
            _("A key or a number may be at most {most} characters long.", most=limits.NAME)
        )


def check_outline(length: int) -> None:
    """Keys and numbers take much longer to read than text does."""
    if length > limits.FILE_OUTLINE:
        raise Refusal(
            _(
                "Besides its quoted text, a file or a scene may hold at most {size} MB.",
                size=limits.FILE_OUTLINE // limits.MB,
            )
        )


def check_values(value: object, depth: int = 0) -> None:
    """Check what tomllib has read, before anything else reads it."""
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
            normalized("NFC", value)  # it refuses just the piles of accents that a table does
