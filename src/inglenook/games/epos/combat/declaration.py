"""The form on which one fighter's intent, target and split are chosen."""

from inglenook.engine.game import Choices
from inglenook.engine.once import unless_changed
from inglenook.engine.view import View
from inglenook.games.epos.combat.intents import LABELS
from inglenook.games.epos.combat.power import MISSILE, Intent
from inglenook.games.epos.combat.round import topic_of
from inglenook.games.epos.combat.targets import enemies_of
from inglenook.games.epos.combat.throwing import HELD_BACK
from inglenook.games.epos.combat.views import FighterView, FightView, Means, Readiness, ThrowView
from inglenook.games.epos.views import Seen
from inglenook.messages import Message, _, briefly, plural, verbatim

NEAR = 3  # rows of the split that are not folded away, unless more are opponents
IN_SIGHT = 4  # targets of a missile, likewise

_KINDS: dict[Intent, Message] = {
    "attack": _("Attack"),
    "defend": _("Defend"),
    "move": _("Move"),
    "simple": _("Simple"),
    "concentrate": _("Focus"),
}
_PURPOSES: dict[Intent, Message] = {
    "attack": _("to hit"),
    "defend": _("to block"),
    "move": _("to dodge"),
    "simple": _("quick job"),
    "concentrate": _("hard job"),
    "shoot": _("from afar"),
}
_POWERS: dict[Intent, Message] = {
    "attack": _("Try to hit someone. Your power is your weapon skill."),
    "defend": _("Block with your weapon, and hit nobody. Your power is twice your weapon skill."),
    "move": _("Dodge, change your place or flee. Your power is your Dexterity."),
    "simple": _("Do one quick thing, such as opening a door. Your power is half your Dexterity."),
    "concentrate": _("Shoot, do magic or pick a lock. You have no power left to defend with."),
}
_WAYS: dict[Intent, dict[Intent, Message]] = {
    "move": {"move": LABELS["move"], "flee": LABELS["flee"]},
    "simple": {"simple": LABELS["simple"], "throw": LABELS["throw"]},
    "concentrate": {"shoot": LABELS["shoot"], "concentrate": _("Something else")},
}
_HINTS: dict[Intent, Message] = {
    "defend": _("Nobody is attacking you. You stand ready."),
    "move": _("Say where you go. Nobody is attacking you."),
    "simple": _("Say which quick thing you do."),
    "flee": _("If nobody hits you this round, you get away."),
    "concentrate": _("Say what takes all your attention."),
}
_AT_YOU: dict[Intent, Message] = {
    "attack": _("attacks you"),
    "throw": _("throws a weapon at you"),
    "shoot": _("shoots at you"),
}


class Way(View):
    intent: Intent
    label: Message
    chosen: bool


class Kind(Way):
    power: Message
    purpose: Message
    """In a word or two, on its button."""


class Target(View):
    id: str
    name: str
    chosen: bool


class Aim(View):
    label: Message
    near: list[Target]
    rest: list[Target]


class Opponent(View):
    id: str
    doing: Message
    points: int


class Split(View):
    label: Message
    power: int
    placed: int
    near: list[Opponent]
    rest: list[Opponent]


class Declaration(View):
    id: str
    round: int
    topic: str
    """Of the story's lines about this round."""
    proposal: str
    """It changes with what the table proposes, so that no half-made split outlives that."""
    fixed: bool
    """Whether it is too late for this seat to change it."""
    ready: bool
    immobile: bool
    doing: Message
    kinds: list[Kind]
    explanation: Message | None
    """For a player: what the chosen intent is for, and where its power comes from."""
    ways: list[Way]
    aim: Aim | None
    split: Split | None
    hint: Message | None
    threat: Message | None
    """For a player: who aims a missile at them. No row of the split need show that."""
    advice: Message | None
    """Why they fight without a weapon that they have learned."""
    place: Message | None
    """In the order of actions."""
    throw: ThrowView | None


class Form(View):
    declaration: Declaration | None
    """Null unless this seat plays the character, and they are in the round."""
    title: Message | None = None
    """Once they are ready."""


def form(seen: Seen, choices: Choices) -> Form:
    fight = seen.own.fight
    fighter = fight.fighters.get(choices.get("of", "")) if fight else None
    if not (fight and fighter and fighter.means and fighter.readiness):
        return Form(declaration=None)
    means, readiness = fighter.means, fighter.readiness
    faced = [fight.fighters[id] for id in _rows(fight, fighter, means)]
    order = tuple(fight.fighters), fight.ordered, fight.round, fight.closed

    def anew() -> Form:
        declaration = _declaration(seen, fight, fighter, means, readiness)
        return Form(declaration=declaration, title=_title(fight))

    aiming = tuple(_aiming_at(fight, fighter))
    return unless_changed(anew, fighter, seen.characters, order, aiming, *faced)


def _declaration(
    seen: Seen, fight: FightView, fighter: FighterView, means: Means, readiness: Readiness
) -> Declaration:
    rows = _rows(fight, fighter, means)
    proposal = [fighter.id, fight.round, fighter.intent, len(rows), *means.split.values()]
    return Declaration(
        id=fighter.id,
        round=fight.round,
        topic=topic_of(fight.round),
        proposal="-".join(map(str, proposal)),
        fixed=readiness.ready and seen.you.role != "gm",
        ready=readiness.ready,
        immobile=fighter.immobile,
        doing=_own_doing(seen, fighter, means),
        kinds=[_kind(kind, fighter, means) for kind in _KINDS],
        explanation=None if seen.you.role == "gm" or fighter.immobile else _POWERS[fighter.kind],
        ways=_ways(fighter, means),
        aim=_aim(seen, fight, fighter, means) if fighter.intent in MISSILE else None,
        split=_split(seen, fight, fighter, means) if rows and means.power else None,
        hint=_hint(seen, fighter, means),
        threat=None if seen.you.role == "gm" else _threat(seen, _aiming_at(fight, fighter)),
        advice=seen.own.growth.arms_advice.get(fighter.id),
        place=_place(fight, fighter),
        throw=readiness.throw,
    )


def _own_doing(seen: Seen, fighter: FighterView, means: Means) -> Message:
    """An attacker strikes at everyone on whom a point is placed, and not only at the targets."""
    struck = [seen.characters[id].name for id, points in means.split.items() if points]
    if struck and fighter.intent == "attack" and not fighter.immobile:
        return _("attacks {targets}", targets=briefly(struck))
    return fighter.doing


def _kind(kind: Intent, fighter: FighterView, means: Means) -> Kind:
    """For an archer, to concentrate is to shoot."""
    power = verbatim("–" if kind == "defend" and not means.armed else means.powers[kind])
    intent: Intent = "shoot" if kind == "concentrate" and means.shoots else kind
    return Kind(
        intent=intent,
        label=_KINDS.get(intent) or LABELS[intent],
        chosen=fighter.kind == kind,
        power=power,
        purpose=_PURPOSES[intent],
    )


def _ways(fighter: FighterView, means: Means) -> list[Way]:
    if fighter.kind == "concentrate" and not means.shoots:
        return []
    ways = _WAYS.get(fighter.kind, {}).items()
    return [Way(intent=way, label=label, chosen=way == fighter.intent) for way, label in ways]


def _aim(seen: Seen, fight: FightView, fighter: FighterView, means: Means) -> Aim:
    enemies = enemies_of(fighter.id, fight.party, fight.foes)
    near = fighter.targets if len(enemies) > IN_SIGHT else enemies

    def target(id: str) -> Target:
        return Target(id=id, name=seen.characters[id].name, chosen=id in fighter.targets)

    return Aim(
        label=_("Target · {weapon} {skill}", weapon=means.weapon, skill=means.weapon_skill),
        near=[target(id) for id in near],
        rest=[target(id) for id in enemies if id not in near],
    )


def _rows(fight: FightView, fighter: FighterView, means: Means) -> list[str]:
    """An attacker may turn on any enemy."""
    others = enemies_of(fighter.id, fight.party, fight.foes) if fighter.intent == "attack" else []
    return list(dict.fromkeys([*means.split, *others]))


def _split(seen: Seen, fight: FightView, fighter: FighterView, means: Means) -> Split:
    you = fighter.id if seen.you.role != "gm" else ""
    rows = [
        Opponent(id=id, doing=_doing(fight.fighters[id], you), points=means.split.get(id, 0))
        for id in _rows(fight, fighter, means)
    ]
    near, label = max(len(means.opponents), NEAR), _("Split your power")
    if fighter.kind in ("attack", "defend"):
        label = _("Split your power · {weapon}", weapon=means.weapon)
    placed = sum(means.split.values())
    return Split(label=label, power=means.power, placed=placed, near=rows[:near], rest=rows[near:])


def _doing(opponent: FighterView, you: str) -> Message:
    return _AT_YOU[opponent.intent] if opponent.targets == [you] else opponent.doing


def _hint(seen: Seen, fighter: FighterView, means: Means) -> Message | None:
    """For someone with no points to place, or nobody to place them on."""
    names = briefly([seen.characters[id].name for id in means.opponents])
    if fighter.immobile:
        return _("Cannot move, so throws no die. The total is 0.")
    if means.opponents and fighter.intent in MISSILE:
        return _("Only the die defends against {names}, and a hit spoils the shot.", names=names)
    if means.opponents:
        return _("Only the die defends against {names}.", names=names)
    return None if seen.you.role == "gm" else _HINTS.get(fighter.intent)


def _aiming_at(fight: FightView, target: FighterView) -> list[str]:
    everyone = fight.fighters.values()
    return [each.id for each in everyone if each.intent in MISSILE and target.id in each.targets]


def _threat(seen: Seen, aiming: list[str]) -> Message | None:
    if not aiming:
        return None
    names = briefly([seen.characters[id].name for id in aiming])
    return plural("{names} aims at you.", "{names} aim at you.", len(aiming), names=names)


def _place(fight: FightView, fighter: FighterView) -> Message | None:
    if not fight.ordered:
        return None
    place, count = list(fight.fighters).index(fighter.id) + 1, len(fight.fighters)
    return _("You are number {place} of {count} in the order.", place=place, count=count)


def _title(fight: FightView) -> Message:
    if fight.closed:
        return _("Round {round}: the throws are in", round=fight.round)
    return _("Round {round}: you are ready", round=fight.round)


def waiting_for(seen: Seen, choices: Choices) -> Message | None:
    """For someone who is ready. It changes with the others' throws, and their form does not."""
    if (fight := seen.own.fight) is None:
        return None
    fighter = fight.fighters[choices["of"]]
    if not (fighter.immobile or (fighter.readiness and fighter.readiness.throw)):
        return HELD_BACK
    if names := [seen.characters[id].name for id in fight.waiting]:
        return _("Waiting for {names}.", names=briefly(names))
    return _("Waiting for the GM.")
