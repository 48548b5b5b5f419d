"""Entries that are stored with no seat and no key, so that nobody can learn who sent them."""

from collections import OrderedDict

from inglenook.store.journal import Entry, Journal

REMEMBERED = 1_000


class AnonymousEntries:
    """Knows a retry all the same: by a hash that means nothing outside this process's memory."""

    def __init__(self) -> None:
        self._recent: OrderedDict[int, Entry] = OrderedDict()

    def note(self, sending: tuple[str, str, str], entry: Entry) -> None:
        self._recent[hash(sending)] = entry
        if len(self._recent) > REMEMBERED:
            self._recent.popitem(last=False)

    def sent(self, sending: tuple[str, str, str], journal: Journal) -> Entry | None:
        entry = self._recent.get(hash(sending))
        # Its transaction may have failed after it was noted.
        return entry if entry and entry in journal.since(entry.seq)[:1] else None
