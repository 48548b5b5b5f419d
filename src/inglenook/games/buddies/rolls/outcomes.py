"""What a face means. The table, the odds and the forecast all ask here."""

from collections.abc import Sequence
from typing import Annotated, Literal, get_args

from inglenook.engine.model import one_of
from inglenook.engine.story import Tone
from inglenook.messages import _, labels

SIDES = 6

Outcome = Literal["Epic Win", "Win", "Fail", "Epic Fail"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
TypedOutcome = Annotated[Outcome, one_of(OUTCOMES, _("There is no result called “{name}”."))]
OUTCOME_LABELS = labels(_("Epic Win"), _("Win"), _("Fail"), _("Epic Fail"))

TONES: dict[str, Tone] = {"Epic Win": "great", "Win": "good", "Fail": "bad", "Epic Fail": "awful"}

Verdict = Literal["prevails", "held", "tied", "fails"]


def wins(outcome: Outcome) -> bool:
    return outcome in ("Epic Win", "Win")


def is_epic(outcome: Outcome) -> bool:
    return outcome in ("Epic Win", "Epic Fail")


def read_face(row: Sequence[Outcome], face: int, *, reaction: bool = False) -> Outcome:
    outcome = row[face - 1]
    if reaction:  # a Reaction is never Epic
        return "Win" if wins(outcome) else "Fail"
    return outcome


def can_be_helped(outcome: Outcome) -> bool:
    return outcome == "Fail"


def costs_a_turn(outcome: Outcome) -> bool:
    return outcome == "Epic Fail"


def helped(outcome: Outcome, buddy: Outcome) -> Outcome:
    """A Buddy's win becomes the Action's. A Buddy's trouble stays their own."""
    return min(outcome, buddy, key=OUTCOMES.index) if wins(buddy) else outcome


def against_foe(player: Outcome, foe: Outcome) -> Verdict:
    if not wins(player):
        return "fails"
    return "held" if wins(foe) and player != "Epic Win" else "prevails"


def against_friend(player: Outcome, rival: Outcome) -> Verdict:
    if not wins(player):
        return "fails"
    if player == rival:
        return "tied"
    return "held" if rival == "Epic Win" else "prevails"
