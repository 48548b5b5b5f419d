"""A text without its marks, for the story, lists and the terminal."""

from collections.abc import Iterable

from inglenook.markdown.linking import without_pictures, words
from inglenook.markdown.parsing import Token, parsed

_ENOUGH = 20  # times an opening's length, in characters of the source


def plain(text: str, after_title: str = "\n") -> str:
    """Lines and paragraphs stay apart, and lists keep their bullets, numbers and boxes."""
    tokens = parsed(without_pictures(text))
    pieces = "".join(_piece(each, after_title) for each in tokens).replace(" · \n", "\n")
    return "\n\n".join(filter(None, (each.strip("\n") for each in pieces.split("\n\n"))))


def opening(text: str, most: int = 200) -> str:
    """The first words on one line, in at most so many characters."""
    # Links go first, since one that was cut in two would show its target.
    start = words(text).lstrip()[: most * _ENOUGH]
    line = " ".join(plain(start, after_title=" · ").split())
    if len(line) <= most:
        return line
    return (line[:most].rpartition(" ")[0] or line[: most - 1]) + "…"


def words_in(tokens: Iterable[Token]) -> str:
    """On one line."""
    return " ".join(" ".join(_inline(each) for each in tokens if each.type == "inline").split())


def _inline(token: Token) -> str:
    if token.type in ("softbreak", "hardbreak"):
        return "\n"
    return token.content if token.children is None else "".join(map(_inline, token.children))


def _piece(token: Token, after_title: str) -> str:
    match token.type:
        case "inline":
            return _inline(token)
        case "fence":
            return token.content + "\n"
        case "list_item_open":
            return _bullet(token)
        case "th_close" | "td_close":
            return " · "
        case "title_close":
            return after_title
        case "tr_close":
            return "\n"
        case "paragraph_close" | "heading_close":
            return "\n" if token.hidden else "\n\n"
        case "table_close" | "bullet_list_close" | "ordered_list_close" if token.level == 0:
            return "\n"
    return ""


def _bullet(item: Token) -> str:
    if "checked" in item.meta:
        return "☑ " if item.meta["checked"] else "☐ "
    return f"{item.info}{item.markup} "
