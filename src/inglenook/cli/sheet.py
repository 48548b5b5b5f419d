"""A sheet in the terminal. What is left empty for a pencil is left out."""

from rich.columns import Columns
from rich.console import Console, RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from inglenook.cli.output import plain
from inglenook.engine.paper import (
    SYMBOLS,
    Block,
    Grid,
    Lines,
    Listing,
    Paper,
    Scores,
    Track,
    Wording,
)
from inglenook.engine.story import Tone

_WIDTH = 88
_COLOURS = {"great": "bold green", "good": "green", "bad": "dim", "awful": "bold red"}
_ASCII: dict[Tone, str] = {"great": "*", "good": "+", "bad": "-", "awful": "x"}


def draw(paper: Paper) -> None:
    console = Console(highlight=False)
    console.width = min(console.width, _WIDTH)
    console.print(Text.assemble((plain(paper.name), "bold"), (f"  {paper.game}", "dim")))
    if paper.tagline:
        console.print(Text(plain(paper.tagline), "italic"))
    symbols = _ASCII if console.options.ascii_only else SYMBOLS
    for block in paper.blocks:
        if (body := _body(block, symbols)) is not None:
            console.print()
            if title := str(block.title):
                console.print(Rule(Text(title, "bold"), align="left", style="dim"))
            console.print(body)


def _body(block: Block, symbols: dict[Tone, str]) -> RenderableType | None:
    match block:
        case Lines():
            rows = [[_text(it.label, "dim"), _text(it.value)] for it in block.entries if it.value]
            return _table(rows) if rows else None
        case Scores():
            scores = [
                (each.label, plain(str(each.value)), plain(str(each.note)))
                for each in block.entries
            ]
            cells = [
                Text.assemble(f"{label}\n", (value, "bold"), (note and f"\n{note}", "dim"))
                for label, value, note in scores
            ]
            return Columns(cells, padding=(0, 3))
        case Listing():
            headings = [[_text(each, "dim") for each in block.columns]] * any(block.columns)
            rows = [[_text(cell) for cell in row] for row in block.rows]
            return _table(headings + rows) if rows else None
        case Grid():
            return _grid(block, symbols)
        case Track():
            return _text(block.remark)
        case _:
            return _text(block.text) if block.text else None


def _grid(block: Grid, symbols: dict[Tone, str]) -> Table:
    rows = [[Text(), Text(), Text("1 2 3 4 5 6", "dim"), Text()]]
    key = [Text(f"{symbols[tone]} {word}", _COLOURS[tone]) for tone, word in block.key.items()]
    for n, rank in enumerate(block.ranks):
        faces = Text(" ").join(Text(symbols[tone], _COLOURS[tone]) for tone in rank.faces)
        rows.append([_text(rank.talent, "bold"), _text(rank.aptitude), faces, *key[n : n + 1]])
    return _table(rows + [[Text()] * 3 + [each] for each in key[len(block.ranks) :]])


def _text(text: Wording, style: str = "") -> Text:
    return Text(plain(str(text)), style)


def _table(rows: list[list[Text]]) -> Table:
    table = Table.grid(padding=(0, 3))
    for _ in rows[0]:
        table.add_column(overflow="fold")
    for row in rows:
        table.add_row(*row)
    return table
