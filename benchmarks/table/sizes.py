"""How much is built and measured."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Sizes:
    taps: int = 216
    loads: int = 40
    tables: int = 200
    seconds: int = 30
    edits: int = 100
    # A long campaign holds these.
    scenes: int = 2_000
    presets: int = 600
    hidden_foes: int = 300
    pictures: int = 400
    entries: int = 100_000
    pages: int = 7_000


FULL = Sizes()
BRIEF = Sizes(taps=12, loads=3, seconds=3, edits=20)
SMALL = Sizes(
    taps=6,
    loads=2,
    tables=4,
    seconds=1,
    edits=10,
    scenes=20,
    presets=10,
    hidden_foes=5,
    pictures=10,
    entries=300,
    pages=100,
)
