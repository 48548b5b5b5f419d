"""A sheet as a PDF. Nothing is ever cut off: text wraps, and flows on to further pages."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, zip_longest
from typing import NamedTuple, TypeVar

from inglenook.engine.paper import (
    Block,
    Grid,
    Lines,
    Listing,
    Paper,
    Prose,
    Scores,
    Size,
    Track,
    Wording,
)
from inglenook.engine.story import Tone
from inglenook.engine.words import match
from inglenook.messages import _
from inglenook.sheets import lettering
from inglenook.sheets.lettering import (
    ACCENT,
    HEADING,
    INK,
    LABEL,
    LINE,
    NAME,
    NOTE,
    SCORE,
    SOFT,
    TAGLINE,
    TEXT,
    WASH,
    WHITE,
    Style,
    wrapped,
)
from inglenook.sheets.pen import SIZES, Pen

T = TypeVar("T")

GAP, LEADING, PORTRAIT, SMALLEST = 12, 12.5, 72, 6
TONES: dict[Tone, tuple[str, str]] = {
    "great": ("#1b6a40", WHITE),
    "good": ("#d0e7d7", "#17482e"),
    "bad": ("#f3ece0", SOFT),
    "awful": ("#9c2a2e", WHITE),
}


def printed(paper: Paper, size: Size = "a4") -> bytes:
    lettering.load_fonts()
    pen = Pen(paper, match(size, SIZES, _("There is no paper size called “{name}”.")))
    _head(pen, paper)
    if lettering.is_short_of_letters(paper):
        _flow(pen, lettering.UNPRINTED, NOTE._replace(colour=ACCENT))
    for block in paper.blocks:
        _block(pen, block)
    return pen.finish()


def _head(pen: Pen, paper: Paper) -> None:
    if paper.portrait:
        pen.picture(pen.left, PORTRAIT, paper.portrait)
    else:
        pen.box(pen.left, 0, (PORTRAIT, PORTRAIT), WASH, LINE)
        pen.text(
            pen.left + PORTRAIT / 2, PORTRAIT - 7, _capitals(_("Portrait")), LABEL, centred=True
        )
    x, width, bottom = pen.left + PORTRAIT + 16, pen.width - PORTRAIT - 16, pen.y - PORTRAIT
    pen.text(x, 8, paper.game.upper(), HEADING)
    pen.y -= 12
    if pen.blank:
        for drop, height, label in ((2, 30, _("Name")), (42, 16, _("In a few words"))):
            pen.field(x + 44, drop, (width - 44, height), label, 0.66 * height)
            pen.text(x, drop + height - 3, _capitals(label), LABEL)
            pen.rule(x, drop + height + 1, width)
    name = NAME if len(wrapped(paper.name, NAME, width)) == 1 else NAME._replace(size=14)
    for text, style in ((paper.name, name), (paper.tagline, TAGLINE)):
        for line in wrapped(text, style, width):
            pen.text(x, style.size * 1.05, line, style)
            pen.y -= style.size * 1.35
    pen.y = min(pen.y, bottom) - 4


def _block(pen: Pen, block: Block) -> None:
    match block:
        case Lines():
            _lines(pen, block)
        case Scores():
            _scores(pen, block)
        case Listing():
            _listing(pen, block)
        case Grid():
            _grid(pen, block)
        case Track():
            _track(pen, block)
        case Prose():
            _prose(pen, block)


def _capitals(words: Wording) -> str:
    return str(words).upper()


def _title(pen: Pen, block: Block, keep: float) -> None:
    """It stays on one page with the first `keep` points of what it heads."""
    pen.y -= 9
    pen.room(keep + 13)
    if block.title:
        words, remark = str(block.title), str(block.remark)
        pen.text(pen.left, 7, words.upper(), HEADING)
        used = HEADING.width(words.upper()) + 6
        pen.text(pen.left + used, 7, remark, NOTE)
        used += NOTE.width(remark) + 6 * bool(remark)
        pen.rule(pen.left + used, 4.5, pen.width - used, ACCENT)
        pen.y -= 13


class _Cell(NamedTuple):
    x: float
    width: float
    text: Wording
    label: Wording
    style: Style = TEXT


def _row(pen: Pen, cells: Sequence[_Cell], rules: Sequence[tuple[float, float]]) -> None:
    """Cells side by side, a line at a time so that a long one can cross pages."""
    columns = [wrapped(cell.text, cell.style, cell.width) for cell in cells]
    pen.room(LEADING * min(max(map(len, columns)), 3) + 3)
    for cell in cells:
        if not cell.text:
            pen.field(cell.x, 0.5, (cell.width, LEADING + 2), cell.label, 9)
    for lines in zip_longest(*columns, fillvalue=""):
        pen.room(LEADING + 3)
        for cell, line in zip(cells, lines, strict=True):
            pen.text(cell.x, 11, line, cell.style)
        pen.y -= LEADING
    for x, width in rules:
        pen.rule(x, 3, width)
    pen.y -= 3


def _columns(pen: Pen, across: int, gap: float = GAP) -> list[tuple[float, float]]:
    width = (pen.width + gap) / across - gap
    return [(pen.left + n * (width + gap), width) for n in range(across)]


def _batches(things: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (things[start : start + size] for start in range(0, len(things), size))


def _lines(pen: Pen, block: Lines) -> None:
    _title(pen, block, 54)
    columns = _columns(pen, block.across)
    for entries in _batches(block.entries, block.across):
        pen.room(52)
        cells = [_Cell(*at, it.value, it.label) for at, it in zip(columns, entries, strict=False)]
        for cell in cells:
            pen.text(cell.x, 7, _capitals(cell.label), LABEL)
        pen.y -= 8
        _row(pen, cells, columns)
        pen.y -= 2


def _scores(pen: Pen, block: Scores) -> None:
    columns = _columns(pen, len(block.entries), gap=6)
    notes = [wrapped(each.note, NOTE, columns[0][1] - 6) for each in block.entries]
    height = 37 + 9 * max(map(len, notes))
    _title(pen, block, height)
    for (x, width), entry, note in zip(columns, block.entries, notes, strict=True):
        pen.box(x, 0, (width, height), WASH, LINE)
        pen.text(x + width / 2, 11, _capitals(entry.label), LABEL, centred=True)
        fits = SCORE if SCORE.width(entry.value) < width - 8 else TEXT
        pen.text(x + width / 2, 30, entry.value, fits, centred=True)
        pen.field(x + 8, 13, (width - 16, 21), entry.label, 15)
        for n, line in enumerate(note):
            pen.text(x + width / 2, 41 + 9 * n, line, NOTE, centred=True)
    pen.y -= height


def _listing(pen: Pen, block: Listing) -> None:
    _title(pen, block, 52)
    columns, rows = _columns(pen, block.across), [*block.rows, *block.spare]
    unit = columns[0][1] / sum(block.columns.values())
    starts = accumulate(block.columns.values(), initial=0)
    places = [
        (start * unit, share * unit - 4, heading)
        for start, (heading, share) in zip(starts, block.columns.items(), strict=False)
    ]
    if any(block.columns):
        for x, _width in columns:
            for offset, _width, heading in places:
                pen.text(x + offset, 6, _capitals(heading), LABEL)
        pen.y -= 7
    depth = -(-len(rows) // block.across)  # it reads down each column, and then across
    for first in range(depth):
        cells = []
        for (x, _width), n in zip(columns, range(first, len(rows), depth), strict=False):
            style = TEXT if n < len(block.rows) or pen.blank else TEXT._replace(colour=SOFT)
            for (offset, width, heading), text in zip(places, rows[n], strict=True):
                label = rows[n][0] or heading or block.title
                cells.append(_Cell(x + offset, width, text, label, _fitted(style, text, width)))
        _row(pen, cells, columns)


def _fitted(style: Style, text: Wording, width: float) -> Style:
    """Smaller letters, where they save a long word from being broken."""
    longest = max(map(style.width, str(text).split()), default=0) + 1
    size = style.size * width / longest
    return style._replace(size=size) if SMALLEST <= size < style.size else style


def _grid(pen: Pen, block: Grid) -> None:
    _title(pen, block, 21 * len(block.ranks) + 16)
    faces = pen.left + pen.width - 6 * 31 + 3
    for rank in block.ranks:
        pen.text(pen.left, 13, _capitals(rank.aptitude), LABEL)
        pen.text(pen.left + 68, 14, rank.talent, TEXT._replace(size=11))
        pen.text(pen.left + 140, 13.5, rank.note, NOTE)
        pen.field(pen.left + 66, 2, (faces - pen.left - 76, 17), rank.aptitude, 11)
        for n, tone in enumerate(rank.faces):
            fill, ink = TONES[tone]
            pen.box(faces + 31 * n, 2, (28, 17), fill, fill)
            pen.text(faces + 31 * n + 5, 13.3, str(n + 1), HEADING._replace(colour=ink))
            pen.symbol(faces + 31 * n + 19, 10.5, tone, ink)
        pen.rule(pen.left, 20, faces - pen.left - 8)
        pen.y -= 21
    x = pen.left + pen.width + 14 - sum(NOTE.width(each) + 21 for each in block.key.values())
    for tone, outcome in block.key.items():
        pen.symbol(x, 7, tone, INK)
        pen.text(x + 7, 9.5, outcome, NOTE)
        x += NOTE.width(outcome) + 21
    pen.y -= 9


def _track(pen: Pen, block: Track) -> None:
    across = min(max(len(block.boxes), 20), 30)
    _title(pen, block, 28)
    columns = _columns(pen, across, gap=3)
    for boxes in _batches(block.boxes, across):
        pen.room(28)
        for (x, width), box in zip(columns, boxes, strict=False):
            fill = ACCENT if box.marked else WASH if box.word else WHITE
            pen.box(x, 0, (width, 17), fill, ACCENT if box.word or box.marked else LINE)
            style = LABEL._replace(colour=WHITE) if box.marked else LABEL
            pen.text(x + width / 2, 10.7, box.label, style, centred=True)
            pen.text(x + width / 2, 25, box.word, NOTE._replace(colour=ACCENT), centred=True)
            pen.tick(x + (width - 15) / 2, 1, 15, f"{block.title} {box.label}")
        pen.y -= 26 if any(box.word for box in boxes) else 20


def _prose(pen: Pen, block: Prose) -> None:
    if block.text:
        _title(pen, block, 2 * LEADING)
        _flow(pen, block.text, TEXT)
        return
    lines = block.lines if pen.blank else 2
    _title(pen, block, 16 * lines)
    if pen.blank:  # typed lines would not sit on ruled ones
        pen.box(pen.left, 0, (pen.width, 16 * lines), WHITE, LINE)
        pen.field(pen.left + 3, 2, (pen.width - 6, 16 * lines - 4), block.title)
    else:
        for n in range(1, lines + 1):
            pen.rule(pen.left, 16 * n, pen.width)
    pen.y -= 16 * lines


def _flow(pen: Pen, text: Wording, style: Style) -> None:
    for line in wrapped(text, style, pen.width):
        pen.room(style.size * 1.4)
        pen.text(pen.left, style.size * 1.1, line, style)
        pen.y -= style.size * (1.4 if line else 0.6)
