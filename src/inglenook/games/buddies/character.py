"""The character sheet, which an NPC may fill with no more than a name and one Aptitude."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from inglenook.engine import state
from inglenook.engine.model import Count, Measure, Phrase, Text, Whole, one_of
from inglenook.engine.refusals import Refusal
from inglenook.engine.words import fold, listed
from inglenook.games.buddies.encounters.participant import Participant
from inglenook.games.buddies.house_rules import (
    DOWNED,
    MOST_SKILLS,
    MOST_SP,
    OUT,
    Amount,
    HouseRules,
    Points,
    StepName,
)
from inglenook.games.buddies.parts import Companion, Condition, EpicSkill, Item
from inglenook.games.buddies.talents import (
    APTITUDES,
    BASE_ORDER,
    CRAFTS,
    TALENTS,
    TRAINED,
    Aptitude,
    Talent,
    order_of_play,
)
from inglenook.messages import _, labels

STATUS_LABELS = labels(_("Downed"), _("Out"))
SLOTS = 12
# How far even a Storyteller's word stretches a sheet.
LONGEST_INVENTORY = 100
LONGEST_LIST = 12

Pair = Annotated[list[Phrase], Field(max_length=2), AfterValidator(lambda two: [*two, "", ""][:2])]
Pace = Annotated[int, Field(ge=1, le=5), Whole]


class Sheet(state.Sheet):
    fight_fields = ("damage", "conditions")

    player: Phrase = ""
    party_name: Phrase = Field("", title="Party Name")
    pronouns: Phrase = ""
    species: Phrase = ""
    age: Measure = ""
    height: Measure = ""
    appearance: Text = ""
    backstory: Text = ""
    fancies: Pair = Field(["", ""], title="Fancies")
    foibles: Pair = Field(["", ""], title="Foibles")
    notes: Text = ""

    talents: list[Talent] = Field(
        [], max_length=len(TALENTS), title="Talents", description="Best first."
    )
    damage: Amount = Field(0, title="Damage")
    conditions: list[Condition] = Field([], max_length=LONGEST_LIST, title="Conditions")
    magic: Annotated[str, one_of((*CRAFTS, "None"), "Magic")] = Field("None", title="Magic")
    weapon: Phrase = ""
    key_weapon: bool = Field(False, description="Whether the weapon in hand is a Key item.")
    inventory: list[Item] = Field([], max_length=LONGEST_INVENTORY)
    money: Count = 0
    currency: Phrase = ""
    companion: Companion = Field(default_factory=Companion, title="Companion")
    skill_points: Points | None = Field(None, title="SP", description="By default, the table's.")
    epic_skills: list[EpicSkill] = Field([], max_length=LONGEST_LIST, title="Epic Skills")

    aptitude: Aptitude | None = Field(
        None, title="Aptitude", description="For every roll of an NPC who has no Talents."
    )
    order_of_play: Annotated[int, Field(ge=0, le=8), Whole] | None = Field(
        None, title="Order of Play", description="By default, what the Talents give."
    )
    turns: Pace = Field(1, title="number of turns a round")
    every: Pace = Field(1, title="number of rounds between turns")
    out_at: Annotated[int, Field(ge=1, le=OUT), Whole] | None = Field(
        None, title="Damage limit", description="By default, Downed at 90 and Out at 100."
    )
    hits: StepName = Field("Solid", description="The step of the Damage Table offered first.")
    friend: bool = Field(False, description="Whether an NPC is on the party's side.")

    @model_validator(mode="after")
    def _can_roll(self) -> Self:
        missing = [talent for talent in TALENTS if talent not in self.talents]
        if self.talents and missing:
            raise Refusal(f"Rank all seven Talents, once each. Missing: {listed(missing)}.")
        if not self.talents and not self.aptitude:
            raise Refusal("Rank all seven Talents, best first, or give an NPC one Aptitude.")
        return self

    def aptitude_in(self, talent: str | None) -> str:
        if not self.talents:
            return str(self.aptitude)
        if not talent:
            raise Refusal(f"Which Talent does {self.name} roll?")
        return APTITUDES[self.talents.index(talent)]

    @property
    def aptitudes(self) -> dict[str, str]:
        """Each Talent with its Aptitude, best first."""
        return dict(zip(self.talents, APTITUDES, strict=False))

    @property
    def trained(self) -> list[str]:
        return self.talents[: len(TRAINED)] or list(TALENTS)

    @property
    def order(self) -> int:
        if self.order_of_play is not None:
            return self.order_of_play
        return order_of_play(self.talents) if self.talents else BASE_ORDER

    @property
    def sp(self) -> int:
        return self.skill_points or 0

    def gain_sp(self, points: int) -> int:
        """Gain or lose SP as far as there is room, and return by how many it changed."""
        before = self.sp
        self.skill_points = max(0, min(before + points, MOST_SP))
        return self.sp - before

    @property
    def free_slots(self) -> int:
        return max(SLOTS - len(self.inventory), 0)

    @property
    def most_damage(self) -> int:
        return self.out_at or OUT

    @property
    def down_at(self) -> int:
        return self.out_at or DOWNED

    @property
    def out(self) -> bool:
        return self.damage >= self.most_damage

    def status_at(self, damage: int) -> str:
        if damage >= self.most_damage:
            return "Out"
        return "Downed" if damage >= self.down_at else ""

    @property
    def status(self) -> str:
        return self.status_at(self.damage)

    @property
    def damage_a_turn(self) -> int:
        return min(sum(each.damage for each in self.conditions), OUT)

    def check_against(self, rules: HouseRules) -> list[str]:
        if self.skill_points is None:
            self.skill_points = rules.starting_sp
        if len({fold(each.name) for each in self.epic_skills}) < len(self.epic_skills):
            raise Refusal("Each Epic Skill needs a name of its own.")
        if self.companion.carries and not self.companion.name:
            raise Refusal(f"There is no Companion to carry {self.companion.carries}.")
        objections = [
            f"An Epic Skill needs a Trained Talent, and {self.name}’s {talent} is not one."
            for talent in dict.fromkeys(each.talent for each in self.epic_skills)
            if talent not in self.trained
        ]
        if len(self.epic_skills) > MOST_SKILLS:
            objections.append(f"A character has at most {MOST_SKILLS} Epic Skills.")
        if len(self.inventory) > SLOTS:
            objections.append(f"{self.name} has only {SLOTS} inventory slots.")
        return objections

    def facts(self, rules: HouseRules) -> dict[str, Any]:
        return {
            "name": self.name,
            "order_of_play": self.order,
            "talents": self.aptitudes,
            **({} if self.talents else {"aptitude": self.aptitude}),
            "damage": self.damage,
            "status": self.status,
            "skill_points": rules.starting_sp if self.skill_points is None else self.sp,
            "epic_skills": [f"{each.name} ({each.cost} SP)" for each in self.epic_skills],
            "magic": self.magic,
            "weapon": self.weapon,
            "inventory": [str(each) for each in self.inventory],
            "free_slots": self.free_slots,
        }


class Character(Participant, Sheet, state.BaseCharacter):
    new_skills: int = 0
    """How many of the last Epic Skills were invented since the character last acted."""

    def has_played(self) -> None:
        """From now on, changing any of these Epic Skills has its price."""
        self.new_skills = 0

    @property
    def can_answer(self) -> bool:
        return not self.out

    @property
    def foe(self) -> bool:
        return self.npc and not self.friend

    def check_against(self, rules: HouseRules) -> list[str]:
        objections = super().check_against(rules)
        if self.npc:
            return objections
        if not self.talents:
            raise Refusal(f"{self.name} needs all seven Talents ranked to join the party.")
        if self.order != order_of_play(self.talents):
            objections.append(f"{self.name}’s Order of Play is {order_of_play(self.talents)}.")
        if (self.turns, self.every) != (1, 1):
            objections.append("One of the party takes one turn a round.")
        if self.out_at:
            objections.append(f"One of the party is Downed at {DOWNED} and Out at {OUT}.")
        return objections

    def changed_from(self, before: Self, rules: HouseRules) -> list[str]:
        if self.talents != before.talents:  # a new ranking gives its own Order of Play
            self.order_of_play = None
        objections = super().changed_from(before, rules)
        if self.npc:
            return objections
        if self.talents != before.talents:
            objections.append("Talents are ranked once, when a character is made.")
        if self.hits != before.hits:
            objections.append("The Storyteller says how much Damage each blow deals.")
        had, has = ([each.workings for each in sheet.epic_skills] for sheet in (before, self))
        if has[: len(had)] != had:
            objections.append("An Epic Skill is changed during a Lengthy Rest, for 1 SP.")
        return objections
