"""The panel in which experience dice are spent."""

from inglenook.engine.game import Choices
from inglenook.engine.table_view import AnyCharacterView, AnyView
from inglenook.engine.view import View
from inglenook.games.epos.award_views import GrowthView, HandedAward, OptionView
from inglenook.games.epos.skill_groups import SkillGroup, skill_groups
from inglenook.messages import Message, _, plural

GOALS = (3, 4, 5, 6)  # the values up to which several dice can go at one tap


class Tile(View):
    option: OptionView
    why_not: Message | None
    disabled: bool
    """The GM may overrule the rules, but nobody can train up to a value that is reached."""


class Choice(View):
    """What one award can be spent on."""

    award: HandedAward
    left: Message
    goals: list[int]
    until: int | None
    likely: list[Tile]
    """The skills that are known, and the attributes that have potential."""
    attributes: list[Tile]
    new_skills: list[SkillGroup]
    needs_source: bool


class Spending(View):
    title: Message
    character: str | None = None
    choice: Choice | None = None
    outfitting: bool = False
    """All is spent, and the character has yet to be equipped."""


def spending(view: AnyView, choices: Choices) -> Spending:
    character = _spender(view, choices)
    if character is None or character.sheet is None:
        return Spending(title=_("Experience"))
    award = _award(view.own.growth, character.id, choices)
    just_made = not choices.get("of")
    return Spending(
        title=_title(character.name, award),
        character=character.id,
        choice=_choice(view, award, choices) if award else None,
        outfitting=not award and (just_made or not character.sheet.equipment),
    )


def _spender(view: AnyView, choices: Choices) -> AnyCharacterView | None:
    """Unless one is named, it is the character whom this seat has just made."""
    if named := choices.get("of"):
        return view.characters.get(named)
    return next((each for each in reversed(view.characters.values()) if each.yours), None)


def _award(growth: GrowthView, character: str, choices: Choices) -> HandedAward | None:
    """The one that was chosen; once that is spent, the oldest that can be."""
    theirs = {each.id: each for each in growth.awards if each.character == character}
    return theirs.get(choices.get("award", "")) or min(theirs.values(), key=_stuck, default=None)


def _stuck(award: HandedAward) -> bool:
    return all(each.closed for each in award.options)


def _title(name: str, award: HandedAward | None) -> Message:
    if award and award.years:
        return _("{name}, year {year} of {years}", name=name, year=award.year, years=award.years)
    return _("{name}’s experience", name=name)


def _choice(view: AnyView, award: HandedAward, choices: Choices) -> Choice:
    until = _until(award, choices)
    tiles = [_tile(each, until, is_gm=view.you.role == "gm") for each in award.options]
    attributes = [each for each in tiles if each.option.attribute]
    known = [each for each in tiles if not each.option.attribute and each.option.value is not None]
    unlearned = {each.name: each for each in award.options if each.value is None}
    return Choice(
        award=award,
        left=_left(award),
        goals=list(GOALS) if award.dice > 1 or award.years else [],
        until=until,
        likely=known + [each for each in attributes if not each.option.closed],
        attributes=attributes,
        new_skills=skill_groups(view.rules, among=unlearned),
        needs_source=any(each.closed for each in unlearned.values()),
    )


def _until(award: HandedAward, choices: Choices) -> int | None:
    """How long to train is chosen anew for each award."""
    goals = {str(each): each for each in GOALS}
    return goals.get(choices.get(f"until-{award.id}", "")) if award.dice > 1 else None


def _tile(option: OptionView, until: int | None, *, is_gm: bool) -> Tile:
    if until and option.value is not None and option.value >= until:
        return Tile(option=option, why_not=option.closed or _("Already reached."), disabled=True)
    return Tile(option=option, why_not=option.closed, disabled=bool(option.closed) and not is_gm)


def _left(award: HandedAward) -> Message:
    if award.bonus:
        return plural(
            "{n} die left, at {bonus:+}",
            "{n} dice left, at {bonus:+}",
            award.dice,
            bonus=award.bonus,
        )
    return plural("{n} die left", "{n} dice left", award.dice)
