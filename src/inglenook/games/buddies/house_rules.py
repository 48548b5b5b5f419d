"""What a Storyteller may change."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator

from inglenook.engine import state
from inglenook.engine.model import Model, Name, Whole, one_of, respelled
from inglenook.engine.refusals import Refusal
from inglenook.engine.solo.answers import LIKELIHOOD_LABELS, YES_FACES
from inglenook.engine.state import house_rule
from inglenook.engine.words import match
from inglenook.games.buddies.rolls.outcomes import (
    OUTCOME_LABELS,
    SIDES,
    Outcome,
    TypedOutcome,
    wins,
)
from inglenook.games.buddies.talents import APTITUDE_LABELS, TALENT_LABELS
from inglenook.messages import N_, Message, _, in_sense, labels, verbatim

DOWNED, OUT = 90, 100
MOST_SP = 3
MOST_SKILLS = 3
STEP_LABELS = labels(
    in_sense("step of Damage", "Light"),
    in_sense("step of Damage", "Solid"),
    in_sense("step of Damage", "Heavy"),
    in_sense("step of Damage", "Massive"),
)
STEPS = tuple(STEP_LABELS)
CONDITION_LABELS = labels(_("Asleep"), _("Bound"), _("Compelled"), _("Terrified"), _("Poisoned"))

Amount = Annotated[int, Field(ge=0, le=OUT), Whole]
Points = Annotated[int, Field(ge=0, le=MOST_SP), Whole]
StepName = Annotated[str, one_of(STEPS, _("There is no step of the Damage Table called “{name}”."))]
SIX = Field(min_length=SIDES, max_length=SIDES)


class Step(Model):
    win: Amount
    epic_win: Amount

    def after(self, outcome: Outcome) -> int:
        return {"Epic Win": self.epic_win, "Win": self.win}.get(outcome, 0)


class Effect(Model):
    text: Name
    sp: Points = 0
    damage: Amount = 0

    @property
    def in_words(self) -> Message:
        return EFFECT_LABELS.get(self.text) or verbatim(self.text)


def condition_label(name: str) -> Message:
    return CONDITION_LABELS.get(name) or verbatim(name)


GRID = {
    "Trained Expert": ["Epic Win", "Epic Win", "Win", "Win", "Fail", "Fail"],
    "Trained Adept": ["Epic Win", "Win", "Win", "Win", "Fail", "Fail"],
    "Trained Basic": ["Epic Win", "Win", "Win", "Fail", "Fail", "Fail"],
    "Neutral": ["Win", "Win", "Win", "Fail", "Fail", "Fail"],
    "Poor": ["Win", "Win", "Win", "Fail", "Fail", "Epic Fail"],
    "Inept": ["Win", "Win", "Fail", "Fail", "Fail", "Epic Fail"],
    "Dangerous": ["Win", "Win", "Fail", "Fail", "Epic Fail", "Epic Fail"],
}
DAMAGE_TABLE = {
    "Light": Step(win=10, epic_win=20),
    "Solid": Step(win=20, epic_win=30),
    "Heavy": Step(win=30, epic_win=40),
    "Massive": Step(win=40, epic_win=50),
}
EPIC_WINS = [
    Effect(text=N_("You name the bonus")),
    Effect(text=N_("You get a second wind"), sp=1),
    Effect(text=N_("An ally’s next simple Action needs no roll")),
    Effect(text=N_("You learn something useful")),
    Effect(text=N_("You impress a witness")),
    Effect(text=N_("Pure style")),
]
EPIC_FAILS = [
    Effect(text=N_("It is only embarrassing")),
    Effect(text=N_("You lose time or position")),
    Effect(text=N_("You drop or jam something")),
    Effect(text=N_("You draw unwanted attention")),
    Effect(text=N_("You hurt yourself"), damage=10),
    Effect(text=N_("You gain a Condition")),
]
EFFECT_LABELS = labels(*(Message(each.text) for each in (*EPIC_WINS, *EPIC_FAILS)))
CONDITIONS = {"Asleep": 0, "Bound": 0, "Compelled": 0, "Terrified": 0, "Poisoned": 10}
YES_BY_APTITUDE = {
    "Trained Expert": 5,
    "Trained Adept": 4,
    "Trained Basic": 3,
    "Neutral": 3,
    "Poor": 3,
    "Inept": 2,
    "Dangerous": 1,
}
"""Format 1's oracle named a row of the grid for each likelihood."""


def _yes_faces(given: object) -> int | str:
    if str(given) in map(str, range(1, SIDES)):
        return int(str(given))
    if isinstance(given, str) and not given.isdigit():
        return match(given, YES_BY_APTITUDE, _("There is no Aptitude called “{name}”."))
    raise Refusal(_("From 1 to 5 faces of the die can say yes."))


class HouseRules(state.HouseRules):
    labelled = {
        "grid": APTITUDE_LABELS | OUTCOME_LABELS,
        "damage_table": STEP_LABELS,
        "conditions": CONDITION_LABELS,
        "oracle": LIKELIHOOD_LABELS,
        "talent": TALENT_LABELS,
    }

    grid: dict[str, Annotated[list[TypedOutcome], SIX]] = house_rule(
        GRID,
        "stand-in",
        N_("Aptitude grid"),
        N_("What each face of the die means at each Aptitude."),
    )
    damage_table: dict[str, Step] = house_rule(
        DAMAGE_TABLE, "stand-in", N_("Damage Table"), N_("What a Win and an Epic Win deal or heal.")
    )
    skill_damage: Annotated[list[Amount], Field(min_length=4, max_length=4)] = house_rule(
        [0, 30, 40, 60],
        "stand-in",
        N_("Epic Skill Damage"),
        N_("What an Epic Skill deals or heals for 0, 1, 2 and 3 SP."),
    )
    epic_wins: Annotated[list[Effect], SIX] = house_rule(
        EPIC_WINS,
        "stand-in",
        N_("Epic Roll after a Win"),
        N_("What each face adds to an Epic Win."),
    )
    epic_fails: Annotated[list[Effect], SIX] = house_rule(
        EPIC_FAILS,
        "stand-in",
        N_("Epic Roll after a Fail"),
        N_("What each face adds to an Epic Fail."),
    )
    conditions: Annotated[dict[Name, Amount], Field(max_length=30)] = house_rule(
        CONDITIONS, "stand-in", N_("Suggested Conditions"), N_("Each with its Damage a turn.")
    )
    oracle: dict[str, Annotated[int | str, BeforeValidator(_yes_faces)]] = house_rule(
        YES_FACES,
        "stand-in",
        N_("Oracle"),
        N_("Our addition: how many faces of the die say yes at each likelihood."),
    )
    skills_allowed: Annotated[int, Field(ge=0, le=MOST_SKILLS), Whole] = house_rule(
        MOST_SKILLS,
        "published",
        N_("Epic Skills allowed"),
        N_("Lower it whenever the story calls for that. The rest stay on the sheet."),
    )
    starting_sp: Points = house_rule(
        2, "reading", N_("Starting SP"), N_("For a new character whose sheet names no amount.")
    )
    buddy_sp_outside: bool = house_rule(
        False,
        "reading",
        N_("Always reward a Buddy"),
        N_("Outside Encounters too, a Buddy gains 1 SP without waiting for your award."),
    )
    quick_rest_heals: Amount = house_rule(
        0, "reading", N_("Quick Rest heals"), N_("Damage. As published it heals none; try 10.")
    )
    lengthy_rest_heals: Amount = house_rule(
        0, "reading", N_("Lengthy Rest heals"), N_("Damage. As published it heals none; try 50.")
    )
    solo: bool = house_rule(
        False,
        "published",
        N_("Solo play"),
        N_("Be Your Own Buddy, and the oracle. It is on anyway while you play the only character."),
    )
    solo_epic_fails: bool = house_rule(
        True,
        "reading",
        N_("Solo: re-roll Epic Fails"),
        N_("Be Your Own Buddy after an Epic Fail too."),
    )
    solo_sp_outside: bool = house_rule(
        True,
        "reading",
        N_("Solo: SP outside Encounters"),
        N_("The re-roll gives 1 SP at any time."),
    )

    @field_validator("grid", "damage_table", "oracle", mode="before")
    @classmethod
    def _every_row(cls, given: Any, info: ValidationInfo) -> Any:
        """A row that is left out keeps its default."""
        rows = cls.model_fields[info.field_name or ""].get_default()
        if not isinstance(given, dict):
            return given
        return rows | respelled(given, rows, _("There is no row called “{name}”."))

    def yes_faces(self, likelihood: str) -> int:
        faces = self.oracle[likelihood]
        return faces if isinstance(faces, int) else YES_BY_APTITUDE[faces]

    def objections(self) -> list[Message]:
        return [
            reason
            for aptitude, row in self.grid.items()
            for face, outcome in enumerate(row, 1)
            if (reason := bar_to_outcome(aptitude, face, outcome))
        ]


def bar_to_outcome(aptitude: str, face: int, outcome: Outcome) -> Message | None:
    """Why a grid may not read this face so, if it may not."""
    row = APTITUDE_LABELS[aptitude]
    if face <= 2 and not wins(outcome):
        return _("As published, a {face} always wins, at {aptitude} too.", face=face, aptitude=row)
    if face >= 5 and wins(outcome):
        return _("As published, a {face} always fails, at {aptitude} too.", face=face, aptitude=row)
    return None
