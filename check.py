"""Run every check, after installing what they need: `python3 check.py`."""

import os
import shutil
import subprocess
import sys

from run import BIN, ROOT, install

# The programs that the tests start, and the Debian package of each.
PROGRAMS = {"chromium": "chromium"}

CHECKS = [
    ["ruff", "check"],
    ["ruff", "format", "--check"],
    ["mypy"],
    ["lint-imports"],
    ["pytest", "--quiet", "--numprocesses=2"],
]


def install_programs() -> None:
    missing = [package for program, package in PROGRAMS.items() if not shutil.which(program)]
    if not missing:
        return
    apt = f"apt-get update -qq && apt-get install -y -qq {' '.join(missing)}"
    if not shutil.which("apt-get"):
        sys.exit(f"The tests need these on the PATH: {', '.join(missing)}.")
    as_root = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    script = f"export DEBIAN_FRONTEND=noninteractive; {apt}"
    if subprocess.call(["env", *as_root, "sh", "-c", script]):
        sys.exit(f"The tests need system packages. Run this, then try again:\nsudo sh -c '{apt}'")


def main() -> None:
    install("[dev,postgres]")
    install_programs()
    for program, *arguments in CHECKS:
        if subprocess.call([BIN / program, *arguments], cwd=ROOT):
            sys.exit(f"{program} failed.")


if __name__ == "__main__":
    main()
