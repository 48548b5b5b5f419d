"""Where faces come from: the operating system, a seed, or dice thrown by hand."""

import random
from collections import deque
from collections.abc import Iterable
from typing import Literal, NamedTuple, Protocol

from inglenook.errors import InglenookError
from inglenook.messages import Message, _, in_notation, sentences

# Stands where a number of sides would. A Fudge die is thrown, stored and shown as −1, 0 or +1.
FUDGE = -3


def faces_of(sides: int) -> range:
    return range(-1, 2) if sides == FUDGE else range(1, sides + 1)


def die_name(sides: int) -> str:
    return "dF" if sides == FUDGE else f"d{sides}"


class Die(NamedTuple):
    """A die as it lies on the table. "again" marks a face that called for another die."""

    sides: int
    face: int
    mark: Literal["", "again", "dropped"] = ""

    @property
    def label(self) -> str:
        """What is printed on the face."""
        return "−0+"[self.face + 1] if self.sides == FUDGE else str(self.face)


class DiceError(InglenookError):
    """Dice that cannot be read or thrown. The message is for whoever gave them."""


class NeedsDie(DiceError):
    """The faces given by hand ran out before the roll was over."""

    def __init__(self, sides: int, thrown: Iterable[Die] = (), hint: Message | None = None) -> None:
        needed = _("This roll needs another {die}.", die=in_notation(die_name(sides)))
        super().__init__(sentences(hint, needed))
        self.sides = sides
        self.thrown = list(thrown)
        self.hint = hint


class Dice(Protocol):
    def throw(self, sides: int) -> int:
        """One face, out of `faces_of(sides)`."""


class RandomDice:
    """Fair dice: the operating system's, or repeatable ones if there is a seed."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = random.SystemRandom() if seed is None else random.Random(seed)

    def throw(self, sides: int) -> int:
        return self._random.choice(faces_of(sides))


class GivenDice:
    """Faces thrown by hand, taken in order."""

    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = list(faces)
        self._thrown: list[Die] = []

    def throw(self, sides: int) -> int:
        if len(self._thrown) == len(self._faces):
            raise NeedsDie(sides, self._thrown)
        face = self._faces[len(self._thrown)]
        if face == 0 and sides in (10, 100):  # real dice print their 10 as 0, and 100 as 00 0
            face = sides
        if face not in faces_of(sides):
            missing = _("A {die} has no {face}.", die=in_notation(die_name(sides)), face=str(face))
            advice = _("Its faces are −1, 0 and +1.") if sides == FUDGE else None
            raise DiceError(sentences(missing, advice))
        self._thrown.append(Die(sides, face))
        return face

    def finish(self) -> None:
        """Refuse faces that the roll had no use for."""
        if spare := self._faces[len(self._thrown) :]:
            faces = ", ".join(map(str, spare))
            raise DiceError(_("The roll was already over before {faces}.", faces=faces))


class LinedUpDice:
    """Faces that are known already, for as long as they last, and then other dice."""

    def __init__(self, faces: Iterable[int], then: Dice) -> None:
        self._faces, self._then = deque(faces), then

    def throw(self, sides: int) -> int:
        return (GivenDice([self._faces.popleft()]) if self._faces else self._then).throw(sides)
