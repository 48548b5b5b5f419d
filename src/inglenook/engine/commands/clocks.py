"""Starting, ticking and changing clocks."""

from typing import Any, Literal

from pydantic import Field

from inglenook import limits
from inglenook.engine.clocks import Clock, RunningClock
from inglenook.engine.command import GM_ONLY, Command
from inglenook.engine.commands.edits import FieldEdit
from inglenook.engine.model import Id
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import ALL, GM
from inglenook.messages import Message, _


def add_clock(play: Play[Any], clock: Clock) -> str:
    clocks = play.state.stage.clocks
    if len(clocks) >= limits.CLOCKS:
        raise Refusal(_("A table holds at most {most} clocks.", most=limits.CLOCKS))
    clocks[id := play.new_id()] = RunningClock(**clock.model_dump(include={*Clock.model_fields}))
    return id


def _note_name(play: Play[Any], clock: RunningClock, before: str = "") -> None:
    clock.as_typed = clock.typed_in(play.game.box.adventure, [clock.name], [before])
    play.handles(clock)


def _tell(play: Play[Any], id: str, clock: Clock, text: Message) -> None:
    """The clock's `{name}` is filled in here."""
    audience = GM if clock.secret else ALL
    play.tell(text.with_values(name=clock.name), audience=audience, detail=clock.reading, topic=id)


class AddClock(Command, Clock):
    """Start a clock of 2 to 12 segments. Players see it unless it is secret."""

    senders = GM_ONLY
    type: Literal["add_clock"] = "add_clock"

    def run(self, play: Play[Any]) -> None:
        id = add_clock(play, self)
        _note_name(play, play.state.stage.clocks[id])
        _tell(play, id, self, _("A clock starts: {name}"))


class OnClock(Command):
    senders = GM_ONLY
    clock: Id

    def found(self, play: Play[Any]) -> RunningClock:
        gone = _("That clock is no longer there.")
        clock: RunningClock = play.find(play.state.stage.clocks, self.clock, gone)
        return clock


class TickClock(OnClock):
    """Fill a clock's next segment."""

    type: Literal["tick_clock"] = "tick_clock"
    back: bool = Field(False, description="Empty its last one instead.")

    def run(self, play: Play[Any]) -> None:
        clock = self.found(play)
        if self.back and not clock.filled:
            raise Refusal(_("The clock “{name}” is empty.", name=clock.name))
        if not self.back and clock.is_full:
            raise Refusal(_("The clock “{name}” is full.", name=clock.name))
        clock.filled += -1 if self.back else 1
        text = _("The clock “{name}” goes back") if self.back else _("The clock “{name}” ticks")
        _tell(play, self.clock, clock, _("The clock “{name}” is full") if clock.is_full else text)


class EditClock(OnClock, FieldEdit):
    """Change a clock's `name`, `segments`, `filled` or `secret`."""

    type: Literal["edit_clock"] = "edit_clock"

    def run(self, play: Play[Any]) -> None:
        old = self.found(play)
        new = play.state.stage.clocks[self.clock] = self.edited(play, old, Clock)
        _note_name(play, new, old.name)
        if new.secret and not old.secret:
            _tell(play, self.clock, new, _("The clock “{name}” is hidden"))
        elif old.secret and not new.secret:
            _tell(play, self.clock, new, _("A clock is running: {name}"))
        elif new != old:
            _tell(play, self.clock, new, _("The clock “{name}” is changed"))


class RemoveClock(OnClock):
    """Take a clock off the table."""

    type: Literal["remove_clock"] = "remove_clock"

    def run(self, play: Play[Any]) -> None:
        _tell(play, self.clock, self.found(play), _("The clock “{name}” is put away"))
        del play.state.stage.clocks[self.clock]
