"""Starting a fight, applying each round's result, and ending it."""

from typing import Annotated, Literal

from pydantic import Field

from inglenook import limits
from inglenook.engine.command import GM_ONLY, Command
from inglenook.engine.model import Id, Phrase
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import GM
from inglenook.games.epos.character import Character
from inglenook.games.epos.combat.declaring import Points, fighter_of, present_round, step_out
from inglenook.games.epos.combat.fight import Fight, Hit, Past
from inglenook.games.epos.combat.muster import muster
from inglenook.games.epos.combat.power import AIMED
from inglenook.games.epos.combat.round import Round
from inglenook.games.epos.state import State
from inglenook.games.epos.testing import practise
from inglenook.games.epos.wounds import wound
from inglenook.messages import Message, _, briefly, joined, plural, verbatim


def bar_to_starting(state: State) -> Message | None:
    if state.fight:
        return _("A fight is going on already.")
    if len(_able(state)) < 2:
        return _("A fight needs at least two fighters. Add foes, or reveal some.")
    return None


def _able(state: State) -> list[Character]:
    return state.characters_who(lambda each: each.can_fight(state.rules))


class StartFight(Command):
    """Start a fight among everyone in sight. Foes join it as they are revealed."""

    senders = GM_ONLY
    type: Literal["start_fight"] = "start_fight"
    name: Phrase = ""

    def run(self, play: Play[State]) -> None:
        if reason := bar_to_starting(play.state):
            raise Refusal(reason)
        play.state.fight = Fight(began=play.seq)
        text = verbatim(self.name) if self.name else _("A fight begins")
        play.tell(text, about=_able(play.state), kind="heading", news="turn", tone="good")


def _note_skills(round: Round) -> None:
    """Whoever falls, flees or changes weapons later on has still used these."""
    for id in round.heroes:
        intent, used = round.fighters[id].intent, round.fight.used.get(id, [])
        if intent in AIMED and (skill := round.arms(id).used_to(intent).used_with) not in used:
            round.fight.used[id] = [*used, skill]


def _end(play: Play[State], round: Round) -> None:
    _note_skills(round)
    for character in play.state.party:
        for skill in round.fight.used.get(character.id, []):
            practise(play, character, skill)
    for character in play.state.characters_who(lambda each: each.tended or not each.foe):
        character.tended = False
        if not _stays_away(character):
            character.away = ""
    play.state.fight = None
    play.tell(_("The fight is over"), kind="heading")


def _stays_away(character: Character) -> bool:
    """The party and its allies come back after a fight, but a mule may stay out of them all."""
    return character.foe or (character.ally and character.away == "aside")


class EndFight(Command):
    """End the fight. A round that was not applied comes to nothing."""

    senders = GM_ONLY
    type: Literal["end_fight"] = "end_fight"

    def run(self, play: Play[State]) -> None:
        round = present_round(play)
        if round.fight.closed and round.damage:
            play.confirm(_("This round’s hits have not been applied."), _("End without them"))
        _end(play, round)


def _closed_round(play: Play[State], number: int | None) -> Round:
    round = present_round(play, number)
    if not round.fight.closed:
        raise Refusal(_("Not everyone has thrown yet."))
    return round


class Amend(Command):
    """Change the result before it is applied: any fighter may hit any other, for any damage."""

    senders = GM_ONLY
    type: Literal["amend"] = "amend"
    damage: Annotated[dict[Id, Points], Field(max_length=limits.CHARACTERS)] = Field(
        description="By attacker and then target. 0 is a miss."
    )
    round: int | None = None

    def run(self, play: Play[State]) -> None:
        round = _closed_round(play, self.round)
        changes = [
            _amend(round, play.character(attacker), play.character(target), amount)
            for attacker, dealt in self.damage.items()
            for target, amount in dealt.items()
        ]
        text = _("The GM changes the result")
        play.tell(text, audience=GM, detail=joined(changes, ", "), topic=round.topic)


def _amend(round: Round, attacker: Character, target: Character, amount: int) -> Message:
    fighter_of(round, attacker)
    fighter_of(round, target)
    round.fight.amended.setdefault(attacker.id, {})[target.id] = amount
    return _(
        "{attacker} deals {amount} damage to {target}",
        attacker=attacker.name,
        amount=amount,
        target=target.name,
    )


class ApplyRound(Command):
    """Let all hits of the round land together, and start the next round or end the fight."""

    senders = GM_ONLY
    type: Literal["apply_round"] = "apply_round"
    end: bool = False
    round: int | None = None

    def run(self, play: Play[State]) -> None:
        round = _closed_round(play, self.round)
        _note_skills(round)
        _tell_hits(play, round, goes_on=not self.end)
        for id, amount in round.taken.items():
            wound(play, round.characters[id], amount)
        for id in round.getting_away:
            step_out(play, round.characters[id], "fled")
        if self.end:
            _end(play, round)
        else:
            _next_round(play, round)


def _tell_hits(play: Play[State], round: Round, *, goes_on: bool) -> None:
    """If the fight `goes_on`, this is also the fighters' call to the next round."""
    cast, topic = round.characters, round.topic
    heading = _("Round {round}", round=round.fight.round)
    play.tell(
        heading,
        about=[cast[id] for id in round.fighters],
        kind="heading",
        topic=topic,
        news="turn" if goes_on else "",
        tone="good" if goes_on else "",
    )
    for (attacker, target), amount in round.damage.items():
        text = _(
            "{attacker} hits {target} for {amount} damage",
            attacker=cast[attacker].name,
            target=cast[target].name,
            amount=amount,
        )
        play.tell(text, cast[attacker], about=[cast[target]], news="damage", topic=topic)
    for id in round.spoiled:
        text = _("A hit spoils {name}’s shot", name=cast[id].name)
        play.tell(text, cast[id], news="turn", topic=topic)
    if not round.damage:
        play.tell(_("Nobody is hit"), topic=topic)


def _next_round(play: Play[State], round: Round) -> None:
    """Declarations stand. Throws and surprise last one round."""
    fight = round.fight
    fight.last = Past(
        throws={id: each.throw for id, each in round.fighters.items() if each.throw},
        hits=[Hit(attacker=a, target=b, damage=n) for (a, b), n in round.damage.items()],
    )
    fight.round += 1
    fight.closed, fight.amended, fight.left = False, {}, {}
    for fighter in round.fighters.values():
        fighter.throw, fighter.unaware = None, False
    muster(present_round(play), fresh=True)


class ClearFoes(Command):
    """Take every foe in sight that has fallen, fled or surrendered off the table."""

    senders = GM_ONLY
    type: Literal["clear_foes"] = "clear_foes"

    def run(self, play: Play[State]) -> None:
        beaten = beaten_foes(play.state)
        if not beaten:
            raise Refusal(_("No foe is beaten."))
        gone = [play.state.characters.pop(id) for id in beaten]
        for each in gone:
            play.state.stage.people.pop(each.page or "", None)
        count, foes = len(gone), briefly([each.name for each in gone])
        play.tell(plural("{names} leaves the story", "{names} leave the story", count, names=foes))


def beaten_foes(state: State) -> list[str]:
    """Those whom the party takes along are not among them."""
    prisoners = {id for id, each in state.stage.people.items() if each.travels}
    return [
        each.id
        for each in state.seen
        if each.foe and each.page not in prisoners
        if each.fallen(state.rules) or each.away in ("fled", "surrendered")
    ]
