"""Actions and Reactions, alone or against someone."""

from typing import Literal

from pydantic import Field

from inglenook.engine.command import ANYONE, GM_ONLY, Command, RollCommand
from inglenook.engine.commands.requests import Ask, answer
from inglenook.engine.model import Id, Phrase
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import ALL
from inglenook.games.buddies.character import Character
from inglenook.games.buddies.rolls.attempts import record, stumble, verdict_in_words
from inglenook.games.buddies.rolls.moment import current
from inglenook.games.buddies.rolls.outcomes import OUTCOME_LABELS, TONES
from inglenook.games.buddies.rolls.throws import TalentThrow
from inglenook.games.buddies.state import Attempt, ChangingAttempt, Opposition, Request, State
from inglenook.games.buddies.talents import TALENT_LABELS, Talent
from inglenook.messages import N_, Message, _, verbatim


def bar_to_acting(character: Character) -> Message | None:
    if character.out:
        return _("{name} is Out, and can do nothing.", name=character.name)
    return None


def check_able(play: Play[State], character: Character) -> None:
    if reason := bar_to_acting(character):
        play.object(reason, character)


def _rival(play: Play[State], id: str, character: Character) -> Character:
    rival = play.character(id)
    if character.npc:
        raise Refusal(_("Only the party’s Actions are opposed. Ask them for a Reaction instead."))
    if rival.hidden:
        raise Refusal(_("Reveal {name} first.", name=rival.name))
    if rival is character:
        raise Refusal(_("{name} needs someone else to roll against.", name=rival.name))
    return rival


def _oppose(
    play: Play[State], attempt: ChangingAttempt, throw: TalentThrow, audience: str = ALL
) -> None:
    rival, actor = throw.who, play.state.characters[attempt.character]
    attempt.opposition = Opposition(character=rival.id, outcome=throw.outcome)
    cost = None if attempt.secret else stumble(play, rival, throw.outcome)
    text = _("{rival} reacts to {name}") if throw.reaction else _("{rival} opposes {name}")
    text = text.with_values(rival=rival.name, name=actor.name)
    play.tell(text, rival, about=[actor], audience=audience, **throw.telling(attempt, [cost]))
    throw.confide(play)
    verdict = verdict_in_words(play.state, attempt)
    play.tell(verdict, about=[actor, rival], audience=audience, news="verdict", topic=attempt.id)


def _rolls(throw: TalentThrow) -> Message:
    name = throw.who.name
    if throw.talent is None:
        return _("{name} reacts", name=name) if throw.reaction else _("{name} acts", name=name)
    talent = TALENT_LABELS[throw.talent]
    if throw.reaction:
        return _("{name} reacts with {talent}", name=name, talent=talent)
    return _("{name} rolls {talent}", name=name, talent=talent)


def _insists_on(asked: Request) -> Message:
    talent = TALENT_LABELS[asked.talent]
    if asked.reaction:
        return _("The Storyteller asks for a {talent} Reaction.", talent=talent)
    return _("The Storyteller asks for a {talent} roll.", talent=talent)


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
        character = play.own(self.character)
        asked = self._answer(play, character)
        talent, reaction = self._as_asked(play, asked)
        foe = self._foe(play, character, asked)
        check_able(play, character)
        throw = TalentThrow(play.state, character, talent, self.dice_for(play), reaction)
        attempt = self._play_out(play, throw, asked.note if asked else "")
        # The rule for two Wins would make dodging impossible, so a Reaction stands by itself.
        if foe and not reaction:
            dice = play.dice if play.seat.is_gm else play.table_dice
            _oppose(play, attempt, TalentThrow(play.state, foe, talent, dice), self.heard_by(play))

    @property
    def _secret(self) -> bool:
        return self.audience != "all"

    def _answer(self, play: Play[State], character: Character) -> Request | None:
        """An open roll of what was asked for is the answer, whether or not it names the request."""
        if self.request:
            return answer(play, character, self.request)
        for asked in () if self._secret else play.state.requests.values():
            if self._fits(asked):
                return answer(play, character, asked.id)
        return None

    def _fits(self, asked: Request) -> bool:
        same_kind = self.reaction in (None, asked.reaction)
        return same_kind and (self.character, self.talent) == (asked.character, asked.talent)

    def _as_asked(self, play: Play[State], asked: Request | None) -> tuple[str | None, bool]:
        """The Talent, and whether it is a Reaction. Only the Storyteller changes what was asked."""
        if asked is None:
            return self.talent, bool(self.reaction)
        talent = self.talent or asked.talent
        reaction = asked.reaction if self.reaction is None else self.reaction
        if (talent, reaction) != (asked.talent, asked.reaction) and not play.seat.is_gm:
            play.object(_insists_on(asked))
        return talent, reaction

    def _foe(
        self, play: Play[State], character: Character, asked: Request | None
    ) -> Character | None:
        if self.against is None:
            return play.state.opponent(asked) if asked else None
        foe = _rival(play, self.against, character)
        if not foe.npc:
            first = _("Roll first; then {name} may oppose you with a roll of their own.")
            raise Refusal(first.with_values(name=foe.name))
        if not play.seat.is_gm:
            play.object(_("The Storyteller says when a Foe opposes a roll."))
        check_able(play, foe)
        return foe

    def _play_out(self, play: Play[State], throw: TalentThrow, note: str) -> ChangingAttempt:
        attempt = throw.record(play, secret=self._secret)
        cost = None if self._secret else stumble(play, throw.who, throw.outcome)
        self.tell(play, _rolls(throw), throw.who, **throw.telling(attempt, [note, cost]))
        throw.confide(play)
        return attempt


def bar_to_opposing(attempt: Attempt) -> Message | None:
    if attempt.reaction or attempt.helps:
        return _("Only an Action can be opposed.")
    if attempt.opposition:
        return _("That Action has been opposed already.")
    return None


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
        if reason := bar_to_opposing(attempt):
            raise Refusal(reason)
        if attempt.skill:
            play.object(_("An Epic Skill works without a roll."))
        check_able(play, rival)
        talent = self.talent or attempt.talent
        _oppose(play, attempt, TalentThrow(play.state, rival, talent, play.dice, self.reaction))


class AskRoll(Ask):
    """Ask for an Action or a Reaction."""

    type: Literal["ask"] = "ask"
    talent: Talent = Field(title=N_("Talent"))
    reaction: bool = Field(False, title=N_("Reaction"))
    against: Id | None = Field(
        None, title=N_("Against"), description="A Foe who will oppose the Action."
    )

    def run(self, play: Play[State]) -> None:
        told = self._opposed(play, self.against) if self.against else self._unopposed(play)
        told = told.with_values(talent=TALENT_LABELS[self.talent])
        self.ask(
            play, Request, told, talent=self.talent, reaction=self.reaction, against=self.against
        )

    def _unopposed(self, play: Play[State]) -> Message:
        if self.reaction:
            everyone = _("The Storyteller asks everyone for a {talent} Reaction")
            some = _("The Storyteller asks {names} for a {talent} Reaction")
        else:
            everyone = _("The Storyteller asks everyone for a {talent} roll")
            some = _("The Storyteller asks {names} for a {talent} roll")
        return self.naming(play, everyone=everyone, some=some)

    def _opposed(self, play: Play[State], against: str) -> Message:
        for each in self.chosen(play):
            foe = _rival(play, against, each)
        if not foe.npc:
            raise Refusal(_("{name} may oppose the roll once it is made.", name=foe.name))
        if self.reaction:
            everyone = _("The Storyteller asks everyone for a {talent} Reaction against {foe}")
            some = _("The Storyteller asks {names} for a {talent} Reaction against {foe}")
        else:
            everyone = _("The Storyteller asks everyone for a {talent} roll against {foe}")
            some = _("The Storyteller asks {names} for a {talent} roll against {foe}")
        return self.naming(play, everyone=everyone, some=some).with_values(foe=foe.name)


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
        talent, reaction = (asked.talent, asked.reaction) if asked else (None, False)
        attempt = record(play, character, "Win", talent=talent, reaction=reaction)
        play.tell(
            _("{name} needs no roll", name=character.name),
            character,
            kind="roll",
            detail=verbatim(self.note or (asked.note if asked else "")),
            result=OUTCOME_LABELS["Win"],
            tone=TONES["Win"],
            topic=attempt.id,
        )
