"""The character sheet."""

from typing import Annotated

from pydantic import Field, field_validator

from inglenook.engine import state
from inglenook.engine.model import Whole
from inglenook.engine.refusals import Refusal
from inglenook.engine.words import listed
from inglenook.games.buddies.talents import APTITUDES, TALENTS, Talent

DOWNED, OUT = 90, 100


class Sheet(state.Sheet):
    passing = ("damage",)

    talents: list[Talent] = Field(max_length=len(TALENTS), description="Best first.")
    damage: Annotated[int, Field(ge=0, le=OUT), Whole] = Field(0, title="Damage")

    @field_validator("talents")
    @classmethod
    def _each_once(cls, talents: list[str]) -> list[str]:
        if missing := [talent for talent in TALENTS if talent not in talents]:
            raise Refusal(f"Rank all seven Talents, once each. Missing: {listed(missing)}.")
        return talents

    def aptitude_in(self, talent: str) -> str:
        return APTITUDES[self.talents.index(talent)]

    @property
    def status(self) -> str:
        return "Out" if self.damage >= OUT else "Downed" if self.damage >= DOWNED else ""


class Character(Sheet, state.Figure):
    pass
