"""The prompts of a fight: declaring and throwing, and the GM's steps from round to round."""

from collections.abc import Iterator, Sequence

from inglenook.engine.once import once, unless_changed
from inglenook.engine.prompts import Offer, Prompt, asking, offer
from inglenook.engine.seat import GM
from inglenook.games.epos.character import Character
from inglenook.games.epos.combat.declaring import Declare, StepOut, bar_to_intent
from inglenook.games.epos.combat.intents import LABELS, doing
from inglenook.games.epos.combat.power import AIMED, Intent
from inglenook.games.epos.combat.results import (
    Amend,
    ApplyRound,
    ClearFoes,
    EndFight,
    StartFight,
    bar_to_starting,
    beaten_foes,
)
from inglenook.games.epos.combat.round import Round
from inglenook.games.epos.combat.settled import SettledRound, settled_round
from inglenook.games.epos.combat.throwing import CloseRound, FightThrow, SetOrder
from inglenook.games.epos.state import State
from inglenook.messages import Message, _, listed, plural

ORDERED = 12  # of the GM's fighters have their choices on offer; a panel has those of any

_AIMING: dict[Intent, Message] = {
    "attack": _("Attack {target}"),
    "throw": _("Throw a weapon at {target}"),
    "shoot": _("Shoot at {target}"),
}


class DeclarationPrompt(Prompt):
    onward: Message = _("Change")
    """On the button that turns from a piece of news to the intents."""


def for_a_player(state: State, held: Sequence[Character]) -> Iterator[Prompt]:
    round = settled_round(state)
    if round is None:
        return
    for each in held:
        if each.id in round.fighters and not round.fighters[each.id].ready:
            yield _choosing(round, each, named=len(held) > 1, waits=True)
            yield _surrendering(each)


def for_the_gm(state: State) -> Iterator[Prompt]:
    round = settled_round(state)
    if round is None:
        yield from _between_fights(state)
    elif round.fight.closed:
        yield _applying(round)
        yield _amending(round)
    else:
        yield _closing(round)
        to_throw = [round.characters[id] for id in round.to_throw(round.fighters)]
        for each in [each for each in to_throw if each.seat in (None, GM)][:ORDERED]:
            yield _choosing(round, each, named=True, waits=False)


def _choosing(round: SettledRound, character: Character, *, named: bool, waits: bool) -> Prompt:
    terms = *round.bearing_on(character.id), round.fight.round, named, waits
    return unless_changed(lambda: _choice(round, character, named=named, waits=waits), *terms)


def _choice(round: Round, character: Character, *, named: bool, waits: bool) -> Prompt:
    id, number = character.id, round.fight.round
    text = _("Round {round}: what do you do?", round=number)
    if named:
        text = _("Round {round}: what does {name} do?", round=number, name=character.name)
    return DeclarationPrompt(
        id=f"round-{number}-{id}",
        kind="declaration",
        character=id,
        text=text,
        note=doing(round, id),
        offers=[offer(_("Roll the die"), FightThrow(character=id, round=number), main=True)],
        further=lambda state: [*_intents(state, id), _splitting(id, number)],
        waits=waits,
    )


def _splitting(id: str, number: int) -> Offer:
    return asking(_("Split your power"), Declare, ["split"], character=id, round=number)


def _intents(state: State, id: str) -> Iterator[Offer]:
    """One for each intent, or for each target of an intent that is aimed."""
    round = settled_round(state)
    assert round, "a declaration is part of a fight"
    number = round.fight.round
    for intent, label in LABELS.items():
        barred = bar_to_intent(round, id, intent)
        if barred or intent not in AIMED:
            yield offer(label, Declare(character=id, intent=intent, round=number), barred=barred)
            continue
        for target in round.enemies(id):
            aimed = _AIMING[intent].with_values(target=round.characters[target].name)
            yield offer(aimed, Declare(character=id, intent=intent, target=target, round=number))


@once
def _surrendering(character: Character) -> Prompt:
    return Prompt(
        id=f"surrender-{character.id}",
        kind="surrender",
        character=character.id,
        text=_("Give up the fight?"),
        offers=[offer(_("Surrender"), StepOut(character=character.id))],
        waits=False,
    )


def _between_fights(state: State) -> Iterator[Prompt]:
    start = offer(_("Start a fight"), StartFight(), barred=bar_to_starting(state))
    yield Prompt(id="fight", kind="fight", text=_("Fight"), offers=[start], waits=False)
    if count := len(beaten_foes(state)):
        clear = plural("Clear away {n} beaten foe", "Clear away {n} beaten foes", count)
        offers = [offer(clear, ClearFoes())]
        yield Prompt(id="beaten", kind="beaten", text=_("Beaten foes"), offers=offers, waits=False)


def _closing(round: Round) -> Prompt:
    number, over = round.fight.round, round.one_sided
    awaited = [id for id in round.to_throw(round.heroes) if round.cast[id].seat != GM]
    due = not (over or awaited)
    return Prompt(
        id=f"round-{number}",
        kind="round",
        text=_progress(round).with_values(round=number),
        offers=[
            offer(_throwing_for(round), CloseRound(round=number), main=due),
            offer(_("End the fight"), EndFight(), main=over),
            offer(_("Reflex check"), SetOrder()),
        ],
    )


def _progress(round: Round) -> Message:
    names = round.names(round.to_throw(round.heroes))
    if round.one_sided:
        return _("Round {round}: one side is left")
    if len(names) > 2:
        return plural(
            "Round {round}: waiting for {n} throw",
            "Round {round}: waiting for {n} throws",
            len(names),
        )
    if names:
        return _("Round {round}: waiting for {names}", names=listed(names))
    return _("Round {round}: the party has thrown")


def _throwing_for(round: Round) -> Message:
    party, foes = round.names(round.to_throw(round.party)), round.to_throw(round.foes)
    if not party:
        return _("Roll for the foes") if foes else _("Close the round")
    if len(party) == 1:
        one = _("Roll for the foes and {name}") if foes else _("Roll for {name}")
        return one.with_values(name=party[0])
    if len(party) == len(round.party):
        return _("Roll for the foes and the party") if foes else _("Roll for the party")
    return _("Roll for the foes and the rest") if foes else _("Roll for the rest")


def _applying(round: Round) -> Prompt:
    number = round.fight.round
    go_on, end = ApplyRound(round=number), ApplyRound(round=number, end=True)
    if round.decides:
        offers = [offer(_("Apply and end the fight"), end, main=True), offer(_("Fight on"), go_on)]
    else:
        following = _("Apply and start round {round}", round=number + 1)
        offers = [offer(following, go_on, main=True), offer(_("Apply and end"), end)]
    text = _("Round {round}: everyone has thrown", round=number)
    return Prompt(id=f"result-{number}", kind="result", text=text, offers=offers)


def _amending(round: Round) -> Prompt:
    number, offers = round.fight.round, []
    for attacker, target in round.damage:
        first, second = round.names([attacker, target])
        label = _("{attacker} misses {target}", attacker=first, target=second)
        offers.append(offer(label, Amend(damage={attacker: {target: 0}}, round=number)))
    offers.append(asking(_("Other damage"), Amend, ["damage"], round=number))
    text = _("Change the result")
    return Prompt(id="amend", kind="amend", text=text, offers=offers, waits=False, secret=True)
