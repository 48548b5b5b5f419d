"""A character from a file, checked as a table would check it."""

from dataclasses import dataclass, field

from inglenook import sheets
from inglenook.engine import files, views
from inglenook.engine.character_files import CharacterFile, described
from inglenook.engine.model import Values
from inglenook.engine.paper import Paper, Size
from inglenook.engine.refusals import Refusal
from inglenook.engine.state import BaseCharacter
from inglenook.games import game_called
from inglenook.library.files import File, house_rules, opened
from inglenook.messages import _
from inglenook.table.excerpts import shared


@dataclass(frozen=True)
class Character:
    game: str
    name: str
    facts: Values
    """The sheet with all that follows from it, as plain values."""
    objections: list[str]
    """The rules that it breaks. At a table, it would take the GM's "Do it anyway"."""
    paper: Paper = field(repr=False)

    def pdf(self, size: Size = "a4") -> bytes:
        """The sheet, filled in, on "a4" or "letter"."""
        from inglenook.sheets.pdf import printed

        return printed(self.paper, size)


def load_character(file: File, *, rules: File | None = None, foe: bool = False) -> Character:
    """Read and check a character, under the house rules of a file or else the defaults.

    It is checked as one of the party, unless it is a `foe` or too short to be anything else.
    """
    game, keys = opened(file)
    table_rules = house_rules(game, rules)
    with files.at(file):
        carried = CharacterFile.read(game, keys, table_rules)
        portrait = _portrait(carried)
    try:
        character, objections = _checked(carried, npc=foe)
    except Refusal:
        character, objections = _checked(carried, npc=True)
    if rules is not None and (rows := carried.lacking(table_rules)):
        objections.append(str(_("The house rules lack {rows}.", rows=described(table_rules, rows))))
    state = game.state(
        name=character.name, rules=carried.home, characters={character.id: character}
    )
    view = views.view(views.SharedViews(game, shared(state), {}), game.gms_seat, views.Outside())
    paper = sheets.filled(game, view.rules, view.characters[character.id], portrait)
    facts = game.sheet.read(game.sheet_of(character)).facts(carried.home)
    return Character(game.key, character.name, facts, objections, paper)


def blank_sheet(game: str, size: Size = "a4", *, rules: File | None = None) -> bytes:
    """An empty sheet for "epos" or "buddies", as a PDF that can be filled in."""
    from inglenook.sheets.pdf import printed

    chosen = game_called(game)
    return printed(sheets.blank(chosen, house_rules(chosen, rules)), size)


def _checked(carried: CharacterFile, *, npc: bool) -> tuple[BaseCharacter, list[str]]:
    game = carried.game
    character = game.character.read(game.sheet_of(carried.sheet) | {"id": "0-0", "npc": npc})
    return character, [str(each) for each in character.check_against(carried.home)]


def _portrait(carried: CharacterFile) -> bytes | None:
    if not carried.portrait:
        return None
    from inglenook.table.travel import portrait_of

    return portrait_of(carried)
