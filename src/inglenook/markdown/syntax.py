"""The parser: markdown-it, with small rules for what Obsidian adds."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, table
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline, image, link
from markdown_it.rules_inline.state_inline import Delimiter
from markdown_it.token import Token
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

from inglenook.markdown.linking import ORDINARY, WIKILINK, wikilink

_WIKILINK = re.compile(WIKILINK)
_ORDINARY = re.compile(ORDINARY)
_CALLOUT = re.compile(r"\[!([\w-]+)(?:\|[^\]\n]*)?\]([+-]?)[ \t]*(.*)\n?")
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_TIMES = re.compile(r"(?<=[\w)])\*(?=\d)")
_SPARE_TOKENS = 10_000


def _wikilink(state: StateInline, silent: bool) -> bool:
    found = _WIKILINK.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        read = wikilink(found["inside"], bool(found["embed"]))
        token = state.push("wikilink", "", 0)
        token.content, token.meta = read.words, {"link": read}
    state.pos = found.end()
    return True


def _ordinary_link(state: StateInline, silent: bool) -> bool:
    """Only what `linking` finds is shown as a link. That also keeps a heap of brackets cheap."""
    found = _ORDINARY.match(state.src, state.pos, state.posMax)
    return found is not None and (image if found["image"] else link)(state, silent)


def _line_break(state: StateInline, silent: bool) -> bool:
    """`<br>` is the only way to break a line in a table. All other HTML stays text."""
    found = _BREAK.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        state.push("hardbreak", "br", 0)
    state.pos = found.end()
    return True


def _times(state: StateInline, silent: bool) -> bool:
    """The star in 2d6*10 is no emphasis."""
    if not _TIMES.match(state.src, state.pos, state.posMax):
        return False
    if not silent:
        state.append_pending("*")
    state.pos += 1
    return True


def _highlight_mark(state: StateInline, silent: bool) -> bool:
    if silent or not state.src.startswith("==", state.pos):
        return False
    run = state.scanDelims(state.pos, True)
    state.push("text", "", 0).content = "=" * run.length
    if run.length == 2:
        place = len(state.tokens) - 1
        state.delimiters.append(Delimiter(ord("="), 0, place, -1, run.can_open, run.can_close))
    state.pos += run.length
    return True


def _highlights(state: StateInline) -> None:
    within_links = [meta["delimiters"] for meta in state.tokens_meta if meta]
    for marks in (state.delimiters, *within_links):
        for mark in marks:
            if mark.marker == ord("=") and mark.end >= 0:
                state.tokens[mark.token] = Token("mark_open", "mark", 1)
                state.tokens[marks[mark.end].token] = Token("mark_close", "mark", -1)


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Short rows are filled up with cells, so a small text could make millions of them."""
    has_room = len(state.tokens) < len(state.src) + _SPARE_TOKENS
    return has_room and table(state, start, end, silent)


def _callouts(state: StateCore) -> None:
    """Mark each quote that begins with `[!kind]`, and set its first line apart as its title."""
    tokens: list[Token] = []
    for token in state.tokens:
        opens_quote = [each.type for each in tokens[-2:]] == ["blockquote_open", "paragraph_open"]
        if opens_quote and (found := _CALLOUT.match(token.content)):
            kind, fold, title = found.groups()
            tokens[-2].meta = {"callout": kind.lower(), "fold": fold, "title": title}
            tokens[-1:-1] = _title(title or kind.capitalize(), token.level - 1)
            token.content = token.content[found.end() :]
        tokens.append(token)
    state.tokens[:] = tokens


def _title(title: str, level: int) -> list[Token]:
    return [
        Token("title_open", "p", 1, level=level, block=True),
        Token("inline", "", 0, level=level + 1, content=title, children=[]),
        Token("title_close", "p", -1, level=level, block=True),
    ]


def _parser() -> MarkdownIt:
    parser = MarkdownIt("js-default", {"breaks": True, "tasklists": True, "maxNesting": 40})
    # An indented line is prose, and "[Guard]: Halt!" is speech.
    parser.disable(["code", "reference"])
    parser.use(gfm_autolink_plugin)
    parser.block.ruler.at("table", _table, {"alt": ["paragraph"]})
    parser.core.ruler.after("block", "callouts", _callouts)
    parser.inline.ruler.at("link", _ordinary_link)
    parser.inline.ruler.disable("image")
    parser.inline.ruler.before("link", "wikilink", _wikilink)
    parser.inline.ruler.before("autolink", "line_break", _line_break)
    parser.inline.ruler.before("emphasis", "times", _times)
    parser.inline.ruler.before("emphasis", "highlight", _highlight_mark)
    parser.inline.ruler2.before("emphasis", "highlight", _highlights)
    return parser


WHOLE = _parser()
BLOCKS = _parser().disable(["inline", "text_join"])
