"""`inglenook import-notes` and `inglenook export-notes`."""

from pathlib import Path
from typing import Annotated

import typer

from inglenook.cli.archives import id_of
from inglenook.cli.output import AsJson, say, say_json, tell
from inglenook.cli.storage import Data, DatabaseUrl, expanded, find_campaigns
from inglenook.errors import InglenookError

Table = Annotated[str, typer.Argument(help="The table’s id or name.")]


def import_notes(
    table: Table,
    notes: Annotated[Path, typer.Argument(help="A .md file, a folder or a zip.")],
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Also replace pages that were edited at the table.")
    ] = False,
    data: Data = None,
    database: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """Bring Markdown into the GM’s notebook, as one step to undo."""
    from inglenook.table.vaults import on_disk

    campaigns = find_campaigns(data, database)
    gm = campaigns.hosted(id_of(table, campaigns))
    report = on_disk.bring(gm, expanded(notes), overwrite=overwrite)
    if as_json:
        return say_json(report.plain())
    for each in report.left_out:
        tell(str(each.sentence))
    return say(str(report.text))


def export_notes(
    table: Table,
    file: Annotated[Path, typer.Argument(help="The zip to write, such as notes.zip.")],
    data: Data = None,
    database: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """Save the GM’s notebook, secrets included, as a zip of Markdown."""
    from inglenook.table.vaults import on_disk

    campaigns, path = find_campaigns(data, database), expanded(file).resolve()
    id = id_of(table, campaigns)
    # It may be the GM's only copy of a vault.
    if path.exists():
        raise InglenookError(f"{file} is there already. Choose another name.")
    if not path.parent.is_dir():
        raise InglenookError(f"There is no folder {path.parent}.")
    on_disk.save(campaigns.hosted(id), path)
    if as_json:
        return say_json({"id": id, "file": str(path)})
    return say(f"Saved the notebook to {file}.")
