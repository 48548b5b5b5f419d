"""Tables in the middle of a fight, with six characters and six foes."""

import io
import itertools
from dataclasses import dataclass, replace
from zipfile import ZipFile

import sqlalchemy as sa

from inglenook.games import GAMES
from inglenook.store import schema, tables
from inglenook.table import seating
from inglenook.table.archives import exporting, importing
from inglenook.table.archives.reading import Archive

GAMES_PLAYED = ("epos", "buddies")
NAMES = ["Ann", "Ben", "Cy", "Dee", "Eli", "Flo"]
SURNAME = "Weirside"
PLAYED = 48  # taps before any is measured, so that even a new table's page has a full story


@dataclass
class Fight:
    id: str
    tokens: dict[str, str]
    """By seat, the GM's first."""
    round: list[tuple[str, dict]]
    """Seats and their commands, which can be played over and over."""
    revision: int
    """The table is at this revision when its devices sit down."""


def _epos(party, foes):
    """Everyone throws; the GM closes the round, and rules that nobody is hurt."""
    pairs = list(zip(party.values(), foes, strict=True))
    misses = {one: {other: 0} for pair in pairs for one, other in (pair, pair[::-1])}
    throws = [(seat, {"type": "throw", "character": id}) for seat, id in party.items()]
    ending = [{"type": "close_round"}, {"type": "amend", "damage": misses}, {"type": "apply_round"}]
    return "start_fight", [*throws, *(("gm", each) for each in ending)]


def _buddies(party, foes):
    """Everyone rolls, and the Storyteller passes the turn on."""
    roll = {"type": "roll_talent", "talent": "Force"}
    turns = [
        [(seat, roll | {"character": id}), ("gm", {"type": "end_turn"})]
        for seat, id in party.items()
    ]
    return "start_encounter", [tap for turn in turns for tap in turn]


def new_fight(campaigns, game):
    table, gm, _ = campaigns.new_table(game, "The Mill at the Weir")
    invite = table.view(gm)["invite"]
    seats = {gm.id: gm}
    for name, sheet in zip(NAMES, itertools.cycle(GAMES[game].ready_made.values())):
        seat = campaigns.join(invite, name).seat
        own = sheet.model_dump(mode="json") | {"name": f"{name} {SURNAME}"}
        table.submit(seat, {"type": "make", "sheet": own})
        seats[seat.id] = seat
    preset = table.view(gm)["presets"][1]["id"]
    adding = {"preset": preset, "name": f"{SURNAME} thug", "count": 6, "hidden": False}
    table.submit(gm, {"type": "add_foes", **adding})
    cast = table.view(gm)["characters"]
    party = {each["holder"]["id"]: id for id, each in cast.items() if not each["npc"]}
    foes = [id for id, each in cast.items() if each["npc"]]
    start, round = {"epos": _epos, "buddies": _buddies}[game](party, foes)
    table.submit(gm, {"type": start})
    for seat, command in round * (PLAYED // len(round)):
        table.submit(seats[seat], command)
    return fight_at(table, round)


def copies(campaigns, fight, count):
    """Each with names of its own, so that what is remembered for one table serves no other."""
    members = unpacked_archive(campaigns, fight)
    for n in range(count):
        own = {name: text.replace(SURNAME, f"{SURNAME}{n}") for name, text in members.items()}
        yield fight_at(imported(campaigns, own), fight.round)


def unpacked_archive(campaigns, fight):
    exporting.write(campaigns.table(fight.id), file := io.BytesIO())
    with ZipFile(file) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def imported(campaigns, members):
    with ZipFile(file := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return importing.restore(campaigns, Archive(file)).table


def lengthen(campaigns, fight, length):
    """Repeat the fight's entries until the story is so long. The database copies them itself."""
    first, last = fight.revision - PLAYED + 1, fight.revision
    with campaigns.database.writing() as connection:
        while last < length:
            count = min(last - first + 1, length - last)
            for rows in (schema.entries, schema.lines):
                seq = rows.c.seq + (last + 1 - first)
                own = {"seq": seq, "key": sa.cast(seq, sa.Text)}
                copied = sa.select(*(own.get(column.name, column) for column in rows.c)).where(
                    rows.c.table_id == fight.id, rows.c.seq.between(first, first + count - 1)
                )
                connection.execute(rows.insert().from_select(rows.c.keys(), copied))
            last += count
        tables.update(connection, fight.id, revision=last)
    return replace(fight, revision=last)


def fight_at(table, round):
    with table.writing() as transaction:
        tokens = {seat: seating.new_token(transaction, seat) for seat in transaction.seats}
        return Fight(table.id, tokens, round, transaction.revision)
