"""Where the campaigns are kept: the options that every command on them shares."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from inglenook.errors import InglenookError

if TYPE_CHECKING:
    from inglenook.table.house import House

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
    import platformdirs

    folder = expanded(data or platformdirs.user_data_path("inglenook", appauthor=False))
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise InglenookError(
            f"Cannot keep campaigns in {folder}: {error.strerror}. Choose a folder with --data."
        ) from None
    return folder


def open_house(data: Path | None, database: str | None) -> "House":
    from sqlalchemy import URL

    from inglenook.store.database import Database
    from inglenook.table.house import House

    url = database or URL.create("sqlite", database=str(data_folder(data) / "inglenook.db"))
    return House(Database(url))
