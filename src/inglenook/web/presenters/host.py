"""The host's list of tables, and of backups that hold play which the database lacks."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from inglenook.engine.model import Values
from inglenook.games import table_name
from inglenook.messages import Message, _, joined, plural
from inglenook.table.archives.recovery import Recoverable, Recovery
from inglenook.web.site import Site


class ListedTable(NamedTuple):
    id: str
    name: str
    about: Message | None


class ListedBackup(NamedTuple):
    table: str
    name: str
    about: Message | None
    lost: bool


@dataclass(frozen=True)
class TableListing:
    tables: list[ListedTable]
    offers: list[ListedBackup]
    damaged: str
    """Where a damaged database is kept, while that matters."""

    # What came of the host's last tap.
    restored: Sequence[Message] = ()
    refusals: Sequence[Message] = ()
    aside: str = ""
    archive: str = ""


def listing(site: Site) -> TableListing:
    tables = site.campaigns.tables()
    offers = Recovery(site.backups).offers() if site.backups else []
    damaged = site.backups.damaged if site.backups and (offers or not tables) else None
    names = Counter(each["name"] for each in tables)
    return TableListing(
        tables=[_table(each, has_namesake=names[each["name"]] > 1) for each in tables],
        offers=[_backup(each) for each in offers],
        damaged=str(damaged or ""),
    )


def _table(table: Values, *, has_namesake: bool) -> ListedTable:
    telling_apart = [_entries(table["revision"]), table["id"]] if has_namesake else []
    about = joined([table["title"], _last_played(table["played"]), *telling_apart])
    return ListedTable(table["id"], table_name(table["game"], table["name"]), about)


def _backup(offer: Recoverable) -> ListedBackup:
    best = offer.best
    about = joined([_last_played(best.played), _entries(best.revision)])
    return ListedBackup(best.table, best.name, about, offer.lost)


def _last_played(time: float) -> Message:
    return _("last played {day}", day=date.fromtimestamp(time))


def _entries(count: int) -> Message:
    return plural("{n} entry", "{n} entries", count)
