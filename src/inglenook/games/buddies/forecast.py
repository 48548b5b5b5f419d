"""A fight played out by fixed tactics, with the rules worked out beforehand for every face."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from inglenook.dice.sources import Dice
from inglenook.engine.model import Values
from inglenook.engine.seat import GM
from inglenook.engine.tactics import MOST_ROUNDS, FightResult, Side, Tactics
from inglenook.games.buddies.character import Character, Sheet
from inglenook.games.buddies.encounters.encounter import Encounter
from inglenook.games.buddies.encounters.order import in_order, round_of
from inglenook.games.buddies.house_rules import MOST_SP, HouseRules
from inglenook.games.buddies.rolls.eligibility import bar_to_own_buddy, eligible
from inglenook.games.buddies.rolls.outcomes import (
    OUTCOMES,
    SIDES,
    Outcome,
    costs_a_turn,
    helped,
    wins,
)
from inglenook.games.buddies.skills import allowed
from inglenook.games.buddies.state import Attempt, State
from inglenook.messages import _

STATED = _(
    "Everyone attacks with their best Talent, unopposed, and stops once Downed. The party gangs "
    "up on the weakest Foe, Buddies every Fail it can, and spends SP on attacking Epic Skills; "
    "Foes pick targets at random. Nobody heals, reacts or flees."
)

Helpers = Callable[[int, Outcome], Sequence[int]]
"""(who failed, and how): those who may help while they are able, the first choice first."""


class Fighter(NamedTuple):
    foe: bool
    row: Sequence[Outcome]
    deals: dict[Outcome, int]
    skills: Sequence[tuple[int, int] | None]
    """By the SP in hand: the cost and Damage of the hardest-hitting skill that it pays for."""
    stands: int
    """The Damage that it takes to bring them down."""
    sp: int
    toll: int


def _fighter(rules: HouseRules, character: Character) -> Fighter:
    best_talent = next(iter(character.talents), None)
    step = rules.damage_table[character.hits]
    return Fighter(
        foe=character.foe,
        row=rules.grid[character.aptitude_in(best_talent)],
        deals={outcome: step.after(outcome) for outcome in OUTCOMES if wins(outcome)},
        skills=[_best_skill(rules, character, sp) for sp in range(MOST_SP + 1)],
        stands=character.down_at - character.damage,
        sp=rules.starting_sp if character.skill_points is None else character.sp,
        toll=character.damage_a_turn,
    )


def _best_skill(rules: HouseRules, sheet: Sheet, sp: int) -> tuple[int, int] | None:
    """A skill is worth its SP only if it hits harder than a plain Win."""
    attacks = [each for each in allowed(rules, sheet) if each.kind == "attack" and each.cost <= sp]
    cost = max((each.cost for each in attacks), key=rules.skill_damage.__getitem__, default=None)
    if cost is None or rules.skill_damage[cost] <= rules.damage_table[sheet.hits].win:
        return None
    return cost, rules.skill_damage[cost]


class Skirmish:
    """One fight. Fighters are known by their place: the party first, then the foes."""

    def __init__(
        self, fighters: Sequence[Fighter], sides: Sequence[list[int]], helpers: Helpers, dice: Dice
    ) -> None:
        self.fighters, self.helpers, self.throw = fighters, helpers, dice.throw
        self.party, self.foes = sides[0][:], sides[1][:]
        self.stands = [each.stands for each in fighters]
        self.sp = [each.sp for each in fighters]
        self.spent = [False] * len(fighters)

    def play(self, turns: Sequence[tuple[int, int]]) -> None:
        """One round, or as much of it as both sides last."""
        stands, spent, party, foes = self.stands, self.spent, self.party, self.foes
        for who, nth in turns:
            if stands[who] <= 0:
                continue
            fighter = self.fighters[who]
            if spent[who]:
                spent[who] = False
            elif damage := self._attack(who, fighter):
                target = party[self.throw(len(party)) - 1] if fighter.foe else foes[0]
                self._hurt(target, damage)
            if fighter.toll and not nth:
                self._hurt(who, fighter.toll)
            if not (party and foes):
                return

    def _attack(self, who: int, fighter: Fighter) -> int:
        if skill := fighter.skills[self.sp[who]]:
            cost, damage = skill
            self.sp[who] -= cost
            return damage
        outcome = fighter.row[self.throw(SIDES) - 1]
        if outcome in fighter.deals:
            return fighter.deals[outcome]
        self.spent[who] = costs_a_turn(outcome)
        for buddy in self.helpers(who, outcome):
            if buddy == who or (self.stands[buddy] > 0 and not self.spent[buddy]):
                return fighter.deals.get(helped(outcome, self._buddy(buddy)), 0)
        return 0

    def _buddy(self, who: int) -> Outcome:
        self.spent[who] = True
        self.sp[who] = min(self.sp[who] + 1, MOST_SP)
        return self.fighters[who].row[self.throw(SIDES) - 1]

    def _hurt(self, who: int, damage: int) -> None:
        self.stands[who] -= damage
        if self.stands[who] <= 0:
            (self.foes if self.fighters[who].foe else self.party).remove(who)

    def result(self, rounds: int) -> FightResult:
        down = [left <= 0 for left in self.stands]
        if bool(self.party) == bool(self.foes):
            return FightResult("nobody", rounds, down)
        return FightResult("party" if self.party else "foes", rounds, down)


def prepare(
    rules: HouseRules,
    party: Sequence[Sheet],
    foes: Sequence[Sheet],
    *,
    solo: bool = False,
    places: Sequence[Values] = (),
    order: Sequence[int] = (),
) -> Callable[[Dice], FightResult]:
    """A table adds its `circumstances`. Without them, the sheets and the house rules decide."""
    cast = _cast(party, foes, places)
    fighters = [_fighter(rules, each) for each in cast]
    standing = [n for n, each in enumerate(fighters) if each.stands > 0]
    weakest_first = sorted(standing, key=lambda n: fighters[n].stands)
    sides = [n for n in standing if n < len(party)], [n for n in weakest_first if n >= len(party)]
    helpers = _helpers(rules.model_copy(update={"solo": rules.solo or solo}), cast)
    ordered = [cast[n] for n in order] or in_order(cast)
    harmless = not any(_harmful(fighters[n], fighters) for n in standing)

    @cache
    def turns(number: int) -> list[tuple[int, int]]:
        return [(int(ordered[place].id), nth) for place, nth in round_of(ordered, number)]

    def fight(dice: Dice) -> FightResult:
        skirmish, rounds = Skirmish(fighters, sides, helpers, dice), 0
        while skirmish.party and skirmish.foes and rounds < MOST_ROUNDS and not harmless:
            rounds += 1
            skirmish.play(turns(rounds))
        return skirmish.result(rounds)

    return fight


def _cast(
    party: Sequence[Sheet], foes: Sequence[Sheet], places: Sequence[Values]
) -> list[Character]:
    """The fighters as characters, whose ids are their places in the line-up."""
    cast: list[Character] = []
    for n, sheet in enumerate([*party, *foes]):
        friend = n < len(party)
        place = places[n] if places else {"npc": not friend or sheet.friend or not sheet.talents}
        fields: Values = dict(sheet) | place | {"id": str(n), "friend": friend}
        cast.append(Character.model_construct(**fields))
    return cast


def _helpers(rules: HouseRules, cast: Sequence[Character]) -> Helpers:
    """The table's own rules say who may help. They are asked once for each kind of Fail."""
    characters = {each.id: each for each in cast}
    state = State.model_construct(
        name="", rules=rules, characters=characters, encounter=Encounter()
    )

    @cache
    def helpers(who: int, outcome: Outcome) -> list[int]:
        attempt = Attempt(id="0", character=str(who), outcome=outcome)
        if not bar_to_own_buddy(state, attempt):
            return [who]
        return [int(each.id) for each in eligible(state, attempt)]

    return helpers


def circumstances(view: Values, fighters: Sequence[Values]) -> Values:
    """What a table knows of its fighters that their sheets do not say."""
    place_of = {each["id"]: n for n, each in enumerate(fighters)}
    return {
        "solo": view["solo"],
        "places": [{"npc": each["npc"], "seat": _player(each)} for each in fighters],
        "order": [place_of[id] for id in view["order"] if id in place_of],
    }


def _player(fighter: Values) -> str | None:
    """The Storyteller's seat is left out, or a part of the party might pass for solo play."""
    holder = fighter["holder"]
    return holder["id"] if holder and holder["id"] != GM else None


def _harmful(fighter: Fighter, everyone: Sequence[Fighter]) -> bool:
    """Whether anything could come of them. Among the party, a Buddy's win would do."""
    rows = [fighter.row] if fighter.foe else [each.row for each in everyone if not each.foe]
    hits = any(fighter.deals[outcome] for row in rows for outcome in row if wins(outcome))
    return hits or any(fighter.skills) or bool(fighter.toll)


def _side(character: Character) -> Side | None:
    if character.status or character.outside:
        return None
    return "foes" if character.foe else "party"


TACTICS = Tactics(STATED, prepare, _side, circumstances)
