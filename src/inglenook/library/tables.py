"""A table in memory, taking the same commands as one on a server."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from inglenook import limits
from inglenook.dice.sources import LinedUpDice, RandomDice
from inglenook.engine import files
from inglenook.engine.model import Values
from inglenook.engine.notebook.names import first_found
from inglenook.engine.story import Line
from inglenook.engine.words import match
from inglenook.library.files import File
from inglenook.messages import _
from inglenook.table import travel
from inglenook.table.campaigns import Campaigns, Member
from inglenook.table.notebook import searching
from inglenook.table.notebook.reading import Reader, title_of


class Seat:
    """One person's place at a `Table`. It sees and may do just what their page would."""

    def __init__(self, member: Member) -> None:
        self._member, self._table, self._seat = member, member.table, member.seat

    def send(self, type: str, **fields: Any) -> list[str]:
        """Run a command, and return the lines that it added to this seat's story."""
        return _plain(self._table.submit(self._seat, {"type": type, **fields}))

    def bring(self, file: File, *, foe: bool = False, insist: bool = False) -> list[str]:
        """Bring a character from a file."""
        with files.at(file):
            document = files.load(Path(file))
        return _plain(travel.bring(self._table, self._seat, document, foe=foe, insist=insist))

    def bring_notes(self, path: File, *, overwrite: bool = False) -> Values:
        """Bring a .md file, a folder or a zip into the GM's notebook, and say what came of it."""
        from inglenook.table.vaults import on_disk

        return on_disk.bring(self._member, Path(path), overwrite=overwrite).plain()

    def save_notes(self, file: File) -> None:
        """Save all that this seat knows as a zip of Markdown."""
        from inglenook.table.vaults import on_disk

        on_disk.save(self._member, Path(file))

    def view(self) -> Values:
        """The table as this seat sees it, as the HTTP API gives it."""
        return self._table.view(self._seat)

    def character(self, name: str) -> Values:
        """What this seat sees of a character. Commands take its "id"."""
        cast: dict[str, Values] = {
            each["name"]: each for each in self.view()["characters"].values()
        }
        return cast[match(name, cast, _("There is no character called “{name}”."))]

    def story(self, limit: int = limits.STORY_PAGE, *, after: int | None = None) -> list[str]:
        """The lines of the newest entries that this seat may read, oldest first.

        With `after`, which may be a view's "revision", they are those of the entries that follow.
        """
        entries = self._table.story(self._seat, limit, after=after)
        return [line for entry in entries for line in _plain(entry)]

    def notebook(self, search: str = "") -> list[Values]:
        """The "id", "title" and "kind" of the pages that this seat knows, or of those it finds."""
        found = searching.pages_with(Reader(self._table, self._seat), search)
        return [title_of(each).plain() for each in found]

    def page(self, name: str) -> Values:
        """A page by its title or its id, as the HTTP API gives it. Commands take its "id"."""
        reader = Reader(self._table, self._seat)
        return reader.page(first_found(reader.reading.names, name) or name).plain()

    def search(self, words: str) -> Values:
        """The "pages", "sheets" and "story" that hold every word, of those this seat may read."""
        return searching.search(Reader(self._table, self._seat), words).plain()


class Table:
    """A table of "epos" or "buddies" that lasts as long as this object.

    Its dice show `faces` first. After those they are fair, and repeatable if there is a `seed`.
    """

    gm: Seat

    def __init__(
        self,
        game: str,
        *,
        faces: Iterable[int] = (),
        seed: int | None = None,
        rules: File | None = None,
    ) -> None:
        self._campaigns = Campaigns(dice=LinedUpDice(faces, RandomDice(seed)))
        member = self._campaigns.new_table(game, "A table in memory")
        self.gm = Seat(member)
        if rules is not None:
            with files.at(rules):
                travel.load_rules(member.table, member.seat, files.load(Path(rules)), insist=True)

    def join(self, name: str) -> Seat:
        """Seat a player."""
        return Seat(self._campaigns.join(self.gm.view()["invite"], name))


def _plain(entry: Values) -> list[str]:
    return [str(Line(**line)) for line in entry["lines"]]
