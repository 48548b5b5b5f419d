"""Start Inglenook from a clone: `python3 run.py`, or `python3 run.py roll open+5`.

The first run installs what it needs into `.venv`, beside this file.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")


def install(extras: str = "") -> None:
    """Install the project and its pinned libraries, unless that is done already."""
    wanted = "".join((ROOT / name).read_text("utf-8") for name in ("pyproject.toml", "pins.txt"))
    stamp = VENV / f"installed{extras}"
    if stamp.exists() and stamp.read_text("utf-8") == wanted:
        return
    print("Setting up Inglenook. This takes a minute and needs the internet.", file=sys.stderr)
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [BIN / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-c", "pins.txt", "-e", f".{extras}"], cwd=ROOT):
        sys.exit("The libraries could not be installed; pip's message above says why.")
    stamp.write_text(wanted, "utf-8")


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is what an old Python meets first
        sys.exit("Inglenook needs Python 3.11 or newer.")
    install()
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments.insert(0, "serve")
    command = [str(BIN / "inglenook"), *arguments]
    if os.name == "nt":  # Windows has no exec that keeps the console
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    main()
