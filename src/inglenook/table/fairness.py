"""The faces that the table's own dice have shown to one seat, against what is expected."""

from collections import Counter
from functools import lru_cache

from pydantic_core import from_json

from inglenook.dice.fairness import LEAST, as_uneven
from inglenook.dice.sources import Die, die_name, faces_of
from inglenook.engine.model import Values
from inglenook.engine.seat import TableSeat
from inglenook.store import throws
from inglenook.store.database import Database
from inglenook.table.table import StoredTable

MOST_SIDES = 20
STRETCH = 500  # entries read in one transaction, so that play goes on in between
ALARM = 0.001  # how often fair dice are called unusual, over all kinds together


def seen_by(table: StoredTable, seat: TableSeat) -> list[Values]:
    """Each kind of die, the most thrown first."""
    with table.reading() as transaction:
        transaction.check_seated(seat)
        end = transaction.revision + 1
    faces: dict[int, Counter[int]] = {}
    for start in range(0, end, STRETCH):
        stretch = range(start, min(start + STRETCH, end))
        count = _remembered if len(stretch) == STRETCH else _counted
        for (audience, sides, face), times in count(table.database, table.id, stretch).items():
            if seat.hears(audience):
                faces.setdefault(sides, Counter())[face] += times
    kinds = [_judged(sides, counts, len(faces)) for sides, counts in sorted(faces.items())]
    return sorted(kinds, key=lambda kind: -kind["throws"])


def _counted(database: Database, table_id: str, seqs: range) -> Counter[tuple[str, int, int]]:
    with database.reading() as connection:
        lines = throws.by_the_table(connection, table_id, seqs)
    counts: Counter[tuple[str, int, int]] = Counter()
    for audience, dice, times in lines:
        for sides, face, _ in from_json(dice):
            if 2 <= abs(sides) <= MOST_SIDES:
                counts[audience, sides, face] += times
    return counts


_remembered = lru_cache(4096)(_counted)  # the journal only grows, so a full stretch never changes


def _judged(sides: int, counts: Counter[int], kinds: int) -> Values:
    faces = {Die(sides, face).label: counts[face] for face in faces_of(sides)}
    chance = as_uneven(list(faces.values()))
    return {
        "die": die_name(sides),
        "throws": counts.total(),
        "faces": faces,
        "expected": counts.total() / len(faces),
        "enough": LEAST * len(faces),
        "as_uneven": chance,
        "unusual": chance is not None and chance < ALARM / kinds,
    }
