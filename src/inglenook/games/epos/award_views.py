"""What a seat sees of experience dice, and of the skills and attributes that they raise."""

from inglenook.dice import open_odds
from inglenook.engine.once import once
from inglenook.engine.seat import TableSeat
from inglenook.engine.view import View, withheld
from inglenook.games.epos import awards
from inglenook.games.epos.attributes import ATTRIBUTES, label
from inglenook.games.epos.character import Character
from inglenook.games.epos.creation import proposed_attributes
from inglenook.games.epos.experience import Option, options
from inglenook.games.epos.house_rules import HouseRules
from inglenook.games.epos.labels import Labels
from inglenook.games.epos.skill_groups import SkillGroup, skill_groups
from inglenook.games.epos.state import Award, State
from inglenook.messages import Message


class OptionView(View):
    """A skill or an attribute that a die could be spent on."""

    name: str
    label: Message
    attribute: bool
    value: int | None
    """Null for a skill that is yet to be learned."""
    target: int
    cap: int
    chance: float
    closed: Message | None
    """Why the rules object, if they do."""


class NotedAward(View):
    id: str
    character: str
    dice: int
    bonus: int
    linked: list[str]
    source: bool
    reason: str
    years: int
    text: Message


class HandedAward(NotedAward):
    year: int
    """Which of its `years` is being lived."""
    options: list[OptionView]


class GrowthView(View):
    """How characters begin and improve. It stands inline in EPOS's view of the table."""

    skills_by_attribute: list[SkillGroup]
    labels: Labels
    arms_advice: dict[str, Message]
    """For those of this seat's characters who fight without the skill that they have: why."""
    new_attributes: dict[str, int]
    """What the builder proposes."""
    awards: list[HandedAward]
    noted: list[NotedAward] | None = withheld()
    """For the GM: the awards that wait for the break."""
    most_used: dict[str, dict[str, int]] | None = withheld()
    """For the GM: each character's uses, since their last award, of skills that can grow."""


_skill_groups = once(skill_groups)
_advice = once(Character.arms_advice)


@once
def _labels(rules: HouseRules) -> Labels:
    return rules.labels


@once
def _new_attributes(rules: HouseRules) -> dict[str, int]:
    return dict(zip(ATTRIBUTES, proposed_attributes(rules), strict=True))


def growth(state: State, seat: TableSeat) -> GrowthView:
    return GrowthView(
        skills_by_attribute=_skill_groups(state.rules),
        labels=_labels(state.rules),
        arms_advice=_arms_advice(state, seat),
        new_attributes=_new_attributes(state.rules),
        awards=[_handed(state, each) for each in handed_to(state, seat)],
        noted=[_noted(each) for each in awards.noted(state)] if seat.is_gm else None,
        most_used=_most_used(state) if seat.is_gm else None,
    )


def handed_to(state: State, seat: TableSeat) -> list[Award]:
    """The awards that this seat may spend, the oldest first."""
    return [
        each
        for each in state.awards.values()
        if each.handed and state.characters[each.character].played_by(seat)
    ]


def year_of(award: Award) -> int:
    return award.years - (award.dice - 1) // award.dice_a_year if award.years else 0


def _arms_advice(state: State, seat: TableSeat) -> dict[str, Message]:
    played = (each for each in state.party if each.played_by(seat))
    return {each.id: advice for each in played if (advice := _advice(each, state.rules))}


def _most_used(state: State) -> dict[str, dict[str, int]]:
    return {each.id: dict(awards.most_used(state, each)) for each in state.party}


def _noted(award: Award) -> NotedAward:
    terms = award.model_dump(include=set(NotedAward.model_fields))
    return NotedAward(**terms, text=awards.described(award))


def _handed(state: State, award: Award) -> HandedAward:
    served = options(state.characters[award.character], award, state.rules)
    seen = [_option(each, award) for each in served]
    return HandedAward(**dict(_noted(award)), year=year_of(award), options=seen)


def _option(option: Option, award: Award) -> OptionView:
    return OptionView(
        **option._asdict(),
        label=label(option.name),
        attribute=option.name in ATTRIBUTES,
        chance=1 if option.value is None else open_odds.at_least(option.target - award.bonus),
    )
