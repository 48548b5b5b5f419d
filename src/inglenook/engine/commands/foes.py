"""The GM's own characters: made from presets, hidden until revealed, kept for reuse."""

from itertools import islice
from typing import Any, Literal

from pydantic import Field

from inglenook.engine.command import GM_ONLY, Command
from inglenook.engine.commands.cast import admit, names_beside
from inglenook.engine.faces import style_of
from inglenook.engine.model import Id, Phrase
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.rows import skimmed
from inglenook.engine.seat import GM
from inglenook.engine.stage import HowMany
from inglenook.engine.state import AnyState, BaseCharacter, Sheet, check_size
from inglenook.engine.words import fold, numbered_names
from inglenook.messages import Message, _, briefly, plural


def add_foes(play: Play[Any], sheet: Sheet, count: int, *, hidden: bool) -> list[Any]:
    foes = admit_foes(play, sheet, count, hidden=hidden)
    play.tell(_arrival(foes), foes[0], about=foes, news="arrival")
    return foes


def admit_foes(play: Play[Any], sheet: Sheet, count: int, *, hidden: bool) -> list[Any]:
    check_size(count * len(sheet.model_dump_json().encode()))  # before the work of making them
    names = numbered_names(sheet.name, names_beside(play, hidden=hidden), several=count > 1)
    place = {"npc": True, "hidden": hidden, "unnumbered": sheet.name if hidden else ""}
    foes = [admit(play, sheet, name=name, **place) for name in islice(names, count)]
    if not hidden:
        _tell_apart(play, foes)
    return foes


def bring_into_sight(play: Play[Any], foe: BaseCharacter) -> None:
    """Foes are numbered as they come into sight, so that no number counts those still hidden."""
    known_as, in_sight = foe.name, names_beside(play, hidden=False)
    foe.name = next(numbered_names(foe.unnumbered or foe.name, in_sight))
    foe.hidden, foe.unnumbered = False, ""
    _tell_apart(play, [foe])
    play.tell(_arrival([foe]), foe, news="arrival")
    if foe.name != known_as:
        play.aside(_("was {old}", old=known_as))


def _tell_apart(play: Play[Any], arriving: list[BaseCharacter]) -> None:
    """A face that is in sight already gives way to another of its style. No hidden one counts."""
    ids, everyone = {each.id for each in arriving}, skimmed(play.state.characters)
    worn = {each.face for id, each in everyone.items() if not each.hidden and id not in ids}
    for foe in arriving:
        if foe.face in worn:
            foe.face = style_of(foe.face)
        worn.add(foe.face)


def _arrival(foes: list[BaseCharacter]) -> Message:
    names = briefly([each.name for each in foes])
    if foes[0].hidden:
        return plural("{names} is hidden", "{names} are hidden", len(foes), names=names)
    return plural("{names} appears", "{names} appear", len(foes), names=names)


def find_preset(play: Play[Any], id: str) -> Sheet:
    preset: Sheet = play.find(play.state.presets, id, _("That preset is no longer there."))
    return preset


def _foe(play: Play[Any], id: str) -> BaseCharacter:
    character: BaseCharacter = play.character(id)
    if not character.npc:
        raise Refusal(_("{name} is one of the party.", name=character.name))
    return character


class AddFoes(Command):
    """Add one or more foes from a preset."""

    senders = GM_ONLY
    type: Literal["add_foes"] = "add_foes"
    preset: Id
    name: Phrase = Field("", description="By default, the preset's name.")
    count: HowMany = 1
    hidden: bool = False

    def run(self, play: Play[Any]) -> None:
        preset = find_preset(play, self.preset)
        sheet = play.game.box.as_typed(preset.cast_as(self.name)) if self.name else preset
        add_foes(play, sheet, self.count, hidden=self.hidden)


class Reveal(Command):
    """Show a foe to the players, or hide it again."""

    senders = GM_ONLY
    type: Literal["reveal"] = "reveal"
    character: Id
    hidden: bool = False

    def run(self, play: Play[Any]) -> None:
        foe = _foe(play, self.character)
        if foe.hidden and self.hidden:
            raise Refusal(_("{name} is already hidden.", name=foe.name))
        if self.hidden:
            play.tell(_("{name} is now hidden", name=foe.name), foe)
            foe.hidden = True
        elif foe.hidden:
            bring_into_sight(play, foe)
        else:
            raise Refusal(_("{name} is already in sight.", name=foe.name))


def followers(state: AnyState) -> list[BaseCharacter]:
    """The foes in sight whom a new scene leaves behind: all but those who travel with the party."""
    travelling = {id for id, each in state.stage.people.items() if each.travels}
    return state.characters_who(lambda it: it.foe and not it.hidden and it.page not in travelling)


def note_who_lingers(state: AnyState, opening: str | None) -> None:
    """Foes belong to the scene in which they appeared, also when the table comes back to it."""
    stage, earlier = state.stage, set(state.stage.lingering)
    ids = [each.id for each in followers(state)]
    homes = {id: stage.came_from.get(id) if id in earlier else stage.open for id in ids}
    stage.lingering = [id for id in ids if opening is None or homes[id] != opening]
    stage.came_from = {id: home for id, home in homes.items() if home and home != opening}


def lingering(state: AnyState) -> list[BaseCharacter]:
    """Those of an earlier scene who are in sight still, and have not entered this one."""
    earlier, here = state.stage.lingering, state.stage.people
    found = filter(None, map(state.characters.get, earlier))
    return [each for each in found if not each.hidden and each.page not in here]


class LeaveFoes(Command):
    """Leave the last scene's foes behind: the beaten are removed, and the rest are hidden."""

    senders = GM_ONLY
    type: Literal["leave_foes"] = "leave_foes"

    def run(self, play: Play[Any]) -> None:
        if not (foes := lingering(play.state)):
            raise Refusal(_("No foe from an earlier scene is in sight."))
        names = briefly([each.name for each in foes])
        text = plural("{names} is left behind", "{names} are left behind", len(foes), names=names)
        play.tell(text, about=foes)
        play.state.stage.lingering, play.state.stage.came_from = [], {}
        for foe in foes:
            foe.hidden = True
            if not foe.can_answer:
                del play.state.characters[foe.id]


class KeepPreset(Command):
    """Keep a foe, healed, as a preset. It replaces a preset of the same name."""

    senders = GM_ONLY
    type: Literal["keep_preset"] = "keep_preset"
    character: Id

    def run(self, play: Play[Any]) -> None:
        foe = _foe(play, self.character)
        presets = play.state.presets
        by_name = {fold(each.name): id for id, each in skimmed(presets).items()}
        sheet = play.game.sheet_of(foe) | {"face": foe.worn_face}
        fresh = {key: value for key, value in sheet.items() if key not in foe.fight_fields}
        presets[by_name.get(fold(foe.name)) or play.new_id()] = play.game.sheet.read(fresh)
        play.tell(_("{name} is kept as a preset", name=foe.name), foe, audience=GM)


class ForgetPreset(Command):
    """Drop a preset. Foes made from it stay."""

    senders = GM_ONLY
    type: Literal["forget_preset"] = "forget_preset"
    preset: Id

    def run(self, play: Play[Any]) -> None:
        preset = find_preset(play, self.preset)
        del play.state.presets[self.preset]
        play.tell(_("{name} is no longer a preset", name=preset.name), audience=GM)
