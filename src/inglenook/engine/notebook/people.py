"""The notebook's people: finding one, and how the table knows them."""

from collections.abc import Mapping
from typing import Any

from inglenook.engine.boxed.box import Box
from inglenook.engine.boxed.phrases import both_ways
from inglenook.engine.calling import Called, RollCall
from inglenook.engine.notebook.pages import Page, WholePage
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.rows import derived
from inglenook.engine.story import Person
from inglenook.engine.whispers import NO_WORDS, could_mean
from inglenook.languages import Language
from inglenook.messages import _, language, verbatim


def find_person(play: Play[Any], id: str) -> WholePage:
    page = play.notebook.find(id)
    if page.head.kind != "person" or page.head.belongs != "gm":
        raise Refusal(_("“{page}” is not one of your people.", page=page.head.title))
    return page


def as_known(id: str, head: Page) -> Person:
    return Person(head.told_name, head.worn_face(id))


def speaker_of(play: Play[Any], text: str) -> tuple[str, str]:
    """The page that "/as Odile Get in" names, and her words. Those in the scene come first."""
    roll_calls = derived(play.state.pages, _roll_calls, play.game.box, language())
    named, words = max((each.at_start(text) for each in roll_calls), key=lambda it: bool(it[0]))
    named = [each for each in named if each.id in play.state.stage.people] or named
    if len({each.id for each in named}) > 1:
        raise could_mean([verbatim(each.name) for each in named[:6]])
    if not named:
        raise Refusal(_("Speak as whom? Write /as, then a person’s name, then their words."))
    if not words:
        raise Refusal(NO_WORDS)
    return str(named[0].id), words


def _roll_calls(pages: Mapping[str, Page], box: Box, _language: Language) -> list[RollCall]:
    """Captain Vey also answers to Vey, if nobody else does."""
    everyone = [
        Called(name, id)
        for id, each in pages.items()
        if each.kind == "person" and each.belongs == "gm"
        for written in filter(None, [each.title, each.other_name, *each.aliases])
        for name in both_ways(box.read(written))
    ]
    return [RollCall(everyone), RollCall(Called(name.split()[-1], id) for name, id in everyone)]
