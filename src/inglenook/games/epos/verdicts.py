"""The verdict of a test is the GM's to tell, or to keep."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from inglenook.engine.command import GM_ONLY, Command
from inglenook.engine.model import Id, Number
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import GM
from inglenook.engine.story import Tone
from inglenook.engine.words import counted, number
from inglenook.games.epos.state import State, Thrown, Verdict

WORDS: dict[Verdict, tuple[str, Tone]] = {
    "success": ("Success", "good"),
    "failure": ("Not enough", "bad"),
    "tie": ("A tie", ""),
}


def tell_verdict(play: Play[State], test: Thrown, verdict: Verdict) -> None:
    del play.state.untold[test.id]
    character, (result, tone) = play.character(test.character), WORDS[verdict]
    text = f"The GM judges {character.name}’s {test.skill}"
    play.tell(text, character, audience=test.audience, result=result, tone=tone)


def tell_known_verdicts(play: Play[State], tests: Iterable[Thrown]) -> None:
    """At a table that has verdicts shown at once."""
    for test in tests:
        if play.state.rules.verdicts_at_once and test.verdict:
            tell_verdict(play, test, test.verdict)


class Judge(Command):
    """Tell the verdict of a test: by its difficulty or its rival, or by the GM's word."""

    senders = GM_ONLY
    type: Literal["judge"] = "judge"
    test: Id
    succeeds: bool | None = None

    def run(self, play: Play[State]) -> None:
        test = play.find(play.state.untold, self.test, "test")
        verdict = test.verdict
        if self.succeeds is not None:
            verdict = "success" if self.succeeds else "failure"
        if verdict is None:
            lack = "The rival has not thrown" if test.terms.rival else "That test has no difficulty"
            raise Refusal(f"{lack}. Say whether it succeeds.")
        tell_verdict(play, test, verdict)


class SetDifficulty(Command):
    """Set the difficulty after the throw, for a test and all that were asked for with it."""

    senders = GM_ONLY
    type: Literal["set_difficulty"] = "set_difficulty"
    test: Id
    difficulty: Number

    def run(self, play: Play[State]) -> None:
        test = play.find(play.state.untold, self.test, "test")
        for terms in (test.terms, *play.state.terms_of(test.terms.group)):
            terms.difficulty = self.difficulty
        character = play.character(test.character)
        text = f"{character.name}’s {test.skill} needed {number(self.difficulty)}"
        play.tell(text, character, audience=GM)


class KeepQuiet(Command):
    """Leave a verdict untold for good."""

    senders = GM_ONLY
    type: Literal["keep_quiet"] = "keep_quiet"
    test: Id | None = Field(None, description="By default, every test that waits.")

    def run(self, play: Play[State]) -> None:
        untold = play.state.untold
        ids = [play.find(untold, self.test, "test").id] if self.test else list(untold)
        if not ids:
            raise Refusal("No test waits for a verdict.")
        for id in ids:
            del untold[id]
        play.tell(f"The GM leaves {counted(len(ids), 'verdict')} untold", audience=GM)
