"""The table's Aptitude grid: the odds that it gives, and the faces by which it is changed."""

from collections.abc import Iterable
from typing import NamedTuple

from inglenook.engine.game import Choices
from inglenook.engine.story import Tone
from inglenook.engine.table_view import AnyView
from inglenook.engine.view import View
from inglenook.games.buddies.house_rules import HouseRules, bar_to_outcome
from inglenook.games.buddies.rolls.outcomes import OUTCOME_LABELS, OUTCOMES, SIDES, TONES, Outcome
from inglenook.games.buddies.talents import APTITUDE_LABELS, APTITUDES
from inglenook.games.buddies.views.reference import GridRow, tables
from inglenook.messages import Message, _


class Share(NamedTuple):
    label: Message
    colour: str
    chance: float


class BarPart(View):
    label: Message
    colour: str
    chance: float
    left: float
    width: float
    """Both are in hundredths of the bar."""


class Bar(View):
    aptitude: Message
    parts: list[BarPart]
    chance: float


class OddsCharts(View):
    buddy: str
    foe: str
    """The Aptitudes that are chosen for them."""
    alone: list[Bar]
    with_buddy: list[Bar]
    against_foe: list[Bar]


def odds(view: AnyView, choices: Choices) -> OddsCharts:
    buddy = _chosen(choices.get("buddy"), usual="Trained Expert")
    foe = _chosen(choices.get("foe"), usual="Neutral")
    rows = tables(view.rules).rows.items()
    return OddsCharts(
        buddy=buddy,
        foe=foe,
        alone=[_alone(aptitude, row) for aptitude, row in rows],
        with_buddy=[_with_buddy(aptitude, row, buddy) for aptitude, row in rows],
        against_foe=[_against_foe(aptitude, row, foe) for aptitude, row in rows],
    )


def _chosen(aptitude: str | None, usual: str) -> str:
    return aptitude if aptitude in APTITUDES else usual


def _alone(aptitude: str, row: GridRow) -> Bar:
    shares = [Share(OUTCOME_LABELS[it], TONES[it], row.action.count(it) / SIDES) for it in OUTCOMES]
    return _bar(aptitude, shares, row.wins)


def _with_buddy(aptitude: str, row: GridRow, buddy: str) -> Bar:
    chance = row.with_buddy[buddy]
    shares = Share(_("Alone"), "good", row.wins), Share(_("Rescued"), "rescued", chance - row.wins)
    return _bar(aptitude, shares, chance)


def _against_foe(aptitude: str, row: GridRow, foe: str) -> Bar:
    chance = row.against[foe]
    return _bar(aptitude, [Share(_("Gets through"), "good", chance)], chance)


def _bar(aptitude: str, shares: Iterable[Share], chance: float) -> Bar:
    parts, left = [], 0.0
    for share in shares:
        if width := round(100 * share.chance, 2):
            parts.append(BarPart(**share._asdict(), left=round(left, 2), width=width))
        left += width
    return Bar(aptitude=APTITUDE_LABELS[aptitude], parts=parts, chance=chance)


class GridFace(View):
    label: Message
    tone: Tone
    next: Outcome
    """What a tap makes of it."""


class GridEditor(View):
    rows: dict[str, list[GridFace]]


def grid(view: AnyView, choices: Choices) -> GridEditor:
    rules: HouseRules = view.rules
    return GridEditor(
        rows={
            aptitude: [_face(aptitude, face, outcome) for face, outcome in enumerate(row, 1)]
            for aptitude, row in rules.grid.items()
        }
    )


def _face(aptitude: str, face: int, outcome: Outcome) -> GridFace:
    """Taps go round the outcomes that the published rules leave open for the face."""
    after = OUTCOMES.index(outcome) + 1
    in_turn = OUTCOMES[after:] + OUTCOMES[:after]
    label = _(
        "{aptitude}, {face}: {outcome}",
        aptitude=APTITUDE_LABELS[aptitude],
        face=face,
        outcome=OUTCOME_LABELS[outcome],
    )
    following = next(each for each in in_turn if not bar_to_outcome(aptitude, face, each))
    return GridFace(label=label, tone=TONES[outcome], next=following)
