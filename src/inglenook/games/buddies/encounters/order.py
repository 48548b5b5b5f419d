"""Order of Play: who acts before whom."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from inglenook import limits
from inglenook.games.buddies.character import Character, Sheet
from inglenook.games.buddies.encounters.participant import Slot
from inglenook.games.buddies.talents import tie_breaks


class Turn(NamedTuple):
    character: str
    nth: int
    """0 for a character's first turn of the round."""


def by_sheet(sheet: Sheet, *, npc: bool) -> list[int]:
    """Lower goes first. One of the party goes before an NPC with the same number."""
    return [sheet.order, int(npc), *(tie_breaks(sheet.talents) if sheet.talents else (2, 0))]


def _rank(character: Character) -> list[int]:
    """The sheet's rank, and then the place that the Storyteller gave among equals."""
    own, slot = by_sheet(character, npc=character.npc), character.slot
    return slot.given if slot and slot.by_sheet == own else [*own, limits.CHARACTERS]


def in_order(characters: Iterable[Character]) -> list[Character]:
    return sorted(characters, key=_rank)


def tied(one: Character, other: Character) -> bool:
    return by_sheet(one, npc=one.npc) == by_sheet(other, npc=other.npc)


def ranks_with(one: Character, other: Character) -> bool:
    """Whether only the places that the Storyteller gave can part them."""
    return _rank(one)[:-1] == _rank(other)[:-1]


def slot_in(
    mover: Character, passed: Character, peers: Iterable[Character], *, later: bool
) -> None:
    """Put `mover` just before or after `passed`, among all who rank with `passed`."""
    rank, equals = _rank(passed)[:-1], [each for each in in_order(peers) if each is not mover]
    equals.insert([each.id for each in equals].index(passed.id) + later, mover)
    for place, each in enumerate(equals):
        each.slot = Slot(by_sheet=by_sheet(each, npc=each.npc), given=[*rank, place])


def round_of(ordered: Sequence[Sheet], number: int) -> list[tuple[int, int]]:
    """A round's turns, as (place in `ordered`, nth). Further turns follow everyone's first."""
    return [
        (place, nth)
        for nth in range(max((each.turns for each in ordered), default=0))
        for place, each in enumerate(ordered)
        if nth < each.turns and (number - 1) % each.every == 0
    ]
