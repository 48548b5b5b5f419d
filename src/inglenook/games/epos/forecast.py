"""A fight played out by the table's own rules, with nobody choosing anything."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from inglenook.dice.open_d10 import throw_open
from inglenook.dice.sources import Dice
from inglenook.engine.tactics import MOST_ROUNDS, FightResult, Side, Tactics
from inglenook.games.epos.character import Character, Sheet
from inglenook.games.epos.combat.arms import arms_of
from inglenook.games.epos.combat.power import AIMED, Intent, combat_power, spread
from inglenook.games.epos.combat.strikes import Stance, Strike, hits, strikes
from inglenook.games.epos.combat.targets import attackers_of, choose_targets, opponents_of
from inglenook.games.epos.harm import thresholds
from inglenook.games.epos.house_rules import HouseRules
from inglenook.messages import _

_REMEMBERED = 200_000  # fighters, over all the line-ups that are kept

Standing = tuple[tuple[str, bool, str], ...]
"""Those still up, in the order of actions: who, whether Wounded, and their target if any."""


class _Fighter:
    def __init__(self, sheet: Sheet, rules: HouseRules) -> None:
        self.arms, self.reflexes = arms_of(sheet, rules), sheet.trait("Reflexes")
        self.armour = rules.armour[sheet.armour]
        limits = thresholds(sheet.trait("Endurance"), rules)
        self.down_from = min(limits["Down"], limits["Dying"])
        self.wounded_from = min(limits["Wounded"], self.down_from)
        skill, dexterity = self.arms.close.skill, sheet.trait("Dexterity")
        self.power = {
            (intent, wounded): combat_power(intent, skill, dexterity, 0, wounded, rules)
            for intent in AIMED
            for wounded in (False, True)
        }


class _LineUp(NamedTuple):
    """What stays the same from round to round, until someone is Wounded or Down."""

    targets: dict[str, str]
    strikes: list[Strike]
    sides: set[bool]


class _Battle:
    def __init__(self, rules: HouseRules, party: Sequence[Sheet], foes: Sequence[Sheet]) -> None:
        sheets = {str(place): sheet for place, sheet in enumerate([*party, *foes])}
        self.rules = rules
        self.fighters = {id: _Fighter(sheet, rules) for id, sheet in sheets.items()}
        self.wounds = {id: sheet.wounds for id, sheet in sheets.items()}
        self.is_foe = {id: int(id) >= len(party) for id in sheets}
        self.down_from = {id: each.down_from for id, each in self.fighters.items()}
        self.wounded_from = {id: each.wounded_from for id, each in self.fighters.items()}
        self.archers = [id for id, each in self.fighters.items() if each.arms.prefers_shooting]
        self.line_ups: dict[Standing, _LineUp] = {}

    def __call__(self, dice: Dice) -> FightResult:
        wounds, down_from, wounded_from = dict(self.wounds), self.down_from, self.wounded_from
        line_up = self._line_up(dict.fromkeys(self._order(dice), ""), wounds)
        rounds = 0
        while len(line_up.sides) == 2 and line_up.strikes and rounds < MOST_ROUNDS:
            rounds += 1
            throws = {id: throw_open(dice).total for id in line_up.targets}
            changed = False
            for strike, damage in hits(line_up.strikes, throws, self.rules):
                before = wounds[id := strike.target]
                wounds[id] = after = before + damage
                changed = changed or after >= down_from[id] or before < wounded_from[id] <= after
            if changed:
                line_up = self._line_up(line_up.targets, wounds)
        down = [wounds[id] >= down_from[id] for id in wounds]
        if len(line_up.sides) != 1:
            return FightResult("nobody", rounds, down)
        return FightResult("foes" if True in line_up.sides else "party", rounds, down)

    def _order(self, dice: Dice) -> list[str]:
        """The order matters only where archers can spoil each other's shots."""
        if len({self.is_foe[id] for id in self.archers}) < 2:
            return list(self.fighters)
        checks = {id: throw_open(dice).total + self.fighters[id].reflexes for id in self.archers}
        if len(set(checks.values())) == 1:
            return self._order(dice)
        quickest = iter(sorted(checks, key=lambda id: -checks[id]))
        return [next(quickest) if id in checks else id for id in self.fighters]

    def _line_up(self, targets: Mapping[str, str], wounds: Mapping[str, int]) -> _LineUp:
        down_from, wounded_from = self.down_from, self.wounded_from
        standing = tuple(
            [
                (id, wounds[id] >= wounded_from[id], target)
                for id, target in targets.items()
                if wounds[id] < down_from[id]
            ]
        )
        if (line_up := self.line_ups.get(standing)) is None:
            line_up = self._declare(standing)
            if len(self.line_ups) * len(self.fighters) < _REMEMBERED:
                self.line_ups[standing] = line_up
        return line_up

    def _declare(self, standing: Standing) -> _LineUp:
        """What the table proposes when nobody says otherwise."""
        is_foe = {id: self.is_foe[id] for id, *_rest in standing}
        sides = set(is_foe.values())
        if len(sides) < 2:
            return _LineUp({}, [], sides)
        targets = {id: [target] for id, _wounded, target in standing if target in is_foe}
        aimless = [id for id in is_foe if id not in targets]
        targets |= {id: [it] for id, it in choose_targets(aimless, targets, is_foe).items()}
        intents: dict[str, Intent] = dict.fromkeys(is_foe, "attack")
        if archers := [id for id in self.archers if id in is_foe]:
            attacked = attackers_of({id: targets[id] for id in is_foe if id not in archers})
            for id in archers:
                intents[id] = self.fighters[id].arms.usual_intent(attacked=id in attacked)
                targets[id] = attacked.get(id, targets[id])[:1]
        attacks = {id: targets[id] for id in is_foe if intents[id] == "attack"}
        opponents, stances = opponents_of(is_foe, attacks), {}
        for id, wounded, _target in standing:
            it, intent = self.fighters[id], intents[id]
            placed = spread(it.power[intent, wounded], opponents[id])
            aim, arm = -self.rules.wound_penalty * wounded, it.arms.used_to(intent)
            stances[id] = Stance(intent, targets[id], placed, arm, it.armour, it.reflexes, aim)
        return _LineUp({id: targets[id][0] for id in is_foe}, strikes(stances, self.rules), sides)


def prepare(
    rules: HouseRules, party: Sequence[Sheet], foes: Sequence[Sheet]
) -> Callable[[Dice], FightResult]:
    return _Battle(rules, party, foes)


def _side(character: Character) -> Side | None:
    if character.dead or character.away:
        return None
    return "foes" if character.foe else "party"


TACTICS = Tactics(
    stated=_(
        "Everyone attacks until one side is down: they pair off, turn on whoever is after them, "
        "and split their combat power evenly. Archers shoot, unless attacked with a hand weapon "
        "to draw. Nobody defends, flees or heals."
    ),
    prepare=prepare,
    side=_side,
)
