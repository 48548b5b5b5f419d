"""Making a character: the ranking of the Talents as it is tapped in, and the steps that follow."""

from typing import NamedTuple

from inglenook.engine.game import Choices
from inglenook.engine.table_view import AnyView
from inglenook.engine.view import View
from inglenook.games.buddies.talents import (
    APTITUDE_LABELS,
    APTITUDES,
    CUES,
    SPEED_LABELS,
    TALENTS,
    TRAINED,
    order_of_play,
    tie_breaks,
)
from inglenook.games.buddies.views.characters import SeenCharacter
from inglenook.messages import Message, _, verbatim

# By how many Talents are ranked. The last needs no tap, so it has no question.
QUESTIONS = {
    0: _("What are you best at?"),
    1: _("What are you next best at?"),
    2: _("What else are you good at?"),
    3: _("What are you just OK at?"),
    4: _("What are you not good at?"),
    5: _("Which are you less bad at?"),
    7: _("That’s you!"),
}


class RankedTalent(View):
    id: str
    label: Message
    speed: Message | None
    icon: str
    hint: Message
    place: int | None
    aptitude: Message | None


class Ranking(View):
    question: Message
    instruction: Message
    talents: list[RankedTalent]
    ranked: list[str]
    done: bool
    order_of_play: int | None
    plays_after: Message | None
    ties: list[Message]


class Standing(NamedTuple):
    """Lower goes first."""

    order_of_play: int
    expert: int
    mindcraft: int


def ranking(view: AnyView, choices: Choices) -> Ranking:
    ranked = _ranked(choices.get("rank", ""))
    done = len(ranked) == len(TALENTS)
    others = _standings(view, but=choices.get("of"))
    own = Standing(order_of_play(ranked), *tie_breaks(ranked)) if done else None
    return Ranking(
        question=QUESTIONS[len(ranked)],
        instruction=_instruction(ranked),
        talents=[_talent(each, ranked) for each in TALENTS],
        ranked=ranked,
        done=done,
        order_of_play=order_of_play(ranked) if len(ranked) >= len(TRAINED) else None,
        plays_after=_plays_after(own, others) if own else None,
        ties=_ties(own, others) if own else [],
    )


def _ranked(taps: str) -> list[str]:
    """The last Talent needs no tap."""
    tapped = [each for each in dict.fromkeys(taps.split(",")) if each in TALENTS]
    left = [each for each in TALENTS if each not in tapped]
    return tapped + left if len(left) == 1 else tapped


def _instruction(ranked: list[str]) -> Message:
    if len(ranked) == len(TALENTS):
        return _("All ranked. Tap one to take it out again.")
    aptitude = APTITUDE_LABELS[APTITUDES[len(ranked)]]
    return _("Tap one to make it {aptitude}.", aptitude=aptitude)


def _talent(talent: str, ranked: list[str]) -> RankedTalent:
    scope = TALENTS[talent]
    place = ranked.index(talent) + 1 if talent in ranked else None
    return RankedTalent(
        id=talent,
        label=scope.label,
        speed=SPEED_LABELS.get(scope.speed),
        icon=CUES[talent].icon,
        hint=CUES[talent].hint,
        place=place,
        aptitude=APTITUDE_LABELS[APTITUDES[place - 1]] if place else None,
    )


def _standings(view: AnyView, but: str | None) -> dict[str, Standing]:
    """The rest of the party, by name."""
    cast: list[SeenCharacter] = list(view.characters.values())
    return {
        each.name: Standing(each.numbers.order_of_play, *tie_breaks(list(each.numbers.talents)))
        for each in cast
        if each.numbers and not each.npc and each.id != but
    }


def _plays_after(own: Standing, others: dict[str, Standing]) -> Message:
    ahead = [name for name in sorted(others, key=others.__getitem__) if others[name] <= own]
    return verbatim(ahead[-1]) if ahead else _("Nobody")


def _ties(own: Standing, others: dict[str, Standing]) -> list[Message]:
    return [
        _tie(name, own, other)
        for name, other in others.items()
        if other.order_of_play == own.order_of_play
    ]


def _tie(name: str, own: Standing, other: Standing) -> Message:
    if own.expert != other.expert:
        return _("A tie with {name}, settled by a Fast Trained Expert Talent.", name=name)
    if own.mindcraft != other.mindcraft:
        return _("A tie with {name}, settled by the better Mindcraft.", name=name)
    return _("A tie with {name}, settled by the Storyteller.", name=name)


class BuilderStep(View):
    id: str
    title: Message
    advice: Message


class Builder(View):
    character: str | None
    """The one that this seat made last."""
    steps: list[BuilderStep]
    step: BuilderStep
    next: BuilderStep | None


STEPS = {
    "gear": (
        _("Magic and gear"),
        _("Pick the Talent that you do magic with, if any, and agree on some things to carry."),
    ),
    "skills": (
        _("Epic Skills"),
        _("Invent up to three special moves, each on a Talent that you are Trained in."),
    ),
}


def builder(view: AnyView, choices: Choices) -> Builder:
    steps = [
        BuilderStep(id=id, title=title, advice=advice) for id, (title, advice) in STEPS.items()
    ]
    reached = next((n for n, step in enumerate(steps) if step.id == choices.get("step")), 0)
    held = [id for id, each in view.characters.items() if each.yours]
    return Builder(
        character=held[-1] if held else None,
        steps=steps,
        step=steps[reached],
        next=next(iter(steps[reached + 1 :]), None),
    )
