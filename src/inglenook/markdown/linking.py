"""Links, found in the source: the parser keeps no places, and a whole vault is read at once."""

import re
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import quote, unquote

from inglenook.markdown.comments import CODE, without_comments

PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".heic", ".heif", ".bmp")
WIKILINK = r"(?P<embed>!?)\[\[(?P<inside>(?:[^\[\]\n]|\[[^\[\]\n]*+\])++)\]\]"

ORDINARY = (
    r"(?P<image>!?)\[(?P<label>(?:[^\[\]]|\[[^\[\]]*+\])*+)\]\(\s*+"
    r"(?:<(?P<bracketed>[^<>\n]*+)>|(?P<address>(?:[^\s()]|\([^\s()]*+\))*+))"
    r"""(?:\s++(?:"[^"\n]*+"|'[^'\n]*+'))?\s*+\)"""
)
_LINK = re.compile(rf"{CODE}|\\[\\\[]|{WIKILINK}|{ORDINARY}", re.MULTILINE)
_ELSEWHERE = re.compile(r"[a-z][a-z0-9+.-]*:|//", re.IGNORECASE)
_SIZE = re.compile(r"(?:^|\\?\|)\s*(\d{1,4})(?:x\d{1,4})?$")
_NOT_IN_WIKILINKS = re.compile(r"[\[\]|#`\\]|%%")


class Link(NamedTuple):
    target: str
    """As written, without `.md`: "Page", "../folder/Page" or "map.png"."""
    words: str
    heading: str = ""
    embed: bool = False
    width: str = ""

    @property
    def name(self) -> str:
        return self.target.rpartition("/")[2]

    @property
    def is_picture(self) -> bool:
        return self.embed and self.target.lower().endswith(PICTURE_ENDINGS)


def links(text: str) -> list[Link]:
    """To pages and pictures, in order. Those in code, in comments or to other sites are not."""
    if "[" not in text:
        return []
    found = map(_read, _LINK.finditer(without_comments(text)))
    return [link for link in found if link and link.target]


def relinked(text: str, target_of: Callable[[Link], str | None]) -> str:
    """Point links elsewhere and keep their words. Those that get no target stay as they are."""

    def rewrite(link: Link, bar: str) -> str | None:
        target = target_of(link) if link.target else None
        return None if target in (None, link.target) else _written(link, str(target), bar)

    return _rewritten(text, rewrite)


def told(text: str, known_as: Callable[[Link], Link | str | None]) -> str:
    """The text for a player. A link leads to the name that they know, or is its words alone.

    `known_as` gives that name, or a whole link if its words are to change too.
    """

    def rewrite(link: Link, bar: str) -> str:
        known = known_as(link) if link.target else None
        shown = known if isinstance(known, Link) else link._replace(target=known or "")
        return (
            _written(shown._replace(heading=""), shown.target, bar) if shown.target else shown.words
        )

    return _rewritten(without_comments(text), rewrite)


def words(text: str) -> str:
    """What a search may find: no comment, and of a link only its words. Other marks stay."""
    return told(without_pictures(text), lambda link: None)


def without_pictures(text: str) -> str:
    """A caption stays. A file's name is no part of the text, and a player's is only an id."""

    def rewrite(link: Link, _bar: str) -> str | None:
        is_bare = link.is_picture and link.words == link.target.rpartition("/")[2]
        return "" if is_bare else None

    return _rewritten(text, rewrite) if "![" in text else text


def wikilink(inside: str, embed: bool) -> Link:
    address, _, label = inside.replace("\\|", "|").partition("|")
    target, _, heading = address.partition("#")
    return _link(target, heading, label, embed)


def ordinary_link(address: str, label: str, embed: bool) -> Link | None:
    """None if it leads to another site."""
    if _ELSEWHERE.match(address):
        return None
    target, _, heading = address.partition("#")
    return _link(unquote(target), unquote(heading), label, embed)


def _link(target: str, heading: str, label: str, embed: bool) -> Link:
    target, label, width = target.strip(), label.strip(), ""
    if target.lower().endswith(".md"):
        target = target[:-3]
    if embed and (size := _SIZE.search(label)):
        label, width = label[: size.start()], size[1]
    # A folder or a heading may give a secret away, so the name stands alone.
    shown = label or target.rpartition("/")[2] or heading
    return Link(target, shown, heading.strip(), embed, width)


def _read(found: re.Match[str]) -> Link | None:
    if found["inside"]:
        return wikilink(found["inside"], bool(found["embed"]))
    if found["label"] is None:
        return None
    address = found["bracketed"] or found["address"] or ""
    return ordinary_link(address, found["label"], bool(found["image"]))


def _rewritten(text: str, rewrite: Callable[[Link, str], str | None]) -> str:
    line_end, bar = -1, "|"

    def replace(found: re.Match[str]) -> str:
        nonlocal line_end, bar
        if not (link := _read(found)):
            return found[0]
        if found.start() > line_end:
            line_start = text.rfind("\n", 0, found.start()) + 1
            line_end = text.find("\n", found.start()) % (len(text) + 1)
            in_table = "|" in _LINK.sub("", text[line_start:line_end])
            bar = "\\|" if in_table else "|"
        written = rewrite(link, bar)
        return found[0] if written is None else written

    return _LINK.sub(replace, text) if "[" in text else text


def _written(link: Link, target: str, bar: str) -> str:
    mark = "!" if link.embed else ""
    heading = f"#{link.heading}" if link.heading else ""
    width = [link.width] if link.width else []
    if _NOT_IN_WIKILINKS.search(target) or "\n" in link.words:
        ending = "" if link.is_picture else ".md"
        address = quote(target) + ending + quote(heading, safe="#")
        return f"{mark}[{bar.join([link.words, *width])}]({address})"
    label = [] if link.words == target.rpartition("/")[2] else [link.words]
    return f"{mark}[[{bar.join([target + heading, *label, *width])}]]"
