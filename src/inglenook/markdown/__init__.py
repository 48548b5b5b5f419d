"""Markdown as Obsidian writes it: what a text holds, what may be told of it, and how it looks.

Everything here is a function of a text. Boxes, rollables and paragraphs are numbered from 0.
"""

from inglenook.markdown.comments import without_comments
from inglenook.markdown.contents import Checkbox, boxes, paragraphs, ticked, unticked
from inglenook.markdown.linking import Link, links, relinked, told, words
from inglenook.markdown.plain_text import opening, plain
from inglenook.markdown.rendering import Attributes, Hooks, render
from inglenook.markdown.rolling import Rollable, RollableRow, rollables

__all__ = [
    "Attributes",
    "Checkbox",
    "Hooks",
    "Link",
    "Rollable",
    "RollableRow",
    "boxes",
    "links",
    "opening",
    "paragraphs",
    "plain",
    "relinked",
    "render",
    "rollables",
    "ticked",
    "told",
    "unticked",
    "without_comments",
    "words",
]
