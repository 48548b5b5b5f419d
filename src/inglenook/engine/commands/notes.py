"""A seat's own notes, and the party's."""

from collections import Counter, defaultdict
from typing import Any, Literal

from pydantic import Field

from inglenook.engine.command import ANYONE, Command
from inglenook.engine.commands.talk import of_sender, voice
from inglenook.engine.model import Text
from inglenook.engine.play import Play
from inglenook.engine.stage import Notes
from inglenook.messages import _


class WriteNotes(Command):
    """Write the sender's private notes, or the party's."""

    senders = ANYONE
    type: Literal["write_notes"] = "write_notes"
    text: Text
    party: bool = False
    was: Text | None = Field(
        None, description="The text that the sender began from. What others added since is kept."
    )

    def run(self, play: Play[Any]) -> None:
        """The party's notes. Private ones never come before a rule; the table keeps them apart."""
        notes: Notes = play.state.notes
        if (text := self.written_over(notes.party)) != notes.party:
            notes.party = text
            told = of_sender(
                play,
                gm=_("The {gm} writes in the party’s notes"),
                player=_("{name} writes in the party’s notes"),
            )
            play.tell(told, voice(play))

    def written_over(self, current: str) -> str:
        if self.was in (None, current):
            return self.text
        return self.read({"text": merged(self.was or "", self.text, current)}).text


def merged(began: str, mine: str, theirs: str) -> str:
    """Two people's edits of one text. Where both rewrote a line, both versions stay."""
    old, written, current = _lines(began), _lines(mine), _lines(theirs)
    added: dict[object, list[str]] = defaultdict(list)  # by the line that they follow
    anchor = None
    for key, line in written.items():
        if key in current:
            anchor = key
        elif key not in old:
            added[anchor].append(line)
    result = added[None]
    for key, line in current.items():
        if key in written or key not in old:
            result.append(line)
        result += added[key]
    return "\n".join(result)


def _lines(text: str) -> dict[tuple[str, int], str]:
    """A line is known by its words and a blank one by those before it; repeats are numbered."""
    lines: dict[tuple[str, int], str] = {}
    repeats: Counter[str] = Counter()
    before_gap = "\n"
    for line in text.splitlines():
        words = line or before_gap
        before_gap = f"{line}\n" if line else before_gap
        repeats[words] += 1
        lines[words, repeats[words]] = line
    return lines
