"""A fight played out by fixed tactics, with the rules worked out beforehand for every face."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from inglenook.dice.sources import Dice
from inglenook.engine.tactics import MOST_ROUNDS, FightResult, Side, Tactics
from inglenook.games.buddies.character import Character, Sheet
from inglenook.games.buddies.encounters.order import by_sheet, round_of
from inglenook.games.buddies.house_rules import MOST_SP, HouseRules
from inglenook.games.buddies.rolls.outcomes import (
    OUTCOMES,
    SIDES,
    Outcome,
    can_be_helped,
    costs_a_turn,
    helped,
    wins,
)
from inglenook.games.buddies.skills import allowed

STATED = (
    "Everyone attacks with their best Talent, unopposed, and stops once Downed. The party gangs "
    "up on the weakest Foe, Buddies every Fail it can, and spends SP on attacking Epic Skills; "
    "Foes pick targets at random. Nobody heals, reacts or flees."
)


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


def _fighter(rules: HouseRules, sheet: Sheet, *, foe: bool) -> Fighter:
    row = rules.grid[sheet.aptitude_in(next(iter(sheet.talents), None))]
    step = rules.damage_table[sheet.hits]
    costs = [each.cost for each in allowed(rules, sheet) if each.kind == "attack"]
    strong = [(cost, rules.skill_damage[cost]) for cost in costs]
    strong = [skill for skill in strong if skill[1] > step.win]
    skills = [
        max((each for each in strong if each[0] <= sp), key=lambda each: each[1], default=None)
        for sp in range(MOST_SP + 1)
    ]
    sp = rules.starting_sp if sheet.skill_points is None else sheet.sp
    deals = {outcome: step.after(outcome) for outcome in OUTCOMES if wins(outcome)}
    return Fighter(foe, row, deals, skills, sheet.down_at - sheet.damage, sp, sheet.damage_a_turn)


class Skirmish:
    """One fight. Fighters are known by their place: the party first, then the foes."""

    def __init__(self, fighters: Sequence[Fighter], sides: Sequence[list[int]], dice: Dice) -> None:
        self.fighters, self.throw = fighters, dice.throw
        self.party, self.foes = sides[0][:], sides[1][:]
        self.stands = [each.stands for each in fighters]
        self.sp = [each.sp for each in fighters]
        self.spent = [False] * len(fighters)

    def play(self, turns: Sequence[tuple[int, int]], own_buddy: Sequence[Outcome]) -> None:
        """One round, or as much of it as both sides last."""
        stands, spent, party, foes = self.stands, self.spent, self.party, self.foes
        for who, nth in turns:
            if stands[who] <= 0:
                continue
            fighter = self.fighters[who]
            if spent[who]:
                spent[who] = False
            elif damage := self._attack(who, fighter, own_buddy):
                if not fighter.foe:
                    self._hurt(foes[0], damage)
                else:
                    self._hurt(party[self.throw(len(party)) - 1], damage)
            if fighter.toll and not nth:
                self._hurt(who, fighter.toll)
            if not (party and foes):
                return

    def _attack(self, who: int, fighter: Fighter, own_buddy: Sequence[Outcome]) -> int:
        if skill := fighter.skills[self.sp[who]]:
            self.sp[who] -= skill[0]
            return skill[1]
        outcome = fighter.row[self.throw(SIDES) - 1]
        if outcome in fighter.deals:
            return fighter.deals[outcome]
        self.spent[who] = costs_a_turn(outcome)
        if fighter.foe:
            return 0
        if outcome in own_buddy:
            return fighter.deals.get(self._buddy(who), 0)
        if can_be_helped(outcome):
            for friend in self.party:
                if friend != who and not self.spent[friend]:
                    return fighter.deals.get(helped(outcome, self._buddy(friend)), 0)
        return 0

    def _buddy(self, who: int) -> Outcome:
        self.spent[who] = True
        self.sp[who] = min(self.sp[who] + 1, MOST_SP)
        return self.fighters[who].row[self.throw(SIDES) - 1]

    def _hurt(self, who: int, damage: int) -> None:
        self.stands[who] -= damage
        if self.stands[who] <= 0:
            (self.foes if self.fighters[who].foe else self.party).remove(who)


def prepare(
    rules: HouseRules, party: Sequence[Sheet], foes: Sequence[Sheet]
) -> Callable[[Dice], FightResult]:
    sheets = [*party, *foes]
    fighters = [_fighter(rules, each, foe=n >= len(party)) for n, each in enumerate(sheets)]
    standing = [n for n, each in enumerate(fighters) if each.stands > 0]
    weakest_first = sorted(standing, key=lambda n: fighters[n].stands)
    sides = [n for n in standing if n < len(party)], [n for n in weakest_first if n >= len(party)]
    order = sorted(standing, key=lambda n: by_sheet(sheets[n], npc=fighters[n].foe))
    fails: list[Outcome] = ["Fail", "Epic Fail"] if rules.solo_epic_fails else ["Fail"]
    own_buddy = fails if rules.solo and len(party) == 1 else []
    harmless = not any(_harmful(fighters[n], fighters) for n in standing)

    @cache
    def turns(number: int) -> list[tuple[int, int]]:
        return [(order[n], nth) for n, nth in round_of([sheets[n] for n in order], number)]

    def fight(dice: Dice) -> FightResult:
        skirmish, rounds = Skirmish(fighters, sides, dice), 0
        while skirmish.party and skirmish.foes and rounds < MOST_ROUNDS and not harmless:
            rounds += 1
            skirmish.play(turns(rounds), own_buddy)
        down = [left <= 0 for left in skirmish.stands]
        if bool(skirmish.party) == bool(skirmish.foes):
            return FightResult("nobody", rounds, down)
        return FightResult("party" if skirmish.party else "foes", rounds, down)

    return fight


def _harmful(fighter: Fighter, everyone: Sequence[Fighter]) -> bool:
    """Whether anything could come of them. Among the party, a Buddy's win would do."""
    rows = [fighter.row] if fighter.foe else [each.row for each in everyone if not each.foe]
    hits = any(fighter.deals[outcome] for row in rows for outcome in row if wins(outcome))
    return hits or any(fighter.skills) or bool(fighter.toll)


def _side(character: Character) -> Side | None:
    if character.status or character.outside:
        return None
    return "foes" if character.foe else "party"


TACTICS = Tactics(STATED, prepare, _side)
