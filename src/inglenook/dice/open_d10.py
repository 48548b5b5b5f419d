"""The open d10 of EPOS: a 10 counts and throws again, a 1 turns the count round."""

from typing import NamedTuple

from inglenook import limits
from inglenook.dice.sources import Dice, DiceError, Die, NeedsDie
from inglenook.messages import Message, _, sentences


class OpenThrow(NamedTuple):
    total: int
    faces: list[int]


def throw_open(dice: Dice) -> OpenThrow:
    total, direction = 0, 1
    faces: list[int] = []
    while len(faces) < limits.DICE:
        try:
            face = dice.throw(10)
        except NeedsDie:
            raise NeedsDie(10, chain(faces), _hint(faces, total, direction)) from None
        faces.append(face)
        if face == 1:
            direction = -direction
            continue
        total += direction * face
        if face != 10:
            return OpenThrow(total, faces)
    raise DiceError(_("A roll may use at most {most:,} dice.", most=limits.DICE))


def chain(faces: list[int]) -> list[Die]:
    """The dice of an open throw, as they are shown."""
    return [Die(10, face, "again" if face in (1, 10) else "") for face in faces]


def _hint(faces: list[int], total: int, direction: int) -> Message | None:
    if not faces:
        return None
    if faces[-1] == 1 and direction > 0:
        coming = _("The 1 turns it round: throw again, and it will be added.")
    elif faces[-1] == 1:
        coming = _("The 1 turns it round: throw again, and it will be subtracted.")
    elif direction > 0:
        coming = _("Throw again, and it will be added.")
    else:
        coming = _("Throw again, and it will be subtracted.")
    return sentences(_("{total} so far.", total=total), coming)
