"""`inglenook sheet`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from inglenook.cli.output import AsJson, say_json, tell
from inglenook.errors import InglenookError
from inglenook.messages import verbatim

Rules = Annotated[
    Path | None, typer.Option(metavar="FILE", help="House rules, in place of the defaults.")
]
CharacterFile = Annotated[Path | None, typer.Argument(metavar="FILE", help="A character, in TOML.")]
Pdf = Annotated[Path | None, typer.Option(metavar="OUT", help="Write the sheet as a PDF.")]
Size = Annotated[
    Literal["a4", "letter"], typer.Option("--paper", case_sensitive=False, help="The PDF's size.")
]
Blank = Annotated[
    str | None,
    typer.Option(metavar="GAME", help="With --pdf and no FILE: a sheet to fill in."),
]
Foe = Annotated[bool, typer.Option("--foe", help="Check it as a foe, not as one of the party.")]


def sheet(
    file: CharacterFile = None,
    rules: Rules = None,
    foe: Foe = False,
    pdf: Pdf = None,
    size: Size = "a4",
    blank: Blank = None,
    as_json: AsJson = False,
) -> None:
    """Check and show a character, or print a sheet."""
    from inglenook.cli.sheet import draw
    from inglenook.library.characters import blank_sheet, load_character

    if blank and pdf and not (file or as_json):
        return _save(pdf, blank_sheet(blank, size, rules=rules))
    if blank or not file:
        raise InglenookError(
            verbatim("Give a character’s FILE, or else just --blank GAME and --pdf OUT.")
        )
    character = load_character(file, rules=rules, foe=foe)
    if pdf:
        from inglenook.sheets import lettering

        _save(pdf, character.pdf(size))
        if lettering.is_short_of_letters(character.paper):
            tell(lettering.UNPRINTED.english)
    if as_json:
        say_json({"game": character.game, **character.facts, "objections": character.objections})
    elif not pdf:
        draw(character.paper)
    if character.objections:
        broken = "".join(f"\n  {each}" for each in character.objections)
        raise InglenookError(
            verbatim(
                f"{file}: {character.name} breaks the rules, and can join a table only if the GM "
                f"allows it:{broken}"
            )
        )


def _save(path: Path, pdf: bytes) -> None:
    """An earlier PDF is replaced; anything else of that name may be the character itself."""
    if path.is_file() and path.stat().st_size:
        with path.open("rb") as earlier:
            if earlier.read(5) != b"%PDF-":
                raise InglenookError(
                    verbatim(f"{path} exists, and is no PDF. Choose another name.")
                )
    path.write_bytes(pdf)
    tell(f"Wrote {path}.")
