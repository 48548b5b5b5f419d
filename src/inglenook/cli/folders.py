"""Which folder the campaigns are in, when nobody says."""

import sys
from pathlib import Path

from inglenook.cli.output import tell

DATABASE = "inglenook.db"
# What the Microsoft Store's Python makes in AppData goes here instead. No other program sees it,
# and it is deleted with that Python.
_HIDDEN = "Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/inglenook"


def default_folder() -> Path:
    import platformdirs

    usual = platformdirs.user_data_path("inglenook", appauthor=False)
    if sys.platform != "win32":
        return usual
    return on_windows(usual, Path.home(), from_store="WindowsApps" in Path(sys.base_prefix).parts)


def on_windows(usual: Path, home: Path, *, from_store: bool) -> Path:
    """Every Python finds the same campaigns, whichever one made them."""
    safe = home / "Inglenook campaigns"
    if safe.exists():
        return safe
    if (usual / DATABASE).exists() and not (usual / DATABASE).resolve().parent.match(_HIDDEN):
        return usual
    if hidden := sorted(usual.parent.glob(_HIDDEN), key=_last_played):
        return _rescued(hidden.pop(), safe, others=hidden)
    return safe if from_store else usual


def _last_played(folder: Path) -> float:
    return max((file.stat().st_mtime for file in folder.glob(DATABASE)), default=0)


def _rescued(hidden: Path, safe: Path, others: list[Path]) -> Path:
    try:
        hidden.rename(safe)
    except OSError:  # a server is using it, so the next start will move it
        return hidden
    tell(f"Your campaigns have moved to {safe}, where uninstalling Python cannot delete them.")
    for other in others:
        tell(f"Another Python kept campaigns in {other}. Open those with --data.")
    return safe
