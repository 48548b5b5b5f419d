"""What the GM's desk and the panels of play need worked out from a seat's view."""

from pydantic import SerializeAsAny

from inglenook.engine.game import Choices
from inglenook.engine.prompts import Prompt
from inglenook.engine.view import View
from inglenook.games.epos import ask_form, builder, editors, odds, spending
from inglenook.games.epos.attributes import label
from inglenook.games.epos.combat import declaration, roster
from inglenook.games.epos.views import AWAY_LABELS, Seen, Untold
from inglenook.messages import Message, _

LISTED = ("verdict", "untold", "awaited", "dying", "award")
"""The kinds of prompt that the GM deals with in a row, so that the card stays free for the dice."""


class Desk(View):
    lively = True

    prompt: SerializeAsAny[Prompt] | None
    others: list[SerializeAsAny[Prompt]]


def desk(seen: Seen, choices: Choices) -> Desk:
    waiting = [each for each in seen.prompts if each.waits]
    card = next((each for each in waiting if each.kind not in LISTED), None)
    return Desk(prompt=card, others=[each for each in waiting if each is not card])


class Tools(View):
    foes_ready: bool
    """Whether any foe in sight could fight."""


def tools(seen: Seen, choices: Choices) -> Tools:
    foes = (each for each in seen.characters.values() if each.glance.foe)
    return Tools(foes_ready=any(not (each.hidden or each.glance.out) for each in foes))


class VerdictPanel(View):
    title: Message
    test: Untold | None = None
    proposed: int = 0
    """The difficulty that the stepper starts from."""


def verdict(seen: Seen, choices: Choices) -> VerdictPanel:
    test = next((each for each in seen.own.untold or [] if each.id == choices.get("of")), None)
    if test is None:
        return VerdictPanel(title=_("Told"))
    name, skill = seen.characters[test.character].name, label(test.skill)
    return VerdictPanel(
        title=_("{name}’s {skill}: {total}", name=name, skill=skill, total=test.total),
        test=test,
        proposed=test.total if test.difficulty is None else test.difficulty,
    )


class Glimpse(View):
    trained: list[Message]
    absence: Message
    """On the switch that keeps them out of fights."""


def glimpse(seen: Seen, choices: Choices) -> Glimpse:
    character = seen.characters[choices["of"]]
    skills = character.numbers.skills if character.numbers else {}
    return Glimpse(
        trained=[_("{name} {value}", name=label(it), value=n) for it, n in skills.items() if n],
        absence=AWAY_LABELS.get(character.glance.away) or _("Stays out of fights"),
    )


PRESENTERS = {
    "ask": ask_form.form,
    "awarding": editors.awarding,
    "builder": builder.builder,
    "declaration": declaration.form,
    "desk": desk,
    "glimpse": glimpse,
    "last_round": roster.last_round,
    "odds": odds.panel,
    "roster": roster.for_the_gm,
    "rule_editors": editors.rule_editors,
    "sides": roster.sides,
    "spending": spending.spending,
    "tools": tools,
    "verdict": verdict,
    "waiting_for": declaration.waiting_for,
}
