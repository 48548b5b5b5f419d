"""Characters, house rules and scenes, to a file and from one. They arrive as commands."""

import base64
import hashlib
import io
from dataclasses import replace
from typing import cast

from inglenook.dice.sources import RandomDice
from inglenook.engine import adventure, files
from inglenook.engine.adventure_files import read_adventure
from inglenook.engine.character_files import CharacterFile
from inglenook.engine.commands.adventures import LoadAdventureFile
from inglenook.engine.commands.travel import BringWithPortrait
from inglenook.engine.model import Values
from inglenook.engine.objections import Insist
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.rule_files import read_rules, rules_written
from inglenook.engine.seat import TableSeat
from inglenook.engine.state import Sheet
from inglenook.engine.table_view import AnyCharacterView, AnyView
from inglenook.games import GAMES
from inglenook.messages import _
from inglenook.table import pictures
from inglenook.table.notebook.reading import Reader
from inglenook.table.picture_conversion import converted
from inglenook.table.table import StoredTable


def portrait(table: StoredTable, seat: TableSeat, character: AnyCharacterView) -> bytes | None:
    return pictures.load(table, seat, character.portrait) if character.portrait else None


def character_file(view: AnyView, character: AnyCharacterView, portrait: bytes | None) -> str:
    game = GAMES[view.game]
    sheet = cast(Sheet, character.sheet).model_copy(update={"face": character.face})
    carried = CharacterFile(game, sheet, view.rules, base64.encodebytes(portrait or b"").decode())
    return files.written({"game": game.key, **carried.written()})


def rules_file(view: AnyView) -> str:
    game = GAMES[view.game]
    return files.written({"game": game.key, **rules_written(game, view.rules)})


def adventure_file(table: StoredTable, seat: TableSeat) -> str:
    """The scenes, the clocks and the GM's own pages."""
    reader = Reader(table, seat, for_files=True)
    state = reader.reading.state
    if not (seat.is_gm and state.stage.scenes):
        raise Refusal(_("This table has no scenes yet."))
    pages = reader.wholes([id for id, each in state.pages.items() if each.belongs == "gm"])
    return files.written(adventure.written_out(reader.game.key, state.name, state.stage, pages))


def bring(
    table: StoredTable,
    seat: TableSeat,
    document: Values,
    *,
    foe: bool = False,
    insist: Insist = False,
    key: str | None = None,
) -> Values:
    with table.reading() as transaction:
        game, rules = transaction.game, transaction.state.rules
    carried = CharacterFile.read(game, files.for_game(document, game.key, game.title), rules)
    fields = {"file": replace(carried, portrait="").written(), "foe": foe, "insist": insist}
    if not carried.portrait:
        return table.submit(seat, {"type": "bring", **fields}, key)
    return pictures.submit(table, seat, portrait_of(carried), BringWithPortrait, fields, key)


def portrait_of(carried: CharacterFile) -> bytes:
    """A file may hold anything, so its portrait is converted like any upload."""
    with files.at(_("Portrait")):
        try:
            content = base64.b64decode("".join(carried.portrait.split()), validate=True)
        except ValueError:
            raise Refusal(_("This must be a picture in base64, as a table saves it.")) from None
        return converted(io.BytesIO(content), pictures.PORTRAIT_SIDE)


def load_rules(
    table: StoredTable,
    seat: TableSeat,
    document: Values,
    *,
    insist: Insist = False,
    key: str | None = None,
) -> Values:
    with table.reading() as transaction:
        game = transaction.game
    rules = read_rules(game, files.for_game(document, game.key, game.title))
    file = rules_written(game, rules)
    return table.submit(seat, {"type": "load_rules", "file": file, "insist": insist}, key)


def load_adventure(
    table: StoredTable, seat: TableSeat, content: bytes, key: str | None = None
) -> Values:
    """The file is read and checked with the database free, since a long one takes seconds."""
    with table.reading() as transaction:
        transaction.check_gm(seat)
        game, state, seats = transaction.game, transaction.state, transaction.seats
    dice = RandomDice(seed=0)
    trial = Play(game, state, seat, seats, seq=0, dice=dice, table_dice=dice)
    title, contents = read_adventure(trial, content)
    digest = hashlib.sha256(content).hexdigest()
    command = LoadAdventureFile(title=title, digest=digest, contents=contents)
    with table.writing() as transaction:
        transaction.check_seated(seat)
        return table.run(transaction, seat, command, key)
