"""Talents, their speeds, and the Aptitudes that rank them."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from inglenook.engine.model import one_of
from inglenook.messages import Message, _, in_sense, labels

FAST, SLOW = -1, 1
BASE_ORDER = 4


class Scope(NamedTuple):
    label: Message
    speed: int
    covers: Message


class Cue(NamedTuple):
    """What tells a Talent at a glance, to someone who does not know its name yet."""

    icon: str
    hint: Message


_SCOPES = (
    Scope(in_sense("Talent", "Finesse"), FAST, _("keeping your feet, sneaking, dodging, tumbling")),
    Scope(in_sense("Talent", "Fingercraft"), 0, _("locks, pockets, signing, forging")),
    Scope(in_sense("Talent", "Force"), SLOW, _("lifting, shoving, hauling, holding fast")),
    Scope(in_sense("Talent", "Mindcraft"), FAST, _("lore, plans, memory, wits, the uncanny")),
    Scope(in_sense("Talent", "Nature"), SLOW, _("plants, beasts, the elements, medicine")),
    Scope(in_sense("Talent", "Range"), FAST, _("shooting, spotting, shouting, teleporting")),
    Scope(in_sense("Talent", "Speechcraft"), SLOW, _("charming, lying, haggling, translating")),
)
TALENTS = {scope.label.id: scope for scope in _SCOPES}
TALENT_LABELS = labels(*(scope.label for scope in _SCOPES))
CUES = {
    "Finesse": Cue("feather", _("Sneak, dodge, leap")),
    "Fingercraft": Cue("key-round", _("Locks and pockets")),
    "Force": Cue("biceps-flexed", _("Lift, push, hold")),
    "Mindcraft": Cue("brain", _("Know, think, plan")),
    "Nature": Cue("leaf", _("Plants, beasts, cures")),
    "Range": Cue("target", _("Aim, spot, shout")),
    "Speechcraft": Cue("message-circle", _("Talk, charm, bluff")),
}
SPEED_LABELS = {FAST: _("Fast"), SLOW: _("Slow")}

CRAFTS = ("Fingercraft", "Mindcraft", "Speechcraft")
MAGIC_LABELS = labels(*(TALENT_LABELS[craft] for craft in CRAFTS), in_sense("Magic", "None"))

APTITUDE_LABELS = labels(
    in_sense("Aptitude", "Trained Expert"),
    in_sense("Aptitude", "Trained Adept"),
    in_sense("Aptitude", "Trained Basic"),
    in_sense("Aptitude", "Neutral"),
    in_sense("Aptitude", "Poor"),
    in_sense("Aptitude", "Inept"),
    in_sense("Aptitude", "Dangerous"),
)
APTITUDES = tuple(APTITUDE_LABELS)
TRAINED = APTITUDES[:3]

Talent = Annotated[str, one_of(TALENTS, _("There is no Talent called “{name}”."))]
Aptitude = Annotated[str, one_of(APTITUDES, _("There is no Aptitude called “{name}”."))]
Magic = Annotated[str, one_of((*CRAFTS, "None"), _("There is no Magic called “{name}”."))]


def order_of_play(ranked: Sequence[str]) -> int:
    return BASE_ORDER + sum(TALENTS[talent].speed for talent in ranked[: len(TRAINED)])


def tie_breaks(ranked: Sequence[str]) -> tuple[int, int]:
    """Lower goes first: a Fast Trained Expert Talent, then the better Mindcraft."""
    return int(TALENTS[ranked[0]].speed != FAST), ranked.index("Mindcraft")
