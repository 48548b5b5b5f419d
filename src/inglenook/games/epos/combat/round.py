"""The present round: all that follows from the declarations, the sheets and the throws."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property

from inglenook.games.epos.character import Character
from inglenook.games.epos.combat.arms import Arms, arms_of
from inglenook.games.epos.combat.fight import Fight, Split
from inglenook.games.epos.combat.power import Intent, combat_power, spread
from inglenook.games.epos.combat.strikes import Stance, Strike, hits, strikes
from inglenook.games.epos.combat.targets import opponents_of
from inglenook.games.epos.house_rules import HouseRules


class Round:
    """It keeps what it has worked out, so take a new one after changing a declaration."""

    def __init__(self, fight: Fight, characters: Mapping[str, Character], rules: HouseRules):
        self.fight, self.fighters = fight, fight.fighters
        self.characters, self.rules = characters, rules
        self._arms: dict[str, Arms] = {}

    def arms(self, id: str) -> Arms:
        if id not in self._arms:
            self._arms[id] = arms_of(self.characters[id], self.rules)
        return self._arms[id]

    @property
    def attacks(self) -> dict[str, list[str]]:
        """Whom each one attacks in close combat."""
        return {
            id: each.targets
            for id, each in self.fighters.items()
            if each.intent == "attack" and not each.immobile
        }

    @cached_property
    def opponents(self) -> dict[str, list[str]]:
        return opponents_of(self.fighters, self.attacks)

    def power(self, id: str, intent: Intent | None = None) -> int:
        fighter, character = self.fighters[id], self.characters[id]
        if fighter.immobile:
            return 0
        return combat_power(
            intent or fighter.intent,
            self.arms(id).close.skill,
            character.trait("Dexterity"),
            fighter.modifier,
            bool(character.condition(self.rules)),
            self.rules,
        )

    def placed(self, id: str) -> dict[str, int]:
        """The split that was chosen, while it is fixed or still fits, and else an even one."""
        fighter, opponents, power = self.fighters[id], self.opponents[id], self.power(id)
        if fighter.split and not fighter.immobile:
            points = {to: n for to, n in fighter.split.points.items() if to in self.fighters}
            fits = fighter.split.power == power and points.keys() == set(opponents)
            if fighter.throw or (fits and points == fighter.split.points):
                return points
        return spread(power, opponents)

    def fix_split(self, id: str) -> None:
        self.fighters[id].split = Split.read({"points": self.placed(id), "power": self.power(id)})

    @cached_property
    def throws(self) -> dict[str, int]:
        return {
            id: each.throw.total if each.throw and not each.immobile else 0
            for id, each in self.fighters.items()
        }

    @cached_property
    def strikes(self) -> list[Strike]:
        return strikes({id: self._stance(id) for id in self.fight.in_order}, self.rules)

    @cached_property
    def hits(self) -> dict[Strike, int]:
        return dict(hits(self.strikes, self.throws, self.rules))

    @cached_property
    def damage(self) -> dict[tuple[str, str], int]:
        """By attacker and target, with the GM's changes.

        It goes by the order of actions, so that telling it shows nothing of what was changed.
        """
        damage = {(strike.attacker, strike.target): n for strike, n in self.hits.items()}
        for attacker, targets in self.fight.amended.items():
            damage |= {(attacker, target): n for target, n in targets.items()}
        place = {id: place for place, id in enumerate(self.fight.in_order)}
        pairs = [(a, b) for (a, b), n in damage.items() if n and a in place and b in place]
        return {it: damage[it] for it in sorted(pairs, key=lambda it: (place[it[0]], place[it[1]]))}

    @cached_property
    def taken(self) -> Counter[str]:
        taken: Counter[str] = Counter()
        for (_, target), amount in self.damage.items():
            taken[target] += amount
        return taken

    @property
    def getting_away(self) -> list[str]:
        return [
            id
            for id, each in self.fighters.items()
            if each.intent == "flee" and not (each.immobile or self.taken[id])
        ]

    def _stance(self, id: str) -> Stance:
        fighter, character = self.fighters[id], self.characters[id]
        return Stance(
            intent=fighter.intent,
            targets=[] if fighter.immobile else fighter.targets,
            placed=self.placed(id),
            arm=self.arms(id).used_to(fighter.intent),
            armour=self.rules.armour[character.armour],
            reflexes=character.trait("Reflexes"),
            aim=fighter.modifier - character.penalty(self.rules),
            immobile=fighter.immobile,
            unaware=fighter.unaware,
            cover=fighter.cover,
            far=fighter.far,
        )
