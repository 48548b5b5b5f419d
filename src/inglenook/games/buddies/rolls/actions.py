"""Actions and Reactions, alone or against someone."""

from typing import Literal

from pydantic import Field

from inglenook.dice.sources import Dice, Die
from inglenook.engine.command import ANYONE, GM_ONLY, Command, RollCommand
from inglenook.engine.commands.requests import Ask, answer
from inglenook.engine.model import Id, Phrase
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import ALL, GM
from inglenook.engine.story import Telling
from inglenook.games.buddies.character import Character
from inglenook.games.buddies.rolls.attempts import current, record, stumble, verdict_in_words
from inglenook.games.buddies.rolls.outcomes import SIDES, TONES, Outcome, read_face
from inglenook.games.buddies.state import Attempt, Opposition, Request, State
from inglenook.games.buddies.talents import Talent


class TalentThrow:
    """One die, read against a character's Aptitude."""

    def __init__(
        self, state: State, who: Character, talent: str | None, dice: Dice, reaction: bool = False
    ) -> None:
        self.who, self.aptitude = who, who.aptitude_in(talent)
        self.face = dice.throw(SIDES)
        self.outcome: Outcome = read_face(
            state.rules.grid[self.aptitude], self.face, reaction=reaction
        )

    def telling(self, *notes: str) -> Telling:
        """An NPC's face is left out: beside its result, it would give the Aptitude away."""
        own = [] if self.who.npc else [self.aptitude]
        return {
            "kind": "roll",
            "detail": " · ".join(filter(None, [*own, *notes])),
            "dice": [] if self.who.npc else [Die(SIDES, self.face)],
            "result": self.outcome,
            "tone": TONES[self.outcome],
        }

    def confide(self, play: Play[State]) -> None:
        if self.who.npc:
            text = f"{self.who.name} rolls as {self.aptitude}"
            play.tell(text, audience=GM, kind="aside", dice=[Die(SIDES, self.face)])


def check_able(play: Play[State], character: Character) -> None:
    if character.out:
        play.object(f"{character.name} is Out, and can do nothing.", character)


def _named(talent: str, reaction: bool) -> str:
    return f"a {talent} {'Reaction' if reaction else 'roll'}"


def _rival(play: Play[State], id: str, character: Character) -> Character:
    rival = play.character(id)
    if character.npc:
        raise Refusal("Only the party’s Actions are opposed. Ask them for a Reaction instead.")
    if rival.hidden:
        raise Refusal(f"Reveal {rival.name} first.")
    if rival is character:
        raise Refusal(f"{rival.name} needs someone else to roll against.")
    return rival


def _oppose(
    play: Play[State], attempt: Attempt, throw: TalentThrow, deed: str, audience: str = ALL
) -> None:
    attempt.opposition = Opposition(character=throw.who.id, outcome=throw.outcome)
    skip = "" if attempt.secret else stumble(play, throw.who, throw.outcome)
    text = f"{throw.who.name} {deed} {play.state.characters[attempt.character].name}"
    play.tell(text, throw.who, audience=audience, **throw.telling(skip))
    throw.confide(play)
    play.tell(verdict_in_words(play.state, attempt), audience=audience)


class RollTalent(RollCommand):
    """Roll an Action or a Reaction. One rolled in secret leaves no mark and calls no Buddy."""

    senders = ANYONE
    correctable = ("talent", "reaction")
    type: Literal["roll_talent"] = "roll_talent"
    character: Id
    talent: Talent | None = Field(None, description="An NPC with one Aptitude needs none.")
    reaction: bool | None = Field(None, description="By default, as requested, or else no.")
    against: Id | None = Field(None, description="A Foe who rolls to oppose the Action.")
    request: Id | None = None

    def run(self, play: Play[State]) -> None:
        state, character = play.state, play.own(self.character)
        asked = answer(play, character, self.request) if self.request else None
        talent = self.talent or (asked.talent if asked else None)
        reaction = bool(asked and asked.reaction) if self.reaction is None else self.reaction
        if asked and not play.seat.is_gm and (talent, reaction) != (asked.talent, asked.reaction):
            play.object(f"The Storyteller asks for {_named(asked.talent, asked.reaction)}.")
        foe = self._foe(play, character, asked)
        check_able(play, character)
        throw = TalentThrow(state, character, talent, self.dice_for(play), reaction)
        secret = self.audience != "all"
        rolled = {"talent": talent, "face": throw.face, "reaction": reaction, "secret": secret}
        attempt = record(play, character, throw.outcome, **rolled)
        skip = "" if secret else stumble(play, character, throw.outcome)
        if talent:
            text = f"{character.name} {'reacts with' if reaction else 'rolls'} {talent}"
        else:
            text = f"{character.name} {'reacts' if reaction else 'acts'}"
        self.tell(play, text, character, **throw.telling(asked.note if asked else "", skip))
        throw.confide(play)
        # The rule for two Wins would make dodging impossible, so a Reaction stands by itself.
        if foe and not reaction:
            dice = play.dice if play.seat.is_gm else play.table_dice
            _oppose(
                play, attempt, TalentThrow(state, foe, talent, dice), "opposes", self.heard_by(play)
            )

    def _foe(
        self, play: Play[State], character: Character, asked: Request | None
    ) -> Character | None:
        if self.against is None:
            return play.state.opponent(asked) if asked else None
        foe = _rival(play, self.against, character)
        if not foe.npc:
            raise Refusal(f"Roll first; then {foe.name} may oppose you with a roll of their own.")
        if not play.seat.is_gm:
            play.object("The Storyteller says when a Foe opposes a roll.")
        check_able(play, foe)
        return foe


class Oppose(Command):
    """Roll against an Action just made: a Foe's Action or Reaction, or a rival in the party."""

    senders = ANYONE
    type: Literal["oppose"] = "oppose"
    attempt: Id
    character: Id
    talent: Talent | None = Field(None, description="By default, the Action's own.")
    reaction: bool = False

    def run(self, play: Play[State]) -> None:
        attempt = current(play, self.attempt)
        rival = _rival(play, play.own(self.character).id, play.character(attempt.character))
        if attempt.reaction or attempt.helps:
            raise Refusal("Only an Action can be opposed.")
        if attempt.opposition:
            raise Refusal("That Action has been opposed already.")
        if attempt.skill:
            play.object("An Epic Skill works without a roll.")
        check_able(play, rival)
        throw = TalentThrow(
            play.state, rival, self.talent or attempt.talent, play.dice, self.reaction
        )
        _oppose(play, attempt, throw, "reacts to" if self.reaction else "opposes")


class AskRoll(Ask):
    """Ask for an Action or a Reaction."""

    type: Literal["ask"] = "ask"
    talent: Talent
    reaction: bool = False
    against: Id | None = Field(None, description="A Foe who will oppose the Action.")

    def run(self, play: Play[State]) -> None:
        what = _named(self.talent, self.reaction)
        if self.against:
            foe, *_ = [_rival(play, self.against, each) for each in self.chosen(play)]
            if not foe.npc:
                raise Refusal(f"{foe.name} may oppose the roll once it is made.")
            what += f" against {foe.name}"
        self.ask(
            play, Request, what, talent=self.talent, reaction=self.reaction, against=self.against
        )


class GrantWin(Command):
    """Let an easy Action win without a roll."""

    senders = GM_ONLY
    type: Literal["grant_win"] = "grant_win"
    character: Id
    request: Id | None = None
    note: Phrase = ""

    def run(self, play: Play[State]) -> None:
        character = play.character(self.character)
        asked = answer(play, character, self.request) if self.request else None
        check_able(play, character)
        reaction = bool(asked and asked.reaction)
        record(play, character, "Win", talent=asked.talent if asked else None, reaction=reaction)
        note = self.note or (asked.note if asked else "")
        text = f"{character.name} needs no roll"
        play.tell(text, character, kind="roll", detail=note, result="Win", tone="good")
