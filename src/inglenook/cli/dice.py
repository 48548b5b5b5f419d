"""`inglenook roll` and `inglenook odds`."""

import re
from typing import Annotated

import typer

from inglenook.cli.output import AsJson, Seed, say, say_json
from inglenook.dice.sources import DiceError, Die
from inglenook.library import dice as library
from inglenook.messages import verbatim

# Lets -d4+3 through as dice. These commands can have no one-letter options: -h would eat a kh.
LEADING_MINUS = {"ignore_unknown_options": True}

Formula = Annotated[
    list[str], typer.Argument(metavar="DICE", help="Such as open+5, 2d6+3, 4d6kh3 or 3d10!.")
]
Faces = Annotated[
    str | None,
    typer.Option(metavar="10,1,8", help="Read dice thrown by hand. Fudge dice are +, 0 and -."),
]
AtLeast = Annotated[int | None, typer.Option(metavar="N", help="Give the chance of N or more.")]


def roll(dice: Formula, faces: Faces = None, seed: Seed = None, as_json: AsJson = False) -> None:
    """Roll dice, or read dice thrown by hand."""
    result = library.roll(_formula(dice), faces=None if faces is None else _faces(faces), seed=seed)
    if as_json:
        say_json(
            {
                "total": result.total,
                "faces": result.faces,
                "read_as": result.read_as,
                "comment": result.comment,
            }
        )
    else:
        thrown = f"  [{', '.join(map(_shown, result.dice))}]" if result.dice else ""
        comment = f"  # {result.comment}" if result.comment else ""
        say(f"{result.read_as}{thrown}  = {result.total}{comment}")


def odds(dice: Formula, at_least: AtLeast = None, as_json: AsJson = False) -> None:
    """Chart the exact chances of a roll."""
    from inglenook.dice.odds import odds

    result = odds(_formula(dice))
    if as_json:
        say_json(
            {
                "mean": result.mean,
                "chances": result.chances,
                "at_least": None if at_least is None else result.at_least(at_least),
                "read_as": result.read_as,
                "comment": result.comment,
            }
        )
    else:
        from inglenook.cli.chart import draw

        draw(result, at_least)


def _formula(words: list[str]) -> str:
    """The formula that the shell cut into words. A mistyped option arrives among them too."""
    for word in words:
        if option := re.match(r"--[a-z][\w-]*", word):
            raise DiceError(verbatim(f"No such option: {option[0]}"))
    return " ".join(words)


def _faces(text: str) -> list[int]:
    faces = []
    for word in text.replace(",", " ").replace("−", "-").split():
        if not re.fullmatch(r"[+-]|[+-]?\d{1,9}", word):
            raise DiceError(
                verbatim(f"“{word[:20]}” is not a face. Give faces like this: --faces 10,1,8")
            )
        faces.append(int(f"{word}1" if word in "+-" else word))
    return faces


def _shown(die: Die) -> str:
    return {"": "{}", "again": "{}!", "dropped": "({})"}[die.mark].format(die.label)
