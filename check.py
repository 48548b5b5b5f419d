"""Run every check, after installing what they need: `python3 check.py`."""

import argparse
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from run import BIN, ROOT, install

# The programs that the checks start, and the Debian package of each.
FOR_LINTERS = {"tsc": "node-typescript"}
FOR_SLOW_TESTS = {
    "chromium-headless-shell": "chromium-headless-shell",  # a device takes half as long to open
    "initdb": "postgresql",
    "nginx": "nginx-light",
    "openssl": "openssl",
    "pgbouncer": "pgbouncer",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
}
# The browser tests measure text, so they need the fonts that the pages name first.
FONTS = {"opentype/inter": "fonts-inter", "truetype/charis": "fonts-sil-charis"}

LINTERS = [
    [BIN / "ruff", "check"],
    [BIN / "ruff", "format", "--check"],
    [BIN / "lint-imports"],
]
TYPE_CHECKERS = [[BIN / "mypy"], ["tsc", "--project", "jsconfig.json"]]
TESTS = [BIN / "pytest", "--quiet", "--numprocesses=2", "--dist=worksteal"]


def find(program: str) -> str | None:
    """Debian keeps PostgreSQL's programs off the PATH, and nginx off that of ordinary users."""
    postgresql = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    folders = [*os.get_exec_path(), *map(str, postgresql), "/usr/sbin"]
    return shutil.which(program, path=os.pathsep.join(folders))


def missing_programs(programs: dict[str, str]) -> list[str]:
    return [package for program, package in programs.items() if not find(program)]


def missing_fonts() -> list[str]:
    """Only where Debian's packages can be had; other systems keep fonts elsewhere."""
    fonts = Path("/usr/share/fonts")
    absent = [package for folder, package in FONTS.items() if not any(fonts.glob(f"{folder}/*"))]
    return absent if shutil.which("apt-get") else []


def install_packages(missing: list[str]) -> None:
    """The tests start servers of their own, so it does not matter whether installing starts any."""
    if not missing:
        return
    apt = f"apt-get update -qq && apt-get install -y -qq {' '.join(missing)}"
    if not shutil.which("apt-get"):
        sys.exit(f"The checks need these on the PATH: {', '.join(missing)}.")
    as_root = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    script = f"export DEBIAN_FRONTEND=noninteractive; {apt}"
    if subprocess.call(["env", *as_root, "sh", "-c", script]):
        sys.exit(f"The checks need system packages. Run this, then try again:\nsudo sh -c '{apt}'")


def passes(program: Path | str, *arguments: str) -> None:
    if subprocess.call([program, *arguments], cwd=ROOT):
        sys.exit(f"{Path(program).name} failed.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    only = "leave out the tests that need a browser or a server, and the long ones"
    parser.add_argument("--quick", action="store_true", help=only)
    quick = parser.parse_args().quick
    missing = missing_programs(FOR_LINTERS)
    if not quick:
        missing += missing_programs(FOR_SLOW_TESTS) + missing_fonts()
    with ThreadPoolExecutor() as meanwhile:
        packages = meanwhile.submit(install_packages, missing)
        install("[dev,postgres]")
        for linter in LINTERS:
            passes(*linter)
        packages.result()
        # A type checker on its own would leave a core idle.
        types = [meanwhile.submit(passes, *each) for each in TYPE_CHECKERS]
        passes(*TESTS, *(["-m", "not slow"] if quick else []))
        for each in types:
            each.result()


if __name__ == "__main__":
    main()
