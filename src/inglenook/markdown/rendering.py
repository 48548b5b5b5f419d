"""Safe HTML. Only the caller's hooks can make it point at anything on this server."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from html import escape
from typing import TYPE_CHECKING

from inglenook.markdown.contents import Checkbox, begins_paragraph, boxes_in, formula_in
from inglenook.markdown.linking import Link, ordinary_link
from inglenook.markdown.parsing import Token, parsed
from inglenook.markdown.rolling import Rollable, rollables_in
from inglenook.messages import _

if TYPE_CHECKING:
    from markupsafe import Markup

Attributes = Mapping[str, str]

_WEB = re.compile(r"https?://|mailto:", re.IGNORECASE)
_OUTWARD = {"target": "_blank", "rel": "noopener noreferrer"}


def _nothing(*asked: object) -> None:
    return None


@dataclass(frozen=True)
class Hooks:
    """Each gives the attributes of an element, or None to leave that thing as plain reading."""

    link: Callable[[Link], Attributes | None] = _nothing
    picture: Callable[[Link], str | None] = _nothing
    """Gives the address of an embedded picture."""
    box: Callable[[int, Checkbox], Attributes | None] = _nothing
    rollable: Callable[[int, Rollable], Attributes | None] = _nothing
    dice: Callable[[str], Attributes | None] = _nothing
    paragraph: Callable[[int], Attributes | None] = _nothing
    """For a button after the paragraph, which tells it."""


def render(text: str, hooks: Hooks | None = None) -> "Markup":
    from markupsafe import Markup

    return Markup("".join(_Writer(parsed(text), hooks or Hooks()).blocks()))


def _tag(name: str, attributes: Attributes) -> str:
    written = "".join(f' {key}="{escape(value)}"' for key, value in attributes.items())
    return f"<{name}{written}>"


def _button(kind: str, attributes: Attributes, label: str) -> str:
    opening = _tag("button", {"type": "button", "class": kind, **attributes})
    return f"{opening}{escape(label)}</button>"


class _Writer:
    def __init__(self, tokens: list[Token], hooks: Hooks) -> None:
        self._tokens = tokens
        self._hooks = hooks
        self._before: defaultdict[int, str] = defaultdict(str)
        self._ends: list[str] = []
        self._add_boxes()
        self._add_rolls()

    def blocks(self) -> Iterator[str]:
        number, tell = 0, None
        for place, token in enumerate(self._tokens):
            if begins_paragraph(token):
                tell = self._hooks.paragraph(number)
                number += 1
                yield "" if tell is None else '<div class="tellable">'
            yield self._before.get(place, "") + self._block(place, token)
            if tell is not None and token.level == 0 and token.nesting <= 0:
                yield _button("tell", tell, str(_("Tell this"))) + "</div>"
                tell = None

    def _add_boxes(self) -> None:
        for number, (place, box) in enumerate(boxes_in(self._tokens)):
            given = self._hooks.box(number, box)
            tap = {"disabled": ""} if given is None else given
            state = {"checked": ""} if box.ticked else {}
            field = {"type": "checkbox", "aria-label": box.words, **state, **tap}
            self._before[place + 2] = _tag("input", field) + " "

    def _add_rolls(self) -> None:
        for number, (place, rollable) in enumerate(rollables_in(self._tokens)):
            if (tap := self._hooks.rollable(number, rollable)) is not None:
                label = _("Roll {dice}", dice=rollable.dice)
                self._before[place] = _button("rollable", tap, str(label))

    def _block(self, place: int, token: Token) -> str:
        if token.type == "inline":
            return "".join(map(self._inline, token.children or ()))
        if token.type == "fence":
            return f"<pre><code>{escape(token.content)}</code></pre>\n"
        if token.type == "hr":
            return "<hr>\n"
        if token.nesting < 0:
            return self._ends.pop()
        return self._open(*self._element(place, token))

    def _element(self, place: int, token: Token) -> tuple[str, str]:
        """How a block opens and how it ends."""
        name, attributes = token.tag, {}
        match token.type:
            case "paragraph_open" if token.hidden or not self._has_words(place):
                return "", ""
            case "table_open":
                return '<div class="table" tabindex="0"><table>', "</table></div>\n"
            case "blockquote_open" if token.meta:
                name = "details" if token.meta["fold"] else name
                attributes = {"class": "callout", "data-callout": token.meta["callout"]}
                attributes |= {"open": ""} if token.meta["fold"] == "+" else {}
            case "title_open":
                name = "summary" if self._tokens[place - 1].meta["fold"] else name
                attributes = {"class": "callout-title"}
            case "list_item_open":
                attributes = _item(token)
            case "th_open" | "td_open" if token.attrs:
                # The pages' security policy allows no style attribute.
                attributes = {"class": str(token.attrs["style"]).replace("text-align:", "align-")}
        return _tag(name, attributes), f"</{name}>\n"

    def _has_words(self, place: int) -> bool:
        return bool(self._tokens[place + 1].content) or place + 1 in self._before

    def _open(self, opening: str, end: str) -> str:
        self._ends.append(end)
        return opening

    def _inline(self, token: Token) -> str:
        match token.type:
            case "softbreak" | "hardbreak":
                return "<br>"
            case "code_inline":
                return self._code(token.content)
            case "wikilink":
                return self._linked(token.meta["link"])
            case "image":
                return self._image(str(token.attrs["src"]), token.content)
            case "link_open":
                return self._open(*self._anchor(str(token.attrs["href"])))
        if token.nesting > 0:
            return self._open(f"<{token.tag}>", f"</{token.tag}>")
        return self._ends.pop() if token.nesting else escape(token.content, quote=False)

    def _code(self, code: str) -> str:
        formula = formula_in(code)
        if formula and (tap := self._hooks.dice(formula)) is not None:
            return _button("dice", tap, formula)
        return f"<code>{escape(code)}</code>"

    def _anchor(self, address: str) -> tuple[str, str]:
        if _WEB.match(address):
            return _tag("a", {"href": address, **_OUTWARD}), "</a>"
        return self._to_page(ordinary_link(address, "", embed=False))

    def _to_page(self, link: Link | None) -> tuple[str, str]:
        attributes = self._hooks.link(link) if link and link.target else None
        return ("", "") if attributes is None else (_tag("a", attributes), "</a>")

    def _image(self, address: str, label: str) -> str:
        if link := ordinary_link(address, label, embed=True):
            return self._linked(link)
        # A picture on another site is never fetched. It is a link to follow.
        return escape(label or address).join(self._anchor(address))

    def _linked(self, link: Link) -> str:
        if link.is_picture and (address := self._hooks.picture(link)):
            width = {"width": link.width} if link.width else {}
            return _tag("img", {"src": address, "alt": link.words, "loading": "lazy", **width})
        return escape(link.words, quote=False).join(self._to_page(link))


def _item(token: Token) -> dict[str, str]:
    """An item keeps the number that it was written with."""
    attributes = {"value": token.info} if token.info else {}
    if "checked" in token.meta:
        attributes["class"] = "box ticked" if token.meta["checked"] else "box"
    return attributes
