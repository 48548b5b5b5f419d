"""Damage, healing and Conditions."""

from typing import Literal, NamedTuple

from pydantic import Field

from inglenook import limits
from inglenook.engine.command import ANYONE, GM_ONLY, Command
from inglenook.engine.model import Count, Id, Name
from inglenook.engine.play import Play
from inglenook.engine.refusals import NotYours, Refusal
from inglenook.engine.seat import GM
from inglenook.engine.story import News, Tone
from inglenook.engine.words import fold
from inglenook.games.buddies.character import LONGEST_LIST, Character
from inglenook.games.buddies.encounters.participant import Due
from inglenook.games.buddies.house_rules import OUT, Amount, condition_label
from inglenook.games.buddies.parts import Condition, called
from inglenook.games.buddies.rolls.attempts import find_attempt
from inglenook.games.buddies.state import State
from inglenook.messages import Message, _, listed, plural, verbatim


class Cause(NamedTuple):
    """What the story says of where Damage or healing came from."""

    detail: Message | None = None
    by: tuple[Character, ...] = ()
    topic: str = ""


UNSAID = Cause()

# By the status that it has brought about, if it has changed that.
_HURT = {
    None: _("{name} takes {amount} Damage"),
    "Downed": _("{name} takes {amount} Damage and is Downed"),
    "Out": _("{name} takes {amount} Damage and is Out"),
}
_HEALED = {
    None: _("{name} heals {amount} Damage"),
    "Downed": _("{name} heals {amount} Damage and is Downed"),
    "": _("{name} heals {amount} Damage and is up again"),
}


def hurt(play: Play[State], character: Character, amount: int, cause: Cause = UNSAID) -> None:
    status = _set_damage(character, min(character.damage + amount, OUT))
    text = _HURT[status].with_values(name=character.name, amount=amount)
    is_beaten = character.npc and status == "Out"
    _tell(play, text, character, cause, "damage", "good" if is_beaten else "")


def heal(play: Play[State], character: Character, amount: int, cause: Cause = UNSAID) -> None:
    if not character.npc:  # how much an NPC has to heal is the Storyteller's secret
        amount = min(amount, character.damage)
    status = _set_damage(character, max(character.damage - amount, 0))
    text = _HEALED[status].with_values(name=character.name, amount=amount)
    _tell(play, text, character, cause, "healing")


def _set_damage(character: Character, damage: int) -> str | None:
    """Gives the new status, if there is one."""
    before = character.status
    character.damage = damage
    return None if character.status == before else character.status


def _tell(
    play: Play[State], text: Message, who: Character, cause: Cause, news: News, tone: Tone = ""
) -> None:
    detail, by, topic = cause
    play.tell(text, who, about=by, detail=detail, news=news, tone=tone, topic=topic)


def conditions_behind(due: Due) -> Message:
    return listed(map(condition_label, due.conditions)) if due.conditions else verbatim(due.cause)


class Harm(Command):
    senders = ANYONE
    character: Id
    amount: Count
    attempt: Id | None = Field(None, description="The roll that this follows from.")

    def cause(self, play: Play[State]) -> Cause:
        """Take up the roll's proposal, once for each target, and name who is behind it."""
        if self.attempt is None:
            return UNSAID
        if not play.seat.is_gm:
            raise NotYours(_("The Storyteller says what a roll deals or heals."))
        attempt = find_attempt(play, self.attempt)
        if self.character in dict(attempt.dealt):
            name = play.character(self.character).name
            raise Refusal(_("{name} has already had the result of that roll.", name=name))
        attempt.dealt += ((self.character, self.amount),)
        source = play.state.in_sight(attempt.character)
        if source is None or attempt.secret:
            return UNSAID
        return Cause(_("from {name}", name=source.name), (source,), attempt.id)


class Damage(Harm):
    """Deal Damage."""

    type: Literal["damage"] = "damage"

    def run(self, play: Play[State]) -> None:
        hurt(play, play.own(self.character), self.amount, self.cause(play))


class Heal(Harm):
    """Heal Damage."""

    type: Literal["heal"] = "heal"

    def run(self, play: Play[State]) -> None:
        heal(play, play.own(self.character), self.amount, self.cause(play))


class Dismiss(Command):
    """Pass over the Damage, healing or SP that some rolls propose."""

    senders = GM_ONLY
    type: Literal["dismiss"] = "dismiss"
    attempts: list[Id] = Field(min_length=1, max_length=limits.CHARACTERS)

    def run(self, play: Play[State]) -> None:
        attempts = [find_attempt(play, id) for id in dict.fromkeys(self.attempts)]
        for each in attempts:
            each.dismissed = True
        text = plural(
            "The Storyteller skips what a roll proposed",
            "The Storyteller skips what {n} rolls proposed",
            len(attempts),
        )
        play.tell(text, audience=GM)


class AddCondition(Command):
    """Put someone under a Condition. It never changes a roll."""

    senders = ANYONE
    type: Literal["add_condition"] = "add_condition"
    character: Id
    name: Name
    damage: Amount | None = Field(None, description="Each turn; by default the house rules'.")

    def run(self, play: Play[State]) -> None:
        character = play.own(self.character)
        usual = {fold(name): each for name, each in play.state.rules.conditions.items()}
        damage = usual.get(fold(self.name), 0) if self.damage is None else self.damage
        others = [each for each in character.conditions if fold(each.name) != fold(self.name)]
        if len(others) >= LONGEST_LIST:
            raise Refusal(_("Nobody can have more than {most} Conditions.", most=LONGEST_LIST))
        condition = Condition(name=self.name, damage=damage)
        character.conditions = [*others, condition]
        text = _("{name} is now {condition}", name=character.name, condition=condition.in_words)
        toll = _("{amount} Damage a turn", amount=damage) if damage and not character.npc else None
        play.tell(text, character, detail=toll, tone="bad", news="condition")


class DropCondition(Command):
    """End a Condition."""

    senders = ANYONE
    type: Literal["drop_condition"] = "drop_condition"
    character: Id
    name: Name

    def run(self, play: Play[State]) -> None:
        character = play.own(self.character)
        unknown = _("There is no Condition called “{name}”.")
        condition = called(self.name, character.conditions, unknown)
        character.conditions.remove(condition)
        text = _(
            "{name} is no longer {condition}", name=character.name, condition=condition.in_words
        )
        play.tell(text, character, tone="good", news="condition")


class Suffer(Command):
    """Deal the Damage that someone's Conditions proposed on their turn."""

    senders = GM_ONLY
    type: Literal["suffer"] = "suffer"
    character: Id
    amount: Count | None = Field(None, description="By default, as proposed; 0 lets them off.")

    def run(self, play: Play[State]) -> None:
        character = play.character(self.character)
        due, character.due = character.due, None
        if due is None:
            raise Refusal(_("No Damage is waiting for {name}.", name=character.name))
        if self.amount == 0:
            spared = _("{name} takes no Damage this turn", name=character.name)
            play.tell(spared, character, detail=conditions_behind(due), news="condition")
        else:
            hurt(play, character, self.amount or due.amount, Cause(conditions_behind(due)))
