"""Whatever a table accepts, it can export, and import as the same table.

Evenings are played until every command of the game has been sent. The first time that each is
accepted, a copy of the table as it was is sent that command with odd values in every place.
"""

import copy
import math
from collections import Counter
from contextlib import suppress
from functools import reduce
from random import Random

import pytest

from inglenook.engine.commands.pictures import AddPicture, AddPortrait
from inglenook.errors import InglenookError
from inglenook.games import GAMES
from inglenook.store import tables
from inglenook.table import pictures
from inglenook.table.commands import commands_of, read_command
from inglenook.table.table import StoredTable
from tests.archives import exported, imported, kept, picture, random_evening
from tests.playing import new_campaigns
from tests.promises.evenings import SEEDS

NUMBERS = [math.inf, -math.inf, math.nan, 1e308, 5e-324, -0.0, 2**64, 10**5000, 10**6, -1, 0]
TEXTS = ["", "\0", "\ud800", "\uffff", "a\u2028b\r\n", "ﷺ" * 200, "\u0344" * 100, "🎲" * 201]
TEXTS += ['"\\u0000', "<b> 1-1", "Infinity"]
NESTS = [None, True, [], {}, {"\0": 1}, reduce(lambda inner, _: [inner], range(199), 1)]
ODD = [*NUMBERS, *TEXTS, *NESTS]
SHORT = 80  # steps in an evening, since each round trip takes its whole story


def places(value, *path):
    keys = value if type(value) is dict else range(len(value)) if type(value) is list else ()
    for key in keys:
        yield (*path, key)
        yield from places(value[key], *path, key)


def with_one(command, path, value):
    changed = copy.deepcopy(command)
    reduce(lambda holder, key: holder[key], path[:-1], changed)[path[-1]] = value
    return changed


def odd_forms(game, seat, command):
    """Those that get as far as the table."""
    fields = commands_of(game)[command["type"]].model_fields
    paths = {*places(command), *((name,) for name in fields)} - {("type",), ("insist",), ("faces",)}
    for path in sorted(paths, key=str):
        for form in (with_one(command, path, value) | {"insist": True} for value in ODD):
            with suppress(InglenookError):
                read_command(game, form, seat)
                yield form


def overwrite(database, other):
    with database.reading() as source, other._engine.connect() as target:
        source.connection.driver_connection.backup(target.connection.driver_connection)


class Mischief:
    """Stands between everyone and their table."""

    def __init__(self, game, random, monkeypatch):
        self.game, self.random, self.submit = game, random, StoredTable.submit
        self.spare, self.elsewhere = new_campaigns(), new_campaigns()
        self.met, self.accepted = set(), []
        monkeypatch.setattr(StoredTable, "submit", lambda *given: self.passes_on(*given))

    def passes_on(self, table, seat, command):
        if command["type"] in self.met:
            return self.submit(table, seat, command)
        overwrite(table.database, self.spare.database)
        entry = self.submit(table, seat, command)
        self.met.add(command["type"])
        self.tries(self.spare.table(table.id), seat, command)
        return entry

    def tries(self, table, seat, command):
        forms, before = list(odd_forms(self.game, seat, command)), len(self.accepted)
        self.random.shuffle(forms)
        for form in forms:
            with suppress(InglenookError):
                self.submit(table, seat, form)
                self.accepted.append(form)
        if self.accepted[before:]:
            self.checks_a_round_trip(table)

    def checks_a_round_trip(self, table):
        arrived = imported(self.elsewhere, exported(table)).table
        assert kept(self.elsewhere) == kept(self.spare)
        with arrived.writing() as transaction:
            tables.remove(transaction.connection, arrived.id)


def what_every_table_does(evening, player):
    gm, game = evening.gm, GAMES[evening.gm.view["game"]]
    roll = {"skill": "Notice"} if game.key == "epos" else {"talent": "Force"}
    sheet = game.sheet_of(next(iter(game.ready_made.values())))
    aged = {"name": "Tam", "age": 30}
    player.does("edit", field="age", value=30)
    player.sends("say", text="Hello")
    player.sends("chat", text="Hello")
    player.sends("roll", dice="d6")
    player.sends("write_notes", text="Rope", was="")
    player.sends("pause")
    gm.sends("resume")
    gm.sends("rename", name="The Mill")
    gm.sends(
        "load_rules", file={"years": 4} if game.key == "epos" else {"starting_sp": 1}, insist=True
    )
    gm.sends(
        "bring",
        file={key: sheet[key] for key in ("attributes", "talents") if key in sheet} | aged,
        insist=True,
    )
    gm.sends("hand_over", character=player.id, seat=player.seat.id)
    [foe] = evening.adds_foes("Rough", hidden=True)
    gm.sends("reveal", character=foe)
    gm.sends("keep_preset", character=foe)
    gm.sends("remove", character=foe)
    preset = gm.view["presets"][-1]["id"]

    written = {"title": "Door", "rolls": [roll], "foes": [{"preset": "Rough", **aged}]}
    gm.sends("load_adventure", adventure={"game": game.key, "title": "Mill", "scenes": [written]})
    gm.sends("add_scene", title="Loft")
    scene, prepared = next(iter(gm.view["stage"]["scenes"].items()))
    gm.sends("open_scene", scene=scene)
    gm.sends("edit_scene", scene=scene, field="notes", value="Dust")
    gm.sends("suggest_roll", scene=scene, fields=roll | {"note": "Look"})
    gm.sends("prepare_foes", scene=scene, preset=preset)
    gm.sends("bring_foes", scene=scene, foes=next(iter(prepared["foes"])), insist=True)
    gm.sends("drop_from_scene", scene=scene, part=next(iter(prepared["rolls"])))

    pictures.submit(gm.table, gm.seat, picture(), AddPicture, {}, None)
    pictures.submit(gm.table, gm.seat, picture(), AddPortrait, {"character": player.id}, None)
    [shown] = gm.view["stage"]["pictures"]
    gm.sends("illustrate_scene", scene=scene, picture=shown)
    gm.sends("caption_picture", picture=shown, caption="A map")
    gm.sends("show_picture", picture=shown)
    gm.sends("show_invite", address="http://table.test/")
    what_every_notebook_does(gm, player, shown, preset=gm.view["presets"][0]["id"])
    gm.sends("remove_picture", picture=shown)
    player.does("remove_portrait")
    gm.sends("move_scene", scene=scene, before=None)
    evening.adds_foes("Straggler")
    gm.sends("open_scene", scene=None)
    gm.sends("leave_foes")
    gm.sends("remove_scene", scene=scene)
    gm.undoes(gm.sends("forget_preset", preset=preset))
    gm.sends("ask", **roll)
    gm.sends("withdraw", request=gm.view["requests"][0]["id"])
    rolled = player.does("test" if game.key == "epos" else "roll_talent", **roll)
    gm.sends("correct", entry=rolled["seq"], fields=roll)
    gm.sends("set_elsewhere", character=player.id)
    gm.sends("oracle", question="Is it locked?")
    gm.sends("inspire")
    gm.sends("end_evening", text="We found the mill.")


def what_every_notebook_does(gm, player, picture, preset):
    page = gm.adds("page", title="Vey", kind="person", secret="He lies.")
    gm.sends("edit_page", page=page, field="text", value="- [ ] Ask\n\n1. Rain\n2. Hail")
    gm.sends("tick_box", page=page, box=0)
    gm.sends("roll_on_page", page=page)
    gm.sends("illustrate_page", page=page, picture=picture)
    gm.sends("share_page", page=page, to=[player.seat.id])
    gm.sends("tell_paragraph", page=page, paragraph=0)
    gm.sends("take_back_page", page=page, to=[player.seat.id])
    gm.sends("enter", page=page)
    gm.sends("add_stats", page=page, preset=preset)
    gm.sends("leave", page=page)
    gm.sends("improvise")
    lamp = gm.adds("page", title="Lamp", kind="thing")
    gm.sends("give_thing", page=lamp, character=player.id, insist=True)
    gm.sends("remove_page", page=lamp)
    clock = gm.adds("clock", name="Dawn")
    gm.sends("tick_clock", clock=clock)
    gm.sends("edit_clock", clock=clock, field="name", value="Dusk")
    gm.sends("remove_clock", clock=clock)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
def test_whatever_is_accepted_exports_and_imports(game, seed, monkeypatch):
    random, commands = Random(seed), set(commands_of(game))
    mischief = Mischief(game, random, monkeypatch)
    playing = random_evening(game, random)
    what_every_table_does(playing.evening, playing.players[0])
    for step in range(3_000):
        if mischief.met == commands:
            break
        if step % SHORT == 0:
            playing = random_evening(game, random)
            playing.accepted = Counter(mischief.met)  # so the rest come first
        playing.step()

    assert mischief.met == commands
    assert len(mischief.accepted) > 200
    assert len({form["type"] for form in mischief.accepted}) > len(commands) / 2
