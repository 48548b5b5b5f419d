"""Where the campaigns are kept: the options that every command on them shares."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from inglenook.cli.folders import DATABASE, default_folder
from inglenook.cli.output import tell
from inglenook.errors import InglenookError

if TYPE_CHECKING:
    from inglenook.table.archives.backups import Backups
    from inglenook.table.campaigns import Campaigns

Data = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="The folder for campaigns; by default, your data folder."),
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="INGLENOOK_DATABASE",
        help="A postgresql:// or sqlite:/// database, in place of the one in the data folder.",
    ),
]


def expanded(path: Path) -> Path:
    """As a shell would have it: ~mill stays as it is, unless there is such a user."""
    try:
        return path.expanduser()
    except RuntimeError:
        return path


def data_folder(data: Path | None) -> Path:
    return expanded(data or default_folder()).absolute()


def open_campaigns(data: Path | None, database: str | None) -> "Campaigns":
    """Makes the database if there is none."""
    if not database:
        _make(data_folder(data))
    return _campaigns(data, database, make=True)


def find_campaigns(data: Path | None, database: str | None) -> "Campaigns":
    """For commands that only look. A place that was typed may be mistyped, so none is made."""
    from inglenook.store.faults import NoDatabase

    if not (data or database):
        return open_campaigns(None, None)
    try:
        return _campaigns(data, database, make=False)
    except NoDatabase as fault:
        fault.add_note("Check the spelling. Only `serve` and `import` start a new one.")
        if any(data_folder(data).glob("backups/*.inglenook")):
            fault.add_note("The folder has backups. Run `inglenook serve` to restore them.")
        raise


def open_for_serving(data: Path | None, database: str | None) -> "Backups":
    """The tables and their backups. A damaged database makes way for a new one."""
    from inglenook.store.faults import DamagedFile
    from inglenook.store.files import set_aside
    from inglenook.table.archives.backups import Backups

    _make(folder := data_folder(data))
    try:
        return _checked(Backups(open_campaigns(folder, database), folder))
    except DamagedFile as fault:
        if database:  # it may be any file at all, so only its owner moves it
            fault.add_note("First move it away, with its “-journal” file if it has one.")
            raise
    damaged = set_aside(folder / DATABASE)
    tell(f"The database was damaged, so a new one has been started. The old one is {damaged}.")
    return Backups(open_campaigns(folder, None), folder, damaged)


def _checked(backups: "Backups") -> "Backups":
    from inglenook.store.faults import DamagedFile

    try:
        backups.campaigns.database.check()
    except DamagedFile:
        backups.make()  # of every table that can still be read
        backups.campaigns.database.close()
        raise
    return backups


def _make(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise InglenookError(
            f"Cannot keep campaigns in {folder}: {error.strerror}. Choose a folder with --data."
        ) from None


def _campaigns(data: Path | None, database: str | None, *, make: bool) -> "Campaigns":
    from sqlalchemy import URL

    from inglenook.store.database import Database
    from inglenook.table.campaigns import Campaigns

    url = database or URL.create("sqlite", database=str(data_folder(data) / DATABASE))
    return Campaigns(Database(url, make=make))
