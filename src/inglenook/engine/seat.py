"""A place at a table, and who hears what."""

from dataclasses import dataclass
from typing import Literal

from inglenook.messages import Message, _, verbatim

ALL = "all"
GM = "gm"
"""An audience is ALL, or seats' ids with spaces between: those seats and the GM, whose id is GM."""

SCREEN = "screen"
"""The id of the shared screen's seat."""

SCREEN_NAME = _("The shared screen")

Role = Literal["gm", "player", "screen"]


@dataclass(frozen=True)
class TableSeat:
    id: str
    name: str
    role: Role = "player"

    @property
    def is_gm(self) -> bool:
        return self.role == "gm"

    def label(self, gm: Message) -> Message:
        """What people read for this seat. `gm` is what the game calls its game master."""
        if self.role == "player":
            return verbatim(self.name)
        return gm if self.is_gm else SCREEN_NAME

    def hears(self, audience: str) -> bool:
        return self.is_gm or audience == ALL or self.id in audience.split()


EVERY_PLAYER = TableSeat(SCREEN, "", "screen")
"""It knows just what all of them know, whether or not the table has a shared screen."""
