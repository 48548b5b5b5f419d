"""What arrives from another table: a character, or house rules."""

from typing import Any, Literal

from pydantic import Field, JsonValue

from inglenook.engine.character_files import CharacterFile, described, with_rows
from inglenook.engine.command import ANYONE, GM_ONLY, Command
from inglenook.engine.commands.cast import join_party
from inglenook.engine.commands.edits import adopt
from inglenook.engine.commands.foes import add_foes
from inglenook.engine.commands.pictures import Upload
from inglenook.engine.play import Play
from inglenook.engine.refusals import NotYours, Refusal
from inglenook.engine.rule_files import read_rules
from inglenook.engine.state import BaseCharacter
from inglenook.messages import _, sentences


class Bring(Command):
    """Bring a character from a file, with any skill or weapon that the house rules lack."""

    senders = ANYONE
    type: Literal["bring"] = "bring"
    file: dict[str, JsonValue] = Field(description="A character file's keys, but for `game`.")
    foe: bool = Field(False, description="As one of the GM's, hidden until revealed.")

    def run(self, play: Play[Any]) -> None:
        self.arrive(play)

    def arrive(self, play: Play[Any]) -> BaseCharacter:
        gm, rules = play.game.gm, play.state.rules
        if self.foe and not play.seat.is_gm:
            raise NotYours(_("Only the {gm} can bring a foe.", gm=gm))
        carried = CharacterFile.read(play.game, self.file, rules)
        if carried.portrait:
            raise Refusal(_("A portrait comes only with an uploaded file."))
        if rows := carried.lacking(rules):
            lack = _(
                "{name} needs {rows}, which this table’s house rules lack.",
                name=carried.sheet.name,
                rows=described(rules, rows),
            )
            if not play.seat.is_gm:
                advice = _("The {gm} can bring the file in, and hand them to you.", gm=gm)
                raise Refusal(sentences(lack, advice))
            play.confirm(lack, _("Add to the house rules"))
            adopt(play, with_rows(rules, rows))
        character: BaseCharacter = (
            add_foes(play, play.game.box.as_typed(carried.sheet), 1, hidden=True)[0]
            if self.foe
            else join_party(play, carried.sheet)
        )
        return character


class BringWithPortrait(Bring, Upload):
    def run(self, play: Play[Any]) -> None:
        self.arrive(play).portrait = self.image


class LoadRules(Command):
    """Replace all the house rules with those of a file."""

    senders = GM_ONLY
    type: Literal["load_rules"] = "load_rules"
    file: dict[str, JsonValue] = Field(description="A house-rule file's keys, but for `game`.")

    def run(self, play: Play[Any]) -> None:
        rules = read_rules(play.game, self.file)
        if rules == play.state.rules:
            raise Refusal(_("This table plays by those house rules already."))
        adopt(play, rules)
