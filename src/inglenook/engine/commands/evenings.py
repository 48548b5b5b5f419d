"""Ending an evening. Its recap is drafted by reading the story, and comes with the command."""

from typing import Any, Literal

from pydantic import Field

from inglenook.engine.command import GM_ONLY, Command
from inglenook.engine.commands.pages import check_count
from inglenook.engine.model import Count, Phrase, Text
from inglenook.engine.notebook.pages import Page, Texts, WholePage
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import ALL
from inglenook.messages import Message, _


def title_of(evening: int) -> Message:
    return _("Evening {number}", number=evening)


class EndEvening(Command):
    """End the evening, and make its recap a page that everyone knows."""

    senders = GM_ONLY
    type: Literal["end_evening"] = "end_evening"
    text: Text = Field(description="The recap, in Markdown. `GET /recap` drafts one.")
    title: Phrase = Field("", description="By default, the evening's number.")
    evening: Count | None = Field(None, description="Its number, so that no other one is ended.")

    def run(self, play: Play[Any]) -> None:
        state, id = play.state, play.new_id()
        if self.evening not in (None, state.evening):
            raise Refusal(_("This is evening {number}. Look again.", number=state.evening))
        check_count(len(state.pages) + 1)
        title = self.title or str(title_of(state.evening))
        head = Page(title=title, folder=str(_("Evenings")), known_to=[ALL])
        play.notebook.put(WholePage(id, head, Texts(text=self.text)), new=True)
        ended = _("Evening {number} is over", number=state.evening)
        play.tell(ended, kind="heading", news="recap", topic=id)
        state.evening += 1
        state.previously = {id: ""}
        play.game.at_evenings_end(play)
