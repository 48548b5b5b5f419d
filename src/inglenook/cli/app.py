"""The list of commands, and the one place where a fault becomes a message.

Every command's module is loaded at each start, so it imports heavy libraries inside its commands.
"""

import io
import sys
from collections.abc import Sequence
from typing import Annotated, NoReturn

import typer

from inglenook.cli import archives, characters, dice, forecasts, notes, serve
from inglenook.cli.output import say, tell
from inglenook.errors import InglenookError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

app.command()(serve.serve)
app.command()(serve.link)
app.command()(archives.tables)
app.command()(archives.export)
app.command("import")(archives.restore)
app.command()(notes.import_notes)
app.command()(notes.export_notes)
app.command(context_settings=dice.LEADING_MINUS)(dice.roll)
app.command(context_settings=dice.LEADING_MINUS)(dice.odds)
app.command()(characters.sheet)
app.command()(forecasts.forecast)


@app.callback(invoke_without_command=True)
def inglenook(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """A shared game table for the roleplaying games EPOS and Epic Buddies."""
    if version:
        from importlib import metadata

        say(f"Inglenook {metadata.version('inglenook')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        say(context.get_help())


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run a command and exit: with 1 if its input was refused, with 2 if it was called wrongly."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A character that the terminal lacks must not cost the whole result.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        # On Windows, Typer would take the * of a formula for a file pattern.
        status = app(arguments, "inglenook", standalone_mode=False, windows_expand_args=False)
    except typer.TyperException as fault:
        _fail(fault.format_message(), fault.exit_code)
    except typer.Abort:
        _fail("Stopped.")
    except InglenookError as fault:
        _fail("\n".join([str(fault), *getattr(fault, "__notes__", [])]))
    except OSError as fault:
        cause = fault.strerror or str(fault)
        _fail(f"{fault.filename}: {cause}" if fault.filename else cause)
    sys.exit(status or 0)


def _fail(message: str, status: int = 1) -> NoReturn:
    tell(message)
    sys.exit(status)
