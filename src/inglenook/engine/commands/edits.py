"""Changing one value in place, on a sheet or in the house rules."""

import builtins
import unicodedata
from typing import Any, Literal, TypeVar

from pydantic import Field, JsonValue

from inglenook.engine.adventure import broken_by_change
from inglenook.engine.boxed.typed import Worded
from inglenook.engine.command import ANYONE, GM_ONLY, Command
from inglenook.engine.commands.cast import names_beside
from inglenook.engine.model import Id, Model, Name
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.rows import skimmed
from inglenook.engine.state import BaseCharacter, HouseRules
from inglenook.engine.words import distinct, fold, match
from inglenook.messages import Message, _, joined, plural, sentences

M = TypeVar("M", bound=Model)


class FieldEdit(Command):
    """An edit carries one field, so that two people can edit one thing at once."""

    field: Name = Field(description='A key, or a path such as "attributes.strength".')
    key: Name | None = Field(None, description="A last step of the path that may hold dots.")
    value: JsonValue = Field(description="Null removes the value, or restores its default.")
    was: str | None = Field(None, description="The text that the sender began from.")
    new: bool = Field(False, description="Add the value to a list, or under a key that is free.")

    @property
    def path(self) -> list[str]:
        return [*self.field.split("."), *([self.key] if self.key else [])]

    def edited(self, play: Play[Any], thing: M, editable: builtins.type[Model]) -> M:
        if self.path[0] not in editable.model_fields:
            unknown = _("There is no field called “{name}”.")
            meant = match(self.path[0], editable.model_fields, unknown)
            raise Refusal(_("Write it as “{field}”.", field=meant))
        values = thing.model_dump(mode="json")
        current, holder = _at(values, self.path), _at(values, self.path[:-1])
        if self.new and isinstance(current, list):
            current.append(self.value)
            return type(thing).read(values)
        if self.new:
            self._check_free(holder)
        if self._is_overtaken(current) and self._is_overtaken(play.game.box.read_sheet(current)):
            changed = _("Someone else has just changed this to “{value}”.", value=str(current))
            play.confirm(changed, _("Keep mine"))
        self._put(holder, self.path[-1])
        return type(thing).read(values)

    def _check_free(self, holder: object) -> None:
        for name in holder if isinstance(holder, dict) else ():
            if fold(name) == fold(self.path[-1]):
                raise Refusal(_("“{name}” is on that list already.", name=name))

    def _is_overtaken(self, current: object) -> bool:
        """A value that was never set is shown as its default, which is nobody's change."""
        if self.was is None or current is None:
            return False
        return _bare(str(current)) not in (_bare(self.was), _bare(str(self.value)))

    def _put(self, holder: object, last: str) -> None:
        if isinstance(holder, dict) and self.value is None:
            holder.pop(last, None)
        elif isinstance(holder, dict):
            holder[last] = self.value
        elif isinstance(holder, list) and last in map(str, range(len(holder) + 1)):
            holder[int(last) : int(last) + 1] = [] if self.value is None else [self.value]
        else:
            raise Refusal(_("What you edited is no longer there."))

    @property
    def in_a_list(self) -> bool:
        return any(step.isdigit() for step in self.path)

    def field_name(self, editable: builtins.type[Model]) -> Message:
        """The field as a person would name it. Anything in a list goes by the list's name."""
        return editable.label(self.path[:1] if self.in_a_list else self.path)


def _bare(text: str) -> list[str]:
    """Text is tidied when it is stored, and that is nobody else's change."""
    return unicodedata.normalize("NFC", text).split()


def _at(values: Any, path: list[str]) -> Any:
    for step in path:
        if isinstance(values, list):
            values = {str(index): each for index, each in enumerate(values)}
        values = values.get(step) if isinstance(values, dict) else None
    return values


class Edit(FieldEdit):
    """Change one value on a character's sheet."""

    senders = ANYONE
    type: Literal["edit"] = "edit"
    character: Id

    def run(self, play: Play[Any]) -> None:
        before: BaseCharacter = play.own(self.character)
        after = self.edited(play, before, play.game.sheet)
        for reason in after.changed_from(before, play.state.rules):
            play.object(reason, after)
        if after.name != before.name:
            others = set(names_beside(play, hidden=after.hidden)) - {before.name}
            after.unnumbered = after.name if after.hidden else ""
            after.name = distinct(after.name, others)
            after = play.game.box.as_typed(after) if after.npc else after
        play.state.characters[after.id] = after
        if after != before:
            self._tell(play, before, after)

    def _tell(self, play: Play[Any], before: BaseCharacter, after: BaseCharacter) -> None:
        old, new = (_at(each.model_dump(), self.path) for each in (before, after))
        name, field = after.name, self.field_name(play.game.sheet)
        if name != before.name:
            play.tell(_("{old} is now called {new}", old=before.name, new=name), after)
        elif type(new) is int and not self.in_a_list:
            text = _("{name}’s {field} is now {value}", name=name, field=field, value=new)
            detail = _("was {old}", old=old) if type(old) is int else None
            play.tell(text, after, audience=after.onlookers, detail=detail)
        elif type(old) is int and new is None and not self.in_a_list:
            text = _("{name}’s {field} is removed", name=name, field=field)
            play.tell(text, after, audience=after.onlookers, detail=_("was {old}", old=old))
        else:
            text = _("{name}’s sheet is changed", name=name)
            play.tell(text, after, audience=after.confidants, detail=field)


class SetRule(FieldEdit):
    """Change one house rule, from the next roll on."""

    senders = GM_ONLY
    type: Literal["set_rule"] = "set_rule"

    def run(self, play: Play[Any]) -> None:
        adopt(play, self.edited(play, play.state.rules, play.game.rules))


def adopt(play: Play[Any], rules: HouseRules) -> None:
    """Play by these house rules from now on, if every sheet and scene at the table can."""
    before, play.state.rules = play.state.rules, rules
    for reason in rules.objections():
        if reason not in before.objections():
            play.object(reason)
    # Each is taken out, and not skimmed, since the check spells its names as the new rules do.
    for sheet in (*play.state.characters.values(), *play.state.presets.values()):
        try:
            sheet.check_against(rules)
        except Refusal as refusal:
            needed = _("{name} still needs that.", name=sheet.name)
            raise Refusal(sentences(needed, refusal.message)) from None
    for scene in skimmed(play.state.stage.scenes).values():
        if fault := broken_by_change(play, scene, before):
            raise Refusal(sentences(_("“{scene}” still needs that.", scene=scene.title), fault))
    if titles := [rules.title_of(key) for key, rule in rules if rule != getattr(before, key)]:
        text = plural(
            "The {gm} changes a house rule",
            "The {gm} changes the house rules",
            len(titles),
            gm=play.game.gm,
        )
        play.tell(text, detail=joined(titles, ", "))


class Rename(Command):
    """Give the table another name."""

    senders = GM_ONLY
    type: Literal["rename"] = "rename"
    name: Name

    def run(self, play: Play[Any]) -> None:
        play.state.name = self.name
        play.handles(Worded(as_typed=[self.name]))
        play.tell(_("The table is now called {name}", name=self.name))
