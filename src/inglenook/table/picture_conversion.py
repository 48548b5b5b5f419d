"""From whatever a camera made to a small, upright WebP that holds nothing but its pixels.

A small file can cost a decoder minutes or gigabytes, or crash it. So each picture is read by a
process of its own, which can be limited and ended.
"""

import json
import os
import subprocess
import sys
from typing import IO

from inglenook import limits
from inglenook.engine.refusals import Refusal
from inglenook.engine.stored_messages import unpacked
from inglenook.messages import _
from inglenook.table.imaging import REFUSED

# -P keeps the current folder, which may hold anything, off the process's import path.
_COMMAND = [sys.executable, "-P", "-m", "inglenook.table.imaging"]


def converted(file: IO[bytes], side: int) -> bytes:
    """The picture in `file`, fitted into a square of `side` pixels."""
    file.seek(0)
    try:
        done = subprocess.run(
            [*_COMMAND, str(side), str(limits.PICTURE_MEMORY)],
            input=file.read(),
            capture_output=True,
            timeout=limits.PICTURE_SECONDS,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        )
    except subprocess.TimeoutExpired:
        raise Refusal(
            _(
                "A picture may take at most {most} seconds to read. Send a smaller copy.",
                most=limits.PICTURE_SECONDS,
            )
        ) from None
    if done.returncode == REFUSED:
        raise Refusal(unpacked(json.loads(done.stdout)))
    if done.returncode:
        raise Refusal(_("The server failed while reading this picture. Send a screenshot of it."))
    return done.stdout
