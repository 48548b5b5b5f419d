"""What the GM sees of a closed round, to change before applying it."""

from inglenook.engine.view import View
from inglenook.games.epos.combat.round import Round
from inglenook.games.epos.combat.strikes import Strike, totals
from inglenook.games.epos.labels import armour_label, weapon_label
from inglenook.messages import Message, _, joined

_LEAVES = {"Wounded": _("now Wounded"), "Down": _("now Down"), "Dying": _("now Dying")}


class Blow(View):
    attacker: str
    target: str
    damage: int
    """With the GM's changes."""
    text: Message
    leaves: Message | None
    """On the last blow that a target takes: what the round makes of them."""


class ThrownBlow(Blow):
    missile: bool
    total: int
    against: int
    contest: Message
    """The two totals, with their terms."""
    force: Message | None
    """The terms of the damage."""


class ResultView(View):
    hits: list[ThrownBlow]
    misses: list[ThrownBlow]
    """They are here to be made hits."""
    misses_changed: bool
    declared: list[Blow]
    """Hits by the GM's word, which nobody attempted."""
    getting_away: list[str]
    decides: bool
    """Whether it leaves no more than one side standing."""


def result(round: Round) -> ResultView:
    hits = [each for each in round.strikes if each in round.hits]
    misses = [each for each in round.strikes if each not in round.hits]
    attempted = dict.fromkeys(_pair(each) for each in (*misses, *hits))
    declared = [pair for pair in round.damage if pair not in attempted]
    last_on = {pair[1]: pair for pair in (*attempted, *declared) if pair in round.damage}
    lasts = set(last_on.values())
    return ResultView(
        hits=[_thrown(round, each, last=_pair(each) in lasts) for each in hits],
        misses=[_thrown(round, each, last=_pair(each) in lasts) for each in misses],
        misses_changed=any(_pair(each) in round.damage for each in misses),
        declared=[_blow(round, *pair, last=pair in lasts) for pair in declared],
        getting_away=round.getting_away,
        decides=round.decides,
    )


def _pair(strike: Strike) -> tuple[str, str]:
    return strike.attacker, strike.target


def _blow(round: Round, attacker: str, target: str, *, last: bool, missile: bool = False) -> Blow:
    damage = round.damage.get((attacker, target), 0)
    if not damage:
        text = _("{attacker} misses {target}")
    else:
        text = _("{attacker} shoots {target}") if missile else _("{attacker} hits {target}")
    cast = round.characters
    return Blow(
        attacker=attacker,
        target=target,
        damage=damage,
        text=text.with_values(attacker=cast[attacker].name, target=cast[target].name),
        leaves=_leaves(round, target) if last else None,
    )


def _leaves(round: Round, id: str) -> Message | None:
    after = round.condition_after(id)
    return None if after == round.characters[id].condition(round.rules) else _LEAVES[after]


def _thrown(round: Round, strike: Strike, *, last: bool) -> ThrownBlow:
    blow = _blow(round, *_pair(strike), last=last, missile=strike.missile)
    total, against = totals(strike, round.throws)
    return ThrownBlow(
        **dict(blow),
        missile=strike.missile,
        total=total,
        against=against,
        contest=_contest(round, strike).with_values(total=total, against=against),
        force=_force(round, strike, margin=total - against),
    )


def _contest(round: Round, strike: Strike) -> Message:
    threw = round.throws[strike.attacker]
    if strike.missile:
        return _(
            "{total} (threw {threw}, aim {aim:+}) against {against} ({terms})",
            threw=threw,
            aim=strike.offence,
            terms=_difficulty(round, strike),
        )
    return _(
        "{total} (threw {threw}, power {power:+}) against {against} "
        "(threw {they_threw}, power {their_power:+})",
        threw=threw,
        power=strike.offence,
        they_threw=round.throws[strike.target],
        their_power=strike.defence,
    )


def _difficulty(round: Round, shot: Strike) -> Message:
    target, reflexes = round.fighters[shot.target], shot.defence - shot.cover - shot.distance
    if target.immobile:
        first = _("cannot move {n}")
    else:
        first = _("Reflexes while unaware {n}") if target.unaware else _("Reflexes {n}")
    cover = _("cover {n:+}") if target.cover else _("in a melee {n:+}")
    terms = [
        first.with_values(n=reflexes),
        cover.with_values(n=shot.cover) if shot.cover else None,
        _("long range {n:+}", n=shot.distance) if shot.distance else None,
    ]
    return joined(terms, ", ") or first


def _tie(strike: Strike, margin: int) -> Message | None:
    if margin or strike.missile:
        return None
    return _("A tie is no hit") if strike.least_margin else _("Higher Reflexes win the tie")


def _force(round: Round, strike: Strike, margin: int) -> Message | None:
    if strike.missile and margin >= 0 and strike not in round.hits:
        return _("The shot is spoiled by a hit")
    weapon = round.arms(strike.attacker).used_to(round.fighters[strike.attacker].intent)
    terms = [_("{weapon} {damage}", weapon=weapon_label(weapon.name), damage=weapon.damage)]
    if extra := max(0, margin) // round.rules.margin_divisor:
        terms.append(_("{n:+} for winning by {margin}", n=extra, margin=margin))
    armour = round.characters[strike.target].armour
    if protects := round.rules.armour[armour]:
        terms.append(_("{armour} {n:+}", armour=armour_label(armour), n=-protects))
    if strike.force + extra < round.rules.least_damage:
        terms.append(_("but at least {n}", n=round.rules.least_damage))
    damage = _("Damage: {terms}", terms=joined(terms, ", ") or "")
    return joined([_tie(strike, margin), damage])
