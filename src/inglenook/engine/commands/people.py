"""The notebook in play: people come and go, and things change hands."""

from typing import Any, Literal

from pydantic import Field

from inglenook import limits
from inglenook.engine.command import GM_ONLY, Command
from inglenook.engine.commands.foes import admit_foes, find_preset
from inglenook.engine.commands.pages import bar_to_having, check_count
from inglenook.engine.commands.sharing import share
from inglenook.engine.model import Id
from inglenook.engine.notebook.pages import Page, Texts, WholePage
from inglenook.engine.notebook.people import as_known, find_person
from inglenook.engine.notebook.strangers import stranger
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.rows import skimmed
from inglenook.engine.seat import ALL, GM
from inglenook.engine.stage import Presence
from inglenook.engine.state import AnyState, BaseCharacter
from inglenook.messages import Message, _


def bar_to_entering(state: AnyState) -> Message | None:
    if len(state.stage.people) >= limits.PEOPLE:
        return _("A scene holds at most {most} people.", most=limits.PEOPLE)
    return None


def bar_to_improvising(state: AnyState) -> Message | None:
    return bar_to_having(len(state.pages) + 1) or bar_to_entering(state)


def _bring_on(play: Play[Any], page: WholePage) -> Presence:
    people: dict[str, Presence] = play.state.stage.people
    if page.id not in people:
        if reason := bar_to_entering(play.state):
            raise Refusal(reason)
        share(play, page, [ALL])
    return people.setdefault(page.id, Presence())


class OnPerson(Command):
    senders = GM_ONLY
    page: Id = Field(description="A person's page.")


class Enter(OnPerson):
    """Bring a person into the scene, and make their page known to all."""

    type: Literal["enter"] = "enter"
    travels: bool | None = Field(None, description="Whether they stay when the scene changes.")

    def run(self, play: Play[Any]) -> None:
        page = find_person(play, self.page)
        person, is_new = as_known(page.id, page.head), page.id not in play.state.stage.people
        presence = _bring_on(play, page)
        if is_new:
            play.tell(_("{name} enters", name=person.name), person, news="arrival", topic=page.id)
        if self.travels is not None and self.travels != presence.travels:
            presence.travels = self.travels
            goes = _("{name} travels with the party", name=person.name)
            stays = _("{name} no longer travels with the party", name=person.name)
            play.tell(goes if self.travels else stays, person, topic=page.id)
            _take_stats_along(play.state, page.id)


def _take_stats_along(state: AnyState, page: str) -> None:
    if state.stage.people[page].travels:
        for character in state.characters_who(lambda each: each.page == page):
            character.travel_along()


class Leave(OnPerson):
    """Take a person out of the scene. Players keep their page."""

    type: Literal["leave"] = "leave"

    def run(self, play: Play[Any]) -> None:
        page = find_person(play, self.page)
        if play.state.stage.people.pop(page.id, None) is None:
            raise Refusal(_("{name} is not in the scene.", name=page.head.title))
        person = as_known(page.id, page.head)
        play.tell(_("{name} leaves", name=person.name), person, topic=page.id)


class Improvise(Command):
    """Bring on a new person, with a name, a face, and in the secret part a want and a quirk."""

    senders = GM_ONLY
    type: Literal["improvise"] = "improvise"

    def run(self, play: Play[Any]) -> None:
        id, pages = play.new_id(), skimmed(play.state.pages)
        check_count(len(pages) + 1)
        present = {pages[each].told_name for each in play.state.stage.people}
        name, face, notes = stranger(f"{play.state.name} {id}", present)
        head = Page(title=name, kind="person", face=face)
        play.notebook.put(WholePage(id, head, Texts(secret=notes)), new=True)
        play.state.pages[id].as_typed = []  # nobody typed the want and the quirk
        Enter(page=id).run(play)


class AddStats(OnPerson):
    """Give a person a preset's numbers. The foe keeps their name and face."""

    type: Literal["add_stats"] = "add_stats"
    preset: Id

    def run(self, play: Play[Any]) -> None:
        page = find_person(play, self.page)
        if play.state.characters_who(lambda each: each.page == page.id):
            raise Refusal(_("{name} has stats already.", name=page.head.title))
        name, face = as_known(page.id, page.head)
        preset = find_preset(play, self.preset).cast_as(name)
        sheet = preset.model_copy(update={"face": face, "tagline": ""})
        if name in page.head.as_typed or not play.game.box.holds(name):
            sheet = play.game.box.as_typed(sheet)
        Enter(page=page.id).run(play)
        [foe] = admit_foes(play, sheet, 1, hidden=False)
        foe.page, foe.face, foe.portrait = page.id, face, page.head.picture
        _take_stats_along(play.state, page.id)
        play.tell(_("{name} now has stats", name=foe.name), foe, audience=GM, topic=page.id)


class GiveThing(Command):
    """Put a thing from the notebook on a character's sheet. Their player gets its page."""

    senders = GM_ONLY
    type: Literal["give_thing"] = "give_thing"
    page: Id
    character: Id

    def run(self, play: Play[Any]) -> None:
        page = play.notebook.find(self.page)
        character: BaseCharacter = play.character(self.character)
        if page.head.kind != "thing" or page.head.belongs != "gm":
            raise Refusal(_("“{page}” is not one of your things.", page=page.head.title))
        if reason := character.receive(page.head.told_name):
            play.object(reason, character)
        if page.head.told_name in page.head.as_typed and not character.npc:
            character.as_typed = sorted({*character.as_typed, page.head.told_name})
        if character.seat and character.seat in play.seats.keys() - {GM}:
            share(play, page, [character.seat])
        text = _("{name} is given {thing}", name=character.name, thing=page.head.told_name)
        play.tell(text, character, audience=character.onlookers, news="gift", topic=page.id)
