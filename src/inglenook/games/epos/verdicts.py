"""The verdict of a test is the GM's to tell, or to keep."""

from typing import Literal

from pydantic import Field

from inglenook.engine.command import GM_ONLY, Command
from inglenook.engine.model import Id, Number
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import ALL, GM
from inglenook.engine.story import Tone
from inglenook.games.epos.attributes import label
from inglenook.games.epos.state import State, Thrown, Verdict
from inglenook.messages import Message, _, plural

RESULTS: dict[Verdict, tuple[Message, Tone]] = {
    "success": (_("Success"), "good"),
    "failure": (_("Not enough"), "bad"),
    "tie": (_("A tie"), ""),
}

_GONE = _("That test is no longer there.")


def await_verdict(play: Play[State], test: Thrown, *, secret: bool) -> None:
    play.state.untold[test.id] = test
    if test.terms.difficulty is not None:
        play.aside(_("The test needed {difficulty}", difficulty=test.terms.difficulty))
    if not secret:
        _tell_at_once(play, test)


def set_total_to_beat(play: Play[State], rivals: Thrown) -> None:
    """A rival's test has no verdict of its own. It decides those that it opposes."""
    group = rivals.terms.group
    for terms in play.state.terms_of(group):
        terms.rival_total = rivals.total
    for test in list(play.state.untold.values()):
        if test.terms.group == group and test.audience == ALL:
            _tell_at_once(play, test)


def _tell_at_once(play: Play[State], test: Thrown) -> None:
    if play.state.rules.verdicts_at_once and test.verdict:
        _tell(play, test, test.verdict)


def _tell(play: Play[State], test: Thrown, verdict: Verdict) -> None:
    del play.state.untold[test.id]
    character = play.character(test.character)
    result, tone = RESULTS[verdict]
    play.tell(
        _("The GM judges {name}’s {skill}", name=character.name, skill=label(test.skill)),
        character,
        audience=test.audience,
        result=result,
        tone=tone,
        news="verdict",
        topic=test.id,
    )


class Judge(Command):
    """Tell the verdict of a test: by its difficulty or its rival, or by the GM's word."""

    senders = GM_ONLY
    type: Literal["judge"] = "judge"
    test: Id
    succeeds: bool | None = None

    def run(self, play: Play[State]) -> None:
        test = play.find(play.state.untold, self.test, _GONE)
        _tell(play, test, self._verdict(test))

    def _verdict(self, test: Thrown) -> Verdict:
        if self.succeeds is not None:
            return "success" if self.succeeds else "failure"
        if test.verdict:
            return test.verdict
        if test.terms.rival:
            raise Refusal(_("The rival has not thrown. Say whether it succeeds."))
        raise Refusal(_("That test has no difficulty. Say whether it succeeds."))


class SetDifficulty(Command):
    """Set the difficulty after the throw, for a test and all that were asked for with it."""

    senders = GM_ONLY
    type: Literal["set_difficulty"] = "set_difficulty"
    test: Id
    difficulty: Number

    def run(self, play: Play[State]) -> None:
        test = play.find(play.state.untold, self.test, _GONE)
        for terms in (test.terms, *play.state.terms_of(test.terms.group)):
            terms.difficulty = self.difficulty
        character = play.character(test.character)
        text = _(
            "{name}’s {skill} needed {difficulty}",
            name=character.name,
            skill=label(test.skill),
            difficulty=self.difficulty,
        )
        play.tell(text, character, audience=GM, topic=test.id)


class KeepQuiet(Command):
    """Leave a verdict untold for good."""

    senders = GM_ONLY
    type: Literal["keep_quiet"] = "keep_quiet"
    test: Id | None = Field(None, description="By default, every test that waits.")

    def run(self, play: Play[State]) -> None:
        untold = play.state.untold
        ids = [play.find(untold, self.test, _GONE).id] if self.test else list(untold)
        if not ids:
            raise Refusal(_("No test waits for its result."))
        for id in ids:
            del untold[id]
        text = plural("The GM keeps {n} result secret", "The GM keeps {n} results secret", len(ids))
        play.tell(text, audience=GM)
