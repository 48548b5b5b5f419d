"""Start Inglenook from a clone: `python3 run.py`, or `python3 run.py roll open+5`.

The first run installs what it needs into `.venv`, beside this file.
"""

import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")


def empty_if_moved() -> None:
    """A venv holds the paths of its folder and its Python, and is of no use once either changes."""
    now = ascii([str(ROOT), sys.base_prefix, sys.version_info[:2]])
    made_for = VENV / "made-for"
    if made_for.exists() and made_for.read_text("ascii") != now:
        venv.create(VENV, clear=True, symlinks=os.name != "nt")
    VENV.mkdir(exist_ok=True)
    made_for.write_text(now, "ascii")


def install(extras: str = "") -> None:
    """Install the project and its pinned libraries, unless that is done already."""
    wanted = "".join((ROOT / name).read_text("utf-8") for name in ("pyproject.toml", "pins.txt"))
    empty_if_moved()
    stamp = VENV / f"installed{extras}"
    if stamp.exists() and stamp.read_text("utf-8") == wanted:
        return
    print("Setting up Inglenook. This takes a minute and needs the internet.", file=sys.stderr)
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [BIN / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-c", "pins.txt", "-e", f".{extras}"], cwd=ROOT):
        sys.exit("The libraries could not be installed; pip's message above says why.")
    stamp.write_text(wanted, "utf-8")


def wait_for(command: list) -> int:
    """Ctrl+C reaches the command too, which is left to stop in its own way."""
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is what an old Python meets first
        sys.exit("Inglenook needs Python 3.11 or newer.")
    install()
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments.insert(0, "serve")
    command = [str(BIN / "inglenook"), *arguments]
    if os.name == "nt":  # Windows has no exec that keeps the console
        sys.exit(wait_for(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit("Setting up was stopped. The next run carries on with it.")
