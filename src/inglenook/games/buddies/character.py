"""The character sheet, which an NPC may fill with no more than a name and one Aptitude."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from operator import not_
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from inglenook import limits
from inglenook.engine import state
from inglenook.engine.model import Count, Measure, Phrase, Text, Whole
from inglenook.engine.refusals import Refusal
from inglenook.engine.words import fold, spelling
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
from inglenook.games.buddies.parts import Companion, Condition, EpicSkill, Item, called
from inglenook.games.buddies.talents import (
    APTITUDES,
    BASE_ORDER,
    TALENT_LABELS,
    TALENTS,
    TRAINED,
    Aptitude,
    Magic,
    Talent,
    order_of_play,
)
from inglenook.messages import N_, Message, _, labels, listed

STATUS_LABELS = labels(_("Downed"), _("Out"))
SLOTS = 12
# How far even a Storyteller's word stretches a sheet.
LONGEST_INVENTORY = 100
LONGEST_LIST = 12
CHANGE_COST = 1
CHANGE_TAKES_A_REST = _(
    "An Epic Skill is changed during a Lengthy Rest, for {sp} SP.", sp=CHANGE_COST
)

Pair = Annotated[list[Phrase], Field(max_length=2), AfterValidator(lambda two: [*two, "", ""][:2])]
Pace = Annotated[int, Field(ge=1, le=5), Whole]


class Sheet(state.Sheet):
    fight_fields = ("damage", "conditions")
    worded = (
        *state.Sheet.worded,
        *("pronouns", "species", "age", "height", "appearance", "backstory", "fancies", "foibles"),
        *("notes", "weapon", "currency", "about", "description"),
    )

    player: Phrase = Field("", title=N_("player"))
    party_name: Phrase = Field("", title=N_("Party Name"))
    pronouns: Phrase = Field("", title=N_("pronouns"))
    species: Phrase = Field("", title=N_("species"))
    age: Measure = Field("", title=N_("age"))
    height: Measure = Field("", title=N_("height"))
    appearance: Text = Field("", title=N_("appearance"))
    backstory: Text = Field("", title=N_("backstory"))
    fancies: Pair = Field(["", ""], title=N_("Fancies"))
    foibles: Pair = Field(["", ""], title=N_("Foibles"))
    notes: Text = Field("", title=N_("notes"))

    talents: list[Talent] = Field(
        [], max_length=len(TALENTS), title=N_("Talents"), description="Best first."
    )
    damage: Amount = Field(0, title=N_("Damage"))
    conditions: list[Condition] = Field([], max_length=LONGEST_LIST, title=N_("Conditions"))
    magic: Magic = Field("None", title=N_("Magic"))
    weapon: Phrase = Field("", title=N_("weapon"))
    key_weapon: bool = Field(
        False, title=N_("Key weapon"), description="Whether the weapon in hand is a Key item."
    )
    weapon_given_as: Phrase = Field("", exclude_if=not_)
    inventory: list[Item] = Field([], max_length=LONGEST_INVENTORY, title=N_("inventory"))
    money: Count = Field(0, title=N_("money"))
    currency: Phrase = Field("", title=N_("currency"))
    companion: Companion = Field(default_factory=Companion, title=N_("Companion"))
    skill_points: Points | None = Field(
        None, title=N_("SP"), description="By default, the table's."
    )
    epic_skills: list[EpicSkill] = Field([], max_length=LONGEST_LIST, title=N_("Epic Skills"))

    aptitude: Aptitude | None = Field(
        None, title=N_("Aptitude"), description="For every roll of an NPC who has no Talents."
    )
    order_of_play: Annotated[int, Field(ge=0, le=8), Whole] | None = Field(
        None, title=N_("Order of Play"), description="By default, what the Talents give."
    )
    turns: Pace = Field(1, title=N_("number of turns a round"))
    every: Pace = Field(1, title=N_("number of rounds between turns"))
    out_at: Annotated[int, Field(ge=1, le=OUT), Whole] | None = Field(
        None, title=N_("Damage limit"), description="By default, Downed at 90 and Out at 100."
    )
    hits: StepName = Field(
        "Solid", title=N_("usual Damage"), description="The step of the Damage Table offered first."
    )
    friend: bool = Field(
        False, title=N_("side"), description="Whether an NPC is on the party's side."
    )

    @model_validator(mode="after")
    def _can_roll(self) -> Self:
        missing = [label for talent, label in TALENT_LABELS.items() if talent not in self.talents]
        if self.talents and missing:
            raise Refusal(
                _("Rank all seven Talents, once each. Missing: {talents}.", talents=listed(missing))
            )
        if not self.talents and not self.aptitude:
            raise Refusal(_("Rank all seven Talents, best first, or give an NPC one Aptitude."))
        return self

    @classmethod
    def label(cls, path: Sequence[str]) -> Message:
        """Whatever is said of the Companion goes by that one name."""
        return cls.title_of(path[0])

    def aptitude_in(self, talent: str | None) -> str:
        if not self.talents:
            return str(self.aptitude)
        if not talent:
            raise Refusal(_("Which Talent does {name} roll?", name=self.name))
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

    def item(self, name: str) -> Item:
        return called(name, self.inventory, _("There is no item called “{name}”."))

    def bundle_of(self, name: str) -> Item | None:
        spelled = spelling(name, [each.name for each in self.inventory])
        return next((each for each in self.inventory if each.name == spelled), None)

    def pack(self, item: Item) -> None:
        """More of the same joins its bundle. Anything else takes a slot."""
        if bundle := self.bundle_of(item.name):
            if bundle.quantity + item.quantity > limits.NUMBER:
                raise Refusal(_("A bundle holds at most {most:,}.", most=limits.NUMBER))
            bundle.quantity += item.quantity
            bundle.key |= item.key
            bundle.given_as = bundle.given_as or item.given_as
        elif len(self.inventory) < LONGEST_INVENTORY:
            self.inventory.append(item)
        else:
            raise Refusal(
                _("A sheet has room for {most} items at the very most.", most=LONGEST_INVENTORY)
            )

    def unpack(self, name: str, quantity: int | None = None) -> Item:
        """Take some of a bundle, or by default all of it."""
        item = self.item(name)
        if quantity is None or quantity == item.quantity:
            self.inventory.remove(item)
            return item
        if quantity > item.quantity:
            raise Refusal(_("{name} has only {n} of those.", name=self.name, n=item.quantity))
        item.quantity -= quantity
        return item.model_copy(update={"quantity": quantity})

    @property
    def in_hand(self) -> Item | None:
        if not self.weapon:
            return None
        return Item(name=self.weapon, key=self.key_weapon, given_as=self.weapon_given_as)

    def wield(self, weapon: Item | None) -> None:
        """The weapon that is replaced goes to the inventory."""
        if old := self.in_hand:
            self.pack(old)
        self.weapon = weapon.name if weapon else ""
        self.key_weapon = weapon.key if weapon else False
        self.weapon_given_as = weapon.given_as if weapon else ""

    def bar_to_packing(self, filled: int) -> Message | None:
        """The slots that were `filled` before may be filled again: the Storyteller allowed them."""
        if len(self.inventory) <= max(SLOTS, filled):
            return None
        return _("All {slots} of {name}’s slots are full.", slots=SLOTS, name=self.name)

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

    def check_against(self, rules: HouseRules) -> list[Message]:
        if self.skill_points is None:
            self.skill_points = rules.starting_sp
        if len({fold(each.name) for each in self.epic_skills}) < len(self.epic_skills):
            raise Refusal(_("Each Epic Skill needs a name of its own."))
        if (load := self.companion.carries) and not self.companion.name:
            raise Refusal(_("There is no Companion to carry {item}.", item=load.in_words))
        return list(self._objections())

    def _objections(self) -> Iterator[Message]:
        for talent in dict.fromkeys(each.talent for each in self.epic_skills):
            if talent not in self.trained:
                yield _(
                    "An Epic Skill needs a Trained Talent, and {name}’s {talent} is not one.",
                    name=self.name,
                    talent=TALENT_LABELS[talent],
                )
        if len(self.epic_skills) > MOST_SKILLS:
            yield _("A character has at most {most} Epic Skills.", most=MOST_SKILLS)
        if len(self.inventory) > SLOTS:
            yield _("{name} has only {slots} inventory slots.", name=self.name, slots=SLOTS)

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
            "inventory": [each.in_words.english for each in self.inventory],
            "free_slots": self.free_slots,
        }


class Character(Participant, Sheet, state.BaseCharacter):
    new_skills: int = 0
    """How many of the last Epic Skills were invented since the character last acted."""

    def has_played(self) -> None:
        """From now on, changing any of these Epic Skills has its price."""
        self.new_skills = 0

    @property
    def settled_skills(self) -> list[EpicSkill]:
        """Those that are no longer new."""
        return self.epic_skills[: len(self.epic_skills) - self.new_skills]

    def give_up(self, skill: EpicSkill) -> None:
        if skill not in self.settled_skills:
            self.new_skills -= 1
        self.epic_skills.remove(skill)

    def pays_to_change(self, old: EpicSkill, new: EpicSkill | None) -> bool:
        """Mending the wording is free, and so is correcting a skill that is still new."""
        if self.npc or old not in self.settled_skills:
            return False
        return new is None or new.workings != old.workings

    @property
    def can_answer(self) -> bool:
        return not self.out

    @property
    def at_hand(self) -> bool:
        """In sight, with the others, and not sitting an Encounter out."""
        return not (self.hidden or self.elsewhere or self.outside)

    @property
    def foe(self) -> bool:
        return self.npc and not self.friend

    def travel_along(self) -> None:
        """Whoever is Out is carried along as a prisoner."""
        self.friend |= not self.out

    @property
    def belongings(self) -> list[Item]:
        return [each for each in (self.in_hand, *self.inventory) if each]

    def receive(self, thing: str) -> Message | None:
        filled = len(self.inventory)
        self.pack(Item(name=thing, given_as=thing))
        return self.bar_to_packing(filled)

    def check_against(self, rules: HouseRules) -> list[Message]:
        objections = super().check_against(rules)
        if self.npc:
            return objections
        if not self.talents:
            raise Refusal(
                _("{name} needs all seven Talents ranked to join the party.", name=self.name)
            )
        return [*objections, *self._unlike_the_party()]

    def _unlike_the_party(self) -> Iterator[Message]:
        if self.order != (order := order_of_play(self.talents)):
            yield _("{name}’s Order of Play is {order}.", name=self.name, order=order)
        if (self.turns, self.every) != (1, 1):
            yield _("One of the party takes one turn a round.")
        if self.out_at:
            yield _(
                "One of the party is Downed at {downed} and Out at {out}.", downed=DOWNED, out=OUT
            )

    def changed_from(self, before: Self, rules: HouseRules) -> list[Message]:
        if self.talents != before.talents:  # a new ranking gives its own Order of Play
            self.order_of_play = None
        if fold(self.weapon) != fold(before.weapon):
            self._wield_in_place_of(before.weapon)
        self.new_skills = max(len(self.epic_skills) - len(before.settled_skills), 0)
        return [*super().changed_from(before, rules), *self._bars_to_change(before)]

    def _wield_in_place_of(self, old: str) -> None:
        """A weapon that is written over the one in hand is drawn from the inventory, or is new."""
        written, self.weapon = self.weapon, old
        if self.bundle_of(written):
            self.wield(self.unpack(written, 1))
        else:
            self.wield(Item(name=written) if written else None)

    def _bars_to_change(self, before: Self) -> Iterator[Message]:
        filled = len(before.inventory)
        if filled > SLOTS and (full := self.bar_to_packing(filled)):
            yield full
        if self.npc:
            return
        if self.talents != before.talents:
            yield _("Talents are ranked once, when a character is made.")
        if self.hits != before.hits:
            yield _("The Storyteller says how much Damage each blow deals.")
        changes = zip_longest(before.epic_skills, self.epic_skills)
        if any(old and before.pays_to_change(old, new) for old, new in changes):
            yield CHANGE_TAKES_A_REST
