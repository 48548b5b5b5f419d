"""The present round: all that follows from the declarations, the sheets and the throws."""

from collections import Counter
from collections.abc import Iterable, Mapping

from inglenook.engine.once import cached_property
from inglenook.engine.rows import skimmed
from inglenook.engine.seat import GM
from inglenook.games.epos.character import Character
from inglenook.games.epos.combat.arms import Arms, arms_of
from inglenook.games.epos.combat.fight import Fight, Split
from inglenook.games.epos.combat.power import Intent, combat_power, spread
from inglenook.games.epos.combat.strikes import Stance, Strike, hits, strikes
from inglenook.games.epos.combat.targets import enemies_of, opponents_of
from inglenook.games.epos.harm import Condition, condition
from inglenook.games.epos.house_rules import HouseRules


def topic_of(round: int) -> str:
    """Of the story's lines that tell of a round."""
    return f"round-{round}"


class Round:
    """It keeps what it has worked out, so take a new one after changing a declaration."""

    def __init__(self, fight: Fight, characters: Mapping[str, Character], rules: HouseRules):
        self.fight, self.fighters = fight, fight.fighters
        self.characters, self.rules = characters, rules
        self.cast = skimmed(characters)
        """Only to be looked at. To change one, take them from `characters`."""
        self._arms: dict[str, Arms] = {}

    def arms(self, id: str) -> Arms:
        if id not in self._arms:
            self._arms[id] = arms_of(self.cast[id], self.rules)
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
        fighter, character = self.fighters[id], self.cast[id]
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
        return dict.fromkeys(opponents, 0) | spread(power, self._engaged(id))

    def _engaged(self, id: str) -> list[str]:
        fighter = self.fighters[id]
        spared = set(fighter.spared) - set(fighter.targets)
        return [each for each in self.opponents[id] if each not in spared]

    def strikes_back_at(self, id: str) -> list[str]:
        """Those of the party who attack an attacker, and so are struck at besides the targets.

        A foe is taken to have a point for each, or this would give its combat power away.
        """
        if self.fighters[id].intent != "attack" or self.fighters[id].immobile:
            return []
        if self.cast[id].npc:
            struck = self._engaged(id)
        else:
            struck = [each for each, points in self.placed(id).items() if points]
        targets = self.fighters[id].targets
        return [each for each in struck if each not in targets and not self.cast[each].foe]

    @cached_property
    def party(self) -> list[str]:
        """With its allies."""
        return [id for id in self.fighters if not self.cast[id].foe]

    @cached_property
    def heroes(self) -> list[str]:
        """The party's own members, whose throws everyone sees."""
        return [id for id in self.fighters if not self.cast[id].npc]

    @cached_property
    def foes(self) -> list[str]:
        return [id for id in self.fighters if self.cast[id].foe]

    @property
    def one_sided(self) -> bool:
        return not (self.party and self.foes)

    def enemies(self, id: str) -> list[str]:
        return enemies_of(id, self.party, self.foes)

    def to_throw(self, among: Iterable[str]) -> list[str]:
        return [id for id in among if not self.fighters[id].ready]

    def held_back(self, id: str) -> bool:
        """A player with several fighters sees none of their throws until all of them are in."""
        seat = self.cast[id].seat
        if seat in (None, GM):
            return False
        others = (each for each in self.to_throw(self.fighters) if each != id)
        return any(self.cast[each].seat == seat for each in others)

    @property
    def topic(self) -> str:
        return topic_of(self.fight.round)

    def names(self, ids: Iterable[str]) -> list[str]:
        return [self.cast[id].name for id in ids]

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
    def spoiled(self) -> list[str]:
        """Those who were hit before they could shoot. It shows nothing of the GM's changes."""
        shots = [(each.attacker, each.target) for each in self.strikes if each.missile]
        return [
            archer
            for place, (archer, target) in enumerate(shots)
            if (archer, target) not in self.damage
            if any(hit == archer for _, hit in self.damage.keys() - shots[place:])
        ]

    @property
    def getting_away(self) -> list[str]:
        return [
            id
            for id, each in self.fighters.items()
            if each.intent == "flee" and not (each.immobile or self.taken[id])
        ]

    def condition_after(self, id: str) -> Condition:
        """Once the round's hits have landed."""
        character = self.cast[id]
        wounds = character.wounds + self.taken[id]
        return condition(wounds, character.trait("Endurance"), self.rules)

    @property
    def decides(self) -> bool:
        """Whether the round leaves no more than one side standing."""
        standing = {id for id in self.fighters if self.condition_after(id) in ("", "Wounded")}
        staying = standing - set(self.getting_away)
        return len({self.cast[id].foe for id in staying}) < 2

    def _stance(self, id: str) -> Stance:
        fighter, character = self.fighters[id], self.cast[id]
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
