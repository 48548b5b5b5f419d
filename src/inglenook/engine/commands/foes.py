"""The GM's own characters: made from presets, hidden until revealed, kept for reuse."""

from typing import Annotated, Any, Literal

from pydantic import Field

from inglenook import limits
from inglenook.engine.command import GM_ONLY, Command
from inglenook.engine.commands.cast import admit, names_beside
from inglenook.engine.model import Id, Phrase
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import GM
from inglenook.engine.state import BaseCharacter, Sheet, check_size
from inglenook.engine.words import briefly, distinct, fold, free_names


def add_foes(play: Play[Any], sheet: Sheet, count: int, *, hidden: bool) -> list[Any]:
    check_size(count * len(sheet.model_dump_json().encode()))  # before the work of making them
    names = free_names(sheet.name, names_beside(play, hidden=hidden), numbered=count > 1)
    foes = [admit(play, sheet, name=next(names), npc=True, hidden=hidden) for _ in range(count)]
    one, many = ("waits unseen", "wait unseen") if hidden else ("appears", "appear")
    play.tell(f"{briefly([each.name for each in foes])} {many if count > 1 else one}", about=foes)
    return foes


def _foe(play: Play[Any], id: str) -> BaseCharacter:
    character: BaseCharacter = play.character(id)
    if not character.npc:
        raise Refusal(f"{character.name} is one of the party.")
    return character


class AddFoes(Command):
    """Add one or more foes from a preset."""

    senders = GM_ONLY
    type: Literal["add_foes"] = "add_foes"
    preset: Id
    name: Phrase = Field("", description="By default, the preset's name.")
    count: Annotated[int, Field(ge=1, le=limits.CHARACTERS)] = 1
    hidden: bool = False

    def run(self, play: Play[Any]) -> None:
        preset: Sheet = play.find(play.state.presets, self.preset, "preset")
        sheet = preset.model_copy(update={"name": self.name or preset.name})
        add_foes(play, sheet, self.count, hidden=self.hidden)


class Reveal(Command):
    """Show a foe to the players, or hide it again."""

    senders = GM_ONLY
    type: Literal["reveal"] = "reveal"
    character: Id
    hidden: bool = False

    def run(self, play: Play[Any]) -> None:
        foe = _foe(play, self.character)
        if foe.hidden == self.hidden:
            raise Refusal(f"{foe.name} is already {'hidden' if foe.hidden else 'in sight'}.")
        if self.hidden:
            play.tell(f"{foe.name} is lost from sight", foe)
            foe.hidden = True
        else:
            foe.name = distinct(foe.name, names_beside(play, hidden=False))
            foe.hidden = False
            play.tell(f"{foe.name} appears", foe)


class KeepPreset(Command):
    """Keep a foe, healed, as a preset. It replaces a preset of the same name."""

    senders = GM_ONLY
    type: Literal["keep_preset"] = "keep_preset"
    character: Id

    def run(self, play: Play[Any]) -> None:
        foe = _foe(play, self.character)
        presets = play.state.presets
        same = next((id for id, each in presets.items() if fold(each.name) == fold(foe.name)), None)
        sheet = play.game.sheet_of(foe)
        fresh = {key: value for key, value in sheet.items() if key not in foe.fight_fields}
        presets[same or play.new_id()] = play.game.sheet.read(fresh)
        play.tell(f"{foe.name} is kept as a preset", foe, audience=GM)


class ForgetPreset(Command):
    """Drop a preset. Foes made from it stay."""

    senders = GM_ONLY
    type: Literal["forget_preset"] = "forget_preset"
    preset: Id

    def run(self, play: Play[Any]) -> None:
        preset = play.find(play.state.presets, self.preset, "preset")
        del play.state.presets[self.preset]
        play.tell(f"{preset.name} is no longer a preset", audience=GM)
