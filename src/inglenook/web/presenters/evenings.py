"""What an evening opens with, and the oracle's form."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from inglenook.engine import recaps
from inglenook.engine.notebook.reading import Reading
from inglenook.engine.rows import edition_of
from inglenook.engine.seat import EVERY_PLAYER
from inglenook.engine.solo.answers import LIKELIHOOD_LABELS, SIDES
from inglenook.engine.state import AnyState, HouseRules
from inglenook.messages import Message
from inglenook.table.heard import Heard
from inglenook.web.presenters.passages import Passage, Source, passage, targets


@dataclass(frozen=True)
class LastRecap:
    """As everyone knows it. Its links are followed only when its `fingerprint` has changed."""

    table: str
    state: AnyState
    page: str
    on_screen: bool

    @property
    def fingerprint(self) -> Hashable:
        return self.page, self._stored, edition_of(self.state.pages), self.on_screen

    @property
    def text(self) -> str:
        return self._everyone.text(self.state.pages[self.page], self._stored)

    @property
    def passage(self) -> Passage:
        head, text = self.state.pages[self.page], self.text
        links = targets(self._everyone.links(head, text))
        pictures = targets(self._everyone.pictures(head, self._stored))
        return passage(Source(self.table, text, links, pictures, on_screen=self.on_screen))

    def is_due(self, latest: list[Heard]) -> bool:
        """It gives way at the first line of play that the seat hears."""
        ended = recaps.ended_at(self.state)
        if not latest or latest[0].seq > ended:
            return False
        since = (each for each in latest if each.seq > ended and not each.undone)
        has_begun = any(recaps.is_play(line) for each in since for line in each.lines)
        return bool(self._stored) and not has_begun

    @property
    def _stored(self) -> str:
        return self.state.previously[self.page]

    @property
    def _everyone(self) -> Reading:
        return Reading(self.state, EVERY_PLAYER)


class Likelihood(NamedTuple):
    id: str
    label: Message
    faces: int
    chance: float


def likelihoods(rules: HouseRules) -> list[Likelihood]:
    return [
        Likelihood(name, label, rules.yes_faces(name), rules.yes_faces(name) / SIDES)
        for name, label in LIKELIHOOD_LABELS.items()
    ]
