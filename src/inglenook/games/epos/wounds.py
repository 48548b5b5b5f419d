"""Wounds, healing and death."""

from typing import Literal

from inglenook import limits
from inglenook.dice.open_d10 import throw_open
from inglenook.engine.command import ANYONE, GM_ONLY, Command
from inglenook.engine.commands.requests import ForSome
from inglenook.engine.model import Count, Id
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.story import Tone
from inglenook.games.epos.character import Character
from inglenook.games.epos.harm import share
from inglenook.games.epos.house_rules import HouseRules
from inglenook.games.epos.state import State
from inglenook.games.epos.sums import Bonus, bonus_for, sum_of
from inglenook.games.epos.testing import practise
from inglenook.messages import Message, _, joined, plural

_WORSE: dict[str, tuple[Message, Tone]] = {
    "Wounded": (_("{name} is Wounded"), "bad"),
    "Down": (_("{name} is Down"), "awful"),
    "Dying": (_("{name} is Dying"), "awful"),
}
_BETTER = {
    "Wounded": _("{name} is no longer Wounded"),
    "Down": _("{name} is no longer Down"),
    "Dying": _("{name} is no longer Dying"),
}


def seen_condition(character: Character, rules: HouseRules) -> str:
    """Of a foe, players see only whether it is down."""
    if character.dead:
        return "Dead"
    if character.npc:
        return "Down" if character.fallen(rules) else ""
    return character.condition(rules)


def wound(play: Play[State], character: Character, amount: int) -> None:
    before = seen_condition(character, play.state.rules)
    character.wounds = min(character.wounds + amount, limits.NUMBER)
    after = seen_condition(character, play.state.rules)
    if after != before:
        text, tone = _WORSE[after]
        tone = "good" if character.foe else tone
        play.tell(text.with_values(name=character.name), character, tone=tone, news="condition")


def heal(play: Play[State], character: Character, amount: int) -> None:
    name, healed = character.name, min(amount, character.wounds)
    before = seen_condition(character, play.state.rules)
    character.wounds -= healed
    text = plural("{name} heals {n} wound", "{name} heals {n} wounds", healed, name=name)
    play.tell(text, character, audience=character.onlookers, news="healing")
    if seen_condition(character, play.state.rules) != before:
        tone: Tone = "bad" if character.foe else "good"
        play.tell(_BETTER[before].with_values(name=name), character, tone=tone, news="condition")


class Damage(Command):
    """Deal wounds."""

    senders = ANYONE
    type: Literal["damage"] = "damage"
    character: Id
    amount: Count

    def run(self, play: Play[State]) -> None:
        character = play.own(self.character)
        name = character.name
        text = plural("{name} takes {n} wound", "{name} takes {n} wounds", self.amount, name=name)
        play.tell(text, character, news="damage")
        wound(play, character, self.amount)


class Heal(Command):
    """Heal wounds."""

    senders = ANYONE
    type: Literal["heal"] = "heal"
    character: Id
    amount: Count

    def run(self, play: Play[State]) -> None:
        heal(play, play.own(self.character), self.amount)


class FirstAid(Command):
    """Tend a patient's wounds, once after each fight."""

    senders = ANYONE
    type: Literal["first_aid"] = "first_aid"
    character: Id
    patient: Id

    def run(self, play: Play[State]) -> None:
        healer, patient = play.own(self.character), play.character(self.patient)
        if not (patient.npc or patient.wounds):  # whether a foe is hurt is not for players to know
            raise Refusal(_("{name} is unhurt.", name=patient.name))
        if reason := bar_to_first_aid(play.state, healer, patient):
            play.object(reason, healer, patient)
        patient.tended = True
        if self._helps(play, healer, patient):
            heal(play, patient, play.state.rules.first_aid_heals)

    def _helps(self, play: Play[State], healer: Character, patient: Character) -> bool:
        rules = play.state.rules
        throw, bonus = throw_open(play.dice), first_aid_bonus(healer, rules)
        helps = throw.total + bonus.total >= rules.first_aid_difficulty
        telling = sum_of(throw, bonus)
        # A bad result's dash would read as a minus before the total.
        telling["kind"], telling["tone"] = "roll", "good" if helps else ""
        needed = _("needed {difficulty}", difficulty=rules.first_aid_difficulty)
        telling["working"] = joined([telling["working"], needed], ", ")
        text = _tending(healer, patient, helps)
        play.tell(text, healer, about=[patient], audience=healer.onlookers, **telling)
        practise(play, healer, rules.first_aid_skill)
        return helps


def _tending(healer: Character, patient: Character, helps: bool) -> Message:
    if patient is healer and helps:
        return _("{healer} tends their own wounds", healer=healer.name)
    if patient is healer:
        return _("{healer} tends their own wounds, but it does not help", healer=healer.name)
    if helps:
        return _("{healer} tends {patient}’s wounds", healer=healer.name, patient=patient.name)
    text = _("{healer} tends {patient}’s wounds, but it does not help")
    return text.with_values(healer=healer.name, patient=patient.name)


def first_aid_bonus(healer: Character, rules: HouseRules) -> Bonus:
    return bonus_for(healer, rules.first_aid_skill, rules)


def bar_to_first_aid(state: State, healer: Character, patient: Character) -> Message | None:
    if state.fight:
        return _("First aid must wait until the fight is over.")
    if healer.fallen(state.rules):
        return _("{name} is too badly hurt to help.", name=healer.name)
    if patient.dead:
        return _("{name} is beyond help.", name=patient.name)
    if patient.tended:
        return _("{name} has had first aid since the last fight.", name=patient.name)
    return None


def bar_to_resting(state: State) -> Message | None:
    return _("Nobody can rest in the middle of a fight.") if state.fight else None


def healed_by_rest(character: Character, rules: HouseRules) -> int:
    most = share(character.trait("Endurance"), rules.rest_heals)
    return 0 if character.dead else min(most, character.wounds)


class Rest(ForSome):
    """A night's rest."""

    type: Literal["rest"] = "rest"

    def run(self, play: Play[State]) -> None:
        chosen = self.chosen(play)
        if reason := bar_to_resting(play.state):
            play.object(reason, *chosen)
        text = self.naming(
            play,
            everyone=_("A night of rest passes for everyone"),
            some=_("A night of rest passes for {names}"),
        )
        play.tell(text, about=chosen)
        for character in chosen if self.who else [*chosen, *play.state.allies]:
            if healed := healed_by_rest(character, play.state.rules):
                heal(play, character, healed)


class DeclareDeath(Command):
    """No number of wounds kills; the GM's word does, and can be taken back."""

    senders = GM_ONLY
    type: Literal["death"] = "death"
    character: Id
    dead: bool = True

    def run(self, play: Play[State]) -> None:
        character = play.character(self.character)
        name = character.name
        if self.dead and character.dead:
            raise Refusal(_("{name} is dead already.", name=name))
        if not (self.dead or character.dead):
            raise Refusal(_("{name} is alive.", name=name))
        character.dead = self.dead
        if self.dead:
            play.tell(_("{name} dies", name=name), character, tone="awful", news="condition")
        else:
            play.tell(_("{name} lives after all", name=name), character, news="condition")
