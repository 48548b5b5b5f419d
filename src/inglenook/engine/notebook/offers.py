"""The GM's ordinary steps with the notebook in play."""

from collections.abc import Iterator

from inglenook.engine.commands.clocks import TickClock
from inglenook.engine.commands.foes import LeaveFoes, lingering
from inglenook.engine.commands.people import (
    Enter,
    GiveThing,
    Improvise,
    Leave,
    bar_to_entering,
    bar_to_improvising,
)
from inglenook.engine.commands.sharing import SharePage
from inglenook.engine.prompts import Offer, asking, offer
from inglenook.engine.seat import ALL
from inglenook.engine.stage_views import at_hand
from inglenook.engine.state import AnyState
from inglenook.messages import _, briefly


def for_people(state: AnyState) -> Iterator[Offer]:
    here, full = state.stage.people, bar_to_entering(state)
    for id, page in at_hand(state).items():
        if page.kind == "person" and id not in here:
            yield offer(_("{name} enters", name=page.title), Enter(page=id), barred=full)
    for id in here:
        yield offer(_("{name} leaves", name=state.pages[id].title), Leave(page=id))
    yield offer(_("Make someone up"), Improvise(), barred=bar_to_improvising(state))


def for_handing_over(state: AnyState) -> Iterator[Offer]:
    for id, page in at_hand(state).items():
        if page.kind == "thing":
            yield asking(_("Give: {page}", page=page.title), GiveThing, ["character"], page=id)
        elif page.kind == "handout" and ALL not in page.known_to:
            yield offer(_("Hand over: {page}", page=page.title), SharePage(page=id))
        elif page.kind == "place" and ALL not in page.known_to:
            yield offer(_("Show: {page}", page=page.title), SharePage(page=id))


def for_clocks(state: AnyState) -> Iterator[Offer]:
    for id, clock in state.stage.clocks.items():
        if not clock.is_full:
            yield offer(_("Tick “{name}”", name=clock.name), TickClock(clock=id))


def for_lingering_foes(state: AnyState) -> Iterator[Offer]:
    if foes := lingering(state):
        names = briefly([each.name for each in foes])
        yield offer(_("Leave {names} behind", names=names), LeaveFoes())
