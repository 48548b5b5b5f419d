"""Comments are never told. They are cut out before parsing, since one may span several blocks."""

import re
from collections.abc import Iterator

CODE = (
    r"^[ \t>]*+(?P<fence>`{3,}+(?![^\n]*`)|~{3,}+)(?s:.*?)(?:^[ \t>]*+(?P=fence)[`~]*+|\Z)"
    r"|(?<![`\\])(?P<ticks>`{1,3}+)(?!`)[^`\n]++(?P=ticks)"
)
# One that is left open hides the rest of the text.
COMMENT = r"%%(?s:.*?)(?:%%|\Z)|<!--(?s:.*?)(?:-->|\Z)"

_CODE_OR_COMMENT = re.compile(rf"(?P<code>{CODE})|{COMMENT}", re.MULTILINE)
_CLOSED = re.compile(r"%%.*?%%", re.DOTALL)


def comments(text: str) -> Iterator[tuple[int, int]]:
    """Where each starts and ends. In code a lone mark opens nothing, as in `d%%`."""
    if "%%" not in text and "<!--" not in text:
        return
    for found in _CODE_OR_COMMENT.finditer(text):
        if found["code"]:
            yield from (closed.span() for closed in _CLOSED.finditer(text, *found.span()))
        else:
            yield found.span()


def without_comments(text: str) -> str:
    kept, place = [], 0
    for start, end in comments(text):
        kept.append(text[place:start])
        place = end
    return "".join(kept) + text[place:]


def place_with_comments(text: str, place: int) -> int:
    """Where in the text the character is that has this place once the comments are cut out."""
    for start, end in comments(text):
        if start > place:
            break
        place += end - start
    return place
