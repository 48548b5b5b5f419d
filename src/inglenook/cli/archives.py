"""`inglenook tables`, `inglenook export` and `inglenook import`."""

from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from inglenook.cli.output import AsJson, say, say_json, tell
from inglenook.cli.storage import (
    Data,
    DatabaseUrl,
    data_folder,
    expanded,
    find_campaigns,
    open_campaigns,
)
from inglenook.errors import InglenookError
from inglenook.messages import _, listed

if TYPE_CHECKING:
    from inglenook.table.campaigns import Campaigns

NO_SUCH_TABLE = _("There is no table called “{name}”.")


def tables(data: Data = None, database: DatabaseUrl = None, as_json: AsJson = False) -> None:
    """List the campaigns, the last played first."""
    found = find_campaigns(data, database).tables()
    if as_json:
        return say_json({"tables": [each | {"played": _iso(each["played"])} for each in found]})
    if not found:
        tell("There are no tables here yet.")
    width = max((len(each["title"]) for each in found), default=0)
    for each in found:
        played = datetime.fromtimestamp(each["played"])
        say(f"{each['id']}  {played:%Y-%m-%d %H:%M}  {each['title']:{width}}  {each['name']}")
    return None


def export(
    table: Annotated[str, typer.Argument(help="The table’s id or name.")],
    file: Annotated[Path, typer.Argument(help="The archive to write, such as mill.inglenook.")],
    data: Data = None,
    database: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """Save a whole campaign, secrets included, as one file."""
    from inglenook.table.archives.exporting import save
    from inglenook.table.archives.reading import is_archive

    campaigns = find_campaigns(data, database)
    id, path = id_of(table, campaigns), expanded(file).resolve()
    # An earlier archive may go, but a slip of the hand must not cost any other file.
    if path.exists() and not (path.is_file() and (is_archive(path) or not path.stat().st_size)):
        raise InglenookError(f"{file} is there already and is no archive. Choose another name.")
    campaign = save(campaigns.table(id), path)
    if as_json:
        return say_json({"id": id, "file": str(path), "entries": campaign.revision})
    return say(f"Saved “{campaign.state['name']}” to {file}.")


def restore(
    file: Annotated[Path, typer.Argument(help="An archive, or one of the server’s backups.")],
    data: Data = None,
    database: DatabaseUrl = None,
    without_missing_pictures: Annotated[
        bool, typer.Option("--without-missing-pictures", help="Restore a backup that lacks some.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Restore a campaign from its archive, as a new table."""
    from inglenook.table.archives import importing
    from inglenook.table.archives.backups import ROLLING
    from inglenook.table.archives.reading import Archive

    folders = [expanded(file).resolve().parent, data_folder(data) / ROLLING]
    with expanded(file).open("rb") as source:
        # It is read before a database is made for it.
        archive = Archive(source, folders, without_missing=without_missing_pictures)
        member = importing.restore(open_campaigns(data, database), archive)
    if archive.missing:
        tell(f"Pictures left out: {len(archive.missing)}.")
    if as_json:
        return say_json(member.credentials())
    say(f"Restored “{archive.state.name}” as the new table {member.table.id}.")
    return tell("Open it from the host’s page, and show each player their rejoin code.")


def id_of(wanted: str, campaigns: "Campaigns") -> str:
    from inglenook.engine.words import fold, match

    found = campaigns.tables()
    if (id := fold(wanted)) in {each["id"] for each in found}:
        return id
    name = fold(match(wanted, [each["name"] for each in found], NO_SUCH_TABLE))
    ids: list[str] = [each["id"] for each in found if fold(each["name"]) == name]
    if len(ids) > 1:
        raise InglenookError(f"Several tables have that name. Give an id: {listed(ids, 'or')}.")
    return ids[0]


def _iso(time: float) -> str:
    return datetime.fromtimestamp(time, UTC).isoformat(timespec="seconds")
