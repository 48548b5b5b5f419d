"""A fight at a glance: for the GM, for the stage, and the last round for a player."""

from collections.abc import Iterator

from inglenook.engine.game import Choices
from inglenook.engine.once import once
from inglenook.engine.sides import Fighter, Sides
from inglenook.engine.view import View
from inglenook.games.epos.combat.fight import Hit
from inglenook.games.epos.combat.views import FighterView, FightView, PastView, ThrowView
from inglenook.games.epos.views import Cast, Harm, Seen
from inglenook.messages import Message, _, joined, listed, verbatim


class Row(View):
    id: str
    name: str
    doing: Message
    wounds: Message | None
    total: Message | None
    """Of their throw, if this seat may see it."""
    awaited: bool
    """Whether the round waits for their player."""


class Roster(View):
    lively = True

    rows: list[Row] = []


def for_the_gm(seen: Seen, choices: Choices) -> Roster:
    fight = seen.own.fight
    if fight is None:
        return Roster()
    rows = []
    for place, fighter in enumerate(fight.fighters.values(), 1):
        name = seen.characters[fighter.id].name
        numbered = f"{place}. {name}" if fight.ordered else name
        rows.append(_row(fighter, seen.characters, numbered, fighter.id in fight.waiting))
    return Roster(rows=rows)


def sides(seen: Seen, choices: Choices) -> Sides | None:
    if (fight := seen.own.fight) is None:
        return None
    cast = [it for id, it in seen.characters.items() if id in fight.fighters or it.glance.out]
    return Sides(
        title=_("Round {round}", round=fight.round),
        party=[_on_stage(fight, each.id) for each in cast if not each.glance.foe],
        foes=[Fighter(id=each.id) for each in cast if each.glance.foe],
    )


def _on_stage(fight: FightView, id: str) -> Fighter:
    if id in fight.waiting:
        return Fighter(id=id, acting=True, note=_("Yet to roll"))
    known = fight.fighters[id].readiness if id in fight.fighters else None
    if known and known.throw:
        return Fighter(id=id, note=_("Threw {total}", total=known.throw.total))
    return Fighter(id=id, note=_("Ready") if known and known.ready else None)


@once
def _row(fighter: FighterView, cast: Cast, name: str, awaited: bool) -> Row:
    known, numbers = fighter.readiness, cast[fighter.id].numbers
    return Row(
        id=fighter.id,
        name=name,
        doing=_with_points(cast, fighter),
        wounds=_wounds(numbers.harm) if numbers and numbers.harm.value else None,
        total=verbatim(known.throw.total) if known and known.throw else None,
        awaited=awaited,
    )


def _wounds(harm: Harm) -> Message:
    return _("Wounds {wounds} of {endurance}", wounds=harm.value, endurance=harm.most)


def _with_points(cast: Cast, fighter: FighterView) -> Message:
    split = fighter.means.split if fighter.means else {}
    placed = {id: points for id, points in split.items() if points}
    shares = [
        _("{name} (power {points})", name=cast[id].name, points=points)
        for id, points in placed.items()
    ]
    if not shares:
        return fighter.doing
    if fighter.intent == "attack":
        return _("attacks {targets}", targets=listed(shares))
    return _(
        "{doing}, and defends against {attackers}", doing=fighter.doing, attackers=listed(shares)
    )


class Happening(View):
    text: Message
    leaves: Message | None = None


class LastRound(View):
    """The round before, as it went for one character."""

    throw: ThrowView | None = None
    sums: Message | None = None
    brief: Message | None = None
    """On the card of the next round."""
    hurt: bool = False
    happenings: list[Happening] = []


def last_round(seen: Seen, choices: Choices) -> LastRound:
    last, id = seen.own.fight.last if seen.own.fight else None, choices["of"]
    return _as_it_went(last, seen.characters, id) if last else LastRound()


@once
def _as_it_went(last: PastView, cast: Cast, id: str) -> LastRound:
    throw = last.throws.get(id)
    dealt = [each for each in last.hits if each.attacker == id]
    taken = [each for each in last.hits if each.target == id]
    given, suffered = (sum(each.damage for each in hits) for hits in (dealt, taken))
    sums = [
        _("You threw {total}.", total=throw.total) if throw else None,
        _("You dealt {damage} damage.", damage=given) if dealt else None,
        _("You took {damage} damage.", damage=suffered) if taken else None,
    ]
    quiet = [Happening(text=_("You neither hit nor were hit."))] if throw else []
    return LastRound(
        throw=throw,
        sums=joined(sums, " ") or _("You took no part."),
        brief=_("Last round: {dealt} damage dealt, {taken} taken.", dealt=given, taken=suffered),
        hurt=bool(taken),
        happenings=list(_happenings(cast, dealt, taken)) or quiet,
    )


def _happenings(cast: Cast, dealt: list[Hit], taken: list[Hit]) -> Iterator[Happening]:
    for hit in dealt:
        target = cast[hit.target]
        text = _("You hit {name} for {damage} damage.", name=target.name, damage=hit.damage)
        yield Happening(text=text, leaves=target.glance.status if target.glance.out else None)
    for hit in taken:
        name = cast[hit.attacker].name
        text = _("{name} hit you for {damage} damage.", name=name, damage=hit.damage)
        yield Happening(text=text)
