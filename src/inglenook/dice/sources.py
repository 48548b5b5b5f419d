"""Where faces come from: the operating system, a seed, or dice thrown by hand."""

import random
from collections.abc import Iterable
from typing import Literal, NamedTuple, Protocol


class Die(NamedTuple):
    """A die as it lies on the table. "again" marks a face that called for another die."""

    sides: int
    face: int
    mark: Literal["", "again", "dropped"] = ""


class DiceError(ValueError):
    """Dice that cannot be read or thrown. The message is for whoever gave them."""


class NeedsDie(DiceError):
    """The faces given by hand ran out before the roll was over."""

    def __init__(self, sides: int, thrown: Iterable[Die] = (), hint: str = "") -> None:
        super().__init__(f"{hint} This roll needs another d{sides}.".strip())
        self.sides = sides
        self.thrown = list(thrown)
        self.hint = hint


class Dice(Protocol):
    def throw(self, sides: int) -> int:
        """One face, from 1 to `sides`."""


class RandomDice:
    """Fair dice: the operating system's, or repeatable ones if there is a seed."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = random.SystemRandom() if seed is None else random.Random(seed)

    def throw(self, sides: int) -> int:
        return self._random.randrange(sides) + 1


class GivenDice:
    """Faces thrown by hand, taken in order."""

    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = list(faces)
        self._thrown: list[Die] = []

    def throw(self, sides: int) -> int:
        if len(self._thrown) == len(self._faces):
            raise NeedsDie(sides, self._thrown)
        face = self._faces[len(self._thrown)]
        if (sides, face) == (10, 0):  # most real d10s print their 10 as 0
            face = 10
        if not 1 <= face <= sides:
            raise DiceError(f"A d{sides} has no {face}.")
        self._thrown.append(Die(sides, face))
        return face

    def finish(self) -> None:
        """Refuse faces that the roll had no use for."""
        if spare := self._faces[len(self._thrown) :]:
            raise DiceError(f"The roll was already over before {', '.join(map(str, spare))}.")
