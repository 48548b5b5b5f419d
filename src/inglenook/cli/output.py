"""What commands print: results on standard output, messages on standard error.

Users' text must stay text, so it goes through `say` or `tell`, or through `plain` on its way to
anything that is styled.
"""

import re
import sys
from collections.abc import Mapping
from typing import Annotated

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print the result as one JSON object.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="Make the run repeatable.")]

# Control codes but for tab and line feed, and the marks that reorder what follows them.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    """The text, with whatever a terminal would obey spelled out instead."""
    return _CONTROLS.sub(lambda code: ascii(code[0])[1:-1], text.replace("\r\n", "\n"))


def say(text: str) -> None:
    """Print a result."""
    print(plain(text), flush=True)


def tell(message: str) -> None:
    """Print a message that is no part of the result."""
    print(plain(message), file=sys.stderr, flush=True)


def say_json(result: Mapping[str, object]) -> None:
    import json

    say(json.dumps(result, allow_nan=False))
