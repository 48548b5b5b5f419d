"""Tables in the middle of a fight, with six characters and six foes."""

import io
import itertools
from dataclasses import dataclass, replace
from zipfile import ZipFile

from inglenook.engine.story import Line
from inglenook.games import GAMES
from inglenook.store import tables
from inglenook.table import seating
from inglenook.table.archives import exporting, importing
from inglenook.table.archives.reading import Archive
from inglenook.table.transaction import stored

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
    return Fight(table.id, _tokens(table), round)


def copies(campaigns, fight, count):
    """Each with names of its own, so that what is remembered for one table serves no other."""
    exporting.write(campaigns.table(fight.id), original := io.BytesIO())
    for n in range(count):
        with ZipFile(original) as source, ZipFile(file := io.BytesIO(), "w") as copy:
            for name in source.namelist():
                copy.writestr(name, source.read(name).decode().replace(SURNAME, f"{SURNAME}{n}"))
        table = importing.restore(campaigns, Archive(file)).table
        yield Fight(table.id, _tokens(table), fight.round)


def lengthen(campaigns, fight, length):
    """Repeat the fight's entries until the story is so long."""
    with campaigns.table(fight.id).writing() as transaction:
        played = transaction.journal.between(
            transaction.revision - PLAYED + 1, transaction.revision
        )
        told = [(entry, [stored(Line(**each)) for each in lines]) for entry, lines in played]
        more = zip(range(transaction.seq, length + 1), itertools.cycle(told))
        while batch := list(itertools.islice(more, 1000)):
            transaction.journal.extend(
                [(replace(entry, seq=seq, key=str(seq)), lines) for seq, (entry, lines) in batch]
            )
        tables.update(transaction.connection, fight.id, revision=length)


def _tokens(table):
    with table.writing() as transaction:
        return {seat: seating.new_token(transaction, seat) for seat in transaction.seats}
