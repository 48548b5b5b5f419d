"""The experience dice that wait to be spent, and the GM's offers to give more."""

from collections.abc import Iterator

from inglenook.engine.prompts import Offer, Prompt, asking, offer
from inglenook.engine.seat import TableSeat
from inglenook.games.epos import awards
from inglenook.games.epos.attributes import label
from inglenook.games.epos.award_views import handed_to, year_of
from inglenook.games.epos.experience import Option, Spend, options
from inglenook.games.epos.state import Award, State
from inglenook.messages import Message, _, plural, verbatim

OFFERED = 6  # ways to spend a die; the award's view has them all


class AwardPrompt(Prompt):
    award: str
    heading: Message
    spend: Message | None
    """What opens the list of all that the dice serve, unless none of that can grow."""


def prompts(state: State, seat: TableSeat) -> Iterator[Prompt]:
    """Each award waits by itself. Those that nothing can be spent on come last."""
    waiting = [_unspent(state, each, seat) for each in handed_to(state, seat)]
    yield from sorted(waiting, key=lambda each: each.spend is None)
    if seat.is_gm and (offers := [*_handing_out(state), *_awarding(state), *_clearing(state)]):
        yield Prompt(
            id="experience",
            kind="experience",
            text=_("Award experience"),
            offers=offers,
            waits=False,
            secret=bool(awards.noted(state)),
        )


def _unspent(state: State, award: Award, seat: TableSeat) -> AwardPrompt:
    character = state.characters[award.character]
    served = list(options(character, award, state.rules))
    can_grow = [each for each in served if not each.closed]
    known_first = sorted(can_grow, key=lambda each: each.value is None) or served
    offers = [_spending(award, each) for each in known_first[:OFFERED]]
    if can_grow[OFFERED:]:
        offers.append(asking(_("Something else"), Spend, ["on"], award=award.id))
    if seat.is_gm:
        offers.append(offer(_("Take back"), awards.VoidAward(award=award.id)))
    return AwardPrompt(
        id=f"award-{award.id}",
        kind="award",
        character=character.id,
        award=award.id,
        heading=_heading(award, character.name),
        text=_earned(award),
        note=_reason(award) if can_grow else _("Nothing can be raised with this now."),
        spend=_opening(award) if can_grow else None,
        offers=offers,
    )


def _heading(award: Award, name: str) -> Message:
    if award.years:
        return _("{name}’s life so far", name=name)
    return _("{name}’s experience", name=name)


def _earned(award: Award) -> Message:
    if award.years:
        return _("Year {year} of {years}", year=year_of(award), years=award.years)
    return awards.described(award)


def _reason(award: Award) -> Message | None:
    return verbatim(award.reason) if award.reason else None


def _opening(award: Award) -> Message:
    return _("Continue") if award.years else plural("Spend it", "Spend them", award.dice)


def _spending(award: Award, option: Option) -> Offer:
    spend, skill = Spend(award=award.id, on=option.name), label(option.name)
    if option.value is None:
        return offer(_("Learn {skill}", skill=skill), spend, barred=option.closed)
    needs = _("needs {target}", target=option.target)
    return offer(_("Train {skill}", skill=skill), spend, barred=option.closed, note=needs)


def _handing_out(state: State) -> Iterator[Offer]:
    if receivers := {each.character for each in awards.noted(state)}:
        barred = next(awards.bars_to_handing_out(state, receivers), None)
        yield offer(_("Hand them all out"), awards.HandOut(), barred=barred, main=True)


def _awarding(state: State) -> Iterator[Offer]:
    receivers = {each.id for each in state.present if each.can_answer}
    if receivers and not awards.bar_to_awarding(state, receivers):
        barred = next(awards.bars_to_handing_out(state, receivers), None)
        yield offer(_("Give everyone a die"), awards.GiveAward(), barred=barred)
        yield offer(_("Note a die for everyone"), awards.GiveAward(later=True))


def _clearing(state: State) -> Iterator[Offer]:
    if len(awards.unspent(state)) > 1:
        yield offer(_("Take back all unspent dice"), awards.VoidAward(award=None))
