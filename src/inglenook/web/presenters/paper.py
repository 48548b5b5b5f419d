"""A paper sheet, for the print view."""

from typing import NamedTuple

from inglenook.engine.paper import Block, Listing, Paper, Prose, Wording


class PrintedRow(NamedTuple):
    cells: list[tuple[int, Wording]]
    """Each after its share of the width."""
    spare: bool


def blocks_of(paper: Paper) -> list[tuple[str, Block]]:
    """Each after its kind. Prose that nobody has written is left out."""
    written = [each for each in paper.blocks if not isinstance(each, Prose) or each.text]
    return [(type(each).__name__.lower(), each) for each in written]


def listing_rows(listing: Listing) -> list[PrintedRow]:
    return [
        PrintedRow(list(zip(listing.columns.values(), cells, strict=False)), spare)
        for spare, rows in ((False, listing.rows), (True, listing.spare))
        for cells in rows
    ]
