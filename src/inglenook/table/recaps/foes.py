"""Whom the party faced in a scene. The lines name them, since the beaten are cleared away."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from inglenook.engine.faces import ALLY
from inglenook.engine.story import Line
from inglenook.engine.words import numbered
from inglenook.messages import Message, _, briefly
from inglenook.table.chronicle import escaped


def npcs_in(line: Line) -> dict[str, str]:
    """The names that a line gives to ids outside the party. Those who arrive together are alike."""
    if not (line.face and line.about and line.colour in (0, ALLY)):
        return {}
    name = str(line.message("who"))
    alike = line.about if line.news == "arrival" else []
    return dict.fromkeys(alike, numbered(name)[0]) | {line.about[0]: name}


@dataclass
class Foes:
    names: dict[str, str] = field(default_factory=dict)
    """By id, in the order in which they came up. Allies are among them."""
    allies: set[str] = field(default_factory=set)
    beaten: set[str] = field(default_factory=set)
    fought: bool = False

    def hear(self, line: Line, npcs: Mapping[str, str]) -> None:
        self.fought |= line.news == "turn"
        if line.news == "arrival" or (self.fought and line.news in ("turn", "damage", "condition")):
            self.names |= {id: npcs[id] for id in line.about if id in npcs}
        for id in npcs_in(line):
            if line.colour == ALLY:
                self.allies.add(id)
            elif (line.news, line.tone) == ("turn", "good"):  # A fight shows their true side.
                self.allies.discard(id)
            elif _is_a_defeat(line):
                self.beaten.add(id)

    def told(self) -> Iterator[Message]:
        foes = {id: name for id, name in self.names.items() if id not in self.allies}
        beaten = [name for id, name in foes.items() if id in self.beaten]
        if foes and not self.fought:
            yield _("You ran into {names}.", names=_counted(foes.values()))
            return
        if len(beaten) < len(foes):
            yield _("You faced {names}.", names=_counted(foes.values()))
        if beaten:
            yield _("You beat {names}.", names=_counted(beaten))


def _is_a_defeat(line: Line) -> bool:
    """A foe's fall is good news, and a death is awful. A named condition that ends is neither."""
    is_harm = line.news in ("damage", "condition") and line.tone in ("good", "awful")
    return is_harm and "condition" not in line.message("text").values


def _counted(names: Iterable[str]) -> Message:
    """Bandit 1 and Bandit 2 are "Bandit × 2", as in a scene that has them ready."""
    kinds = defaultdict(list)
    for name in map(escaped, names):
        kinds[numbered(name)[0]].append(name)
    return briefly([f"{kind} × {len(it)}" if it[1:] else it[0] for kind, it in kinds.items()])
