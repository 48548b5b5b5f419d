"""Talents, Aptitudes and the four outcomes of a roll."""

from typing import Annotated, Literal, get_args

from inglenook.engine.model import one_of

TALENTS = ("Finesse", "Fingercraft", "Force", "Mindcraft", "Nature", "Range", "Speechcraft")
APTITUDES = (
    "Trained Expert",
    "Trained Adept",
    "Trained Basic",
    "Neutral",
    "Poor",
    "Inept",
    "Dangerous",
)

Outcome = Literal["Epic Win", "Win", "Fail", "Epic Fail"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)

Talent = Annotated[str, one_of(TALENTS, "Talent")]


def read_face(row: list[Outcome], face: int, *, reaction: bool = False) -> Outcome:
    outcome = row[face - 1]
    if reaction:  # a Reaction is never Epic
        return "Win" if outcome.endswith("Win") else "Fail"
    return outcome
