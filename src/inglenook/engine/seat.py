from dataclasses import dataclass
from typing import Literal

ALL = "all"
GM = "gm"
"""An audience is ALL, or the id of one seat: that seat and the GM, whose own id is GM."""

SCREEN = "screen"
"""The id of the shared screen's seat."""

Role = Literal["gm", "player", "screen"]


@dataclass(frozen=True)
class TableSeat:
    id: str
    name: str
    role: Role = "player"

    @property
    def is_gm(self) -> bool:
        return self.role == "gm"

    def hears(self, audience: str) -> bool:
        return self.is_gm or audience in (ALL, self.id)
