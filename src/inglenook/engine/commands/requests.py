"""Rolls that the GM asks for. A request is state, so it is answered once and survives a restart."""

import builtins
from collections import Counter
from typing import Any, ClassVar, Literal

from pydantic import Field

from inglenook import limits
from inglenook.engine.command import GM_ONLY, Command
from inglenook.engine.model import Id, Phrase
from inglenook.engine.play import Play
from inglenook.engine.refusals import Refusal
from inglenook.engine.state import BaseCharacter, Request, RequestT, State
from inglenook.messages import Message, _, briefly, plural, verbatim


class ForSome(Command):
    """Something that the GM does for chosen characters, or for the whole party."""

    senders = GM_ONLY
    awaits_answer: ClassVar[bool] = False
    """If so, the whole party means those who can answer, so that play never waits on the rest."""
    who: list[Id] = Field(
        [], max_length=limits.CHARACTERS, description="By default, all who are here."
    )

    def chosen(self, play: Play[Any]) -> list[Any]:
        if self.who:
            return [play.character(id) for id in dict.fromkeys(self.who)]
        if not play.state.party:
            raise Refusal(_("There is nobody in the party yet."))
        if not (present := play.state.present):
            raise Refusal(_("The whole party is elsewhere."))
        if able := [each for each in present if each.can_answer or not self.awaits_answer]:
            return able
        raise Refusal(_("Nobody in the party is able to do that."))

    def naming(self, play: Play[Any], *, everyone: Message, some: Message) -> Message:
        """One sentence for the whole party, and another whose `{names}` is filled in here."""
        names = [each.name for each in self.chosen(play)]
        return some.with_values(names=briefly(names)) if self.who else everyone


class Ask(ForSome):
    awaits_answer = True

    note: Phrase = ""

    def ask(
        self, play: Play[Any], request: builtins.type[Request], told: Message, **fields: Any
    ) -> None:
        chosen = self.chosen(play)
        waiting = Counter(each.character for each in play.state.requests.values())
        ids = [play.new_id() for _each in chosen]
        for id, character in zip(ids, chosen, strict=True):
            if waiting[character.id] >= limits.REQUESTS:
                raise Refusal(
                    _(
                        "{name} already has {most} rolls to make.",
                        name=character.name,
                        most=limits.REQUESTS,
                    )
                )
            play.state.requests[id] = request(
                id=id, character=character.id, note=self.note, **fields
            )
        play.tell(told, about=chosen, detail=verbatim(self.note), news="request", topic=ids[0])


def answer(play: Play[State[Any, Any, RequestT]], character: BaseCharacter, id: str) -> RequestT:
    """Take up one of this character's requests."""
    request = play.state.requests.get(id)
    if request is None or request.character != character.id:
        raise Refusal(_("That roll is no longer asked for."))
    return play.state.requests.pop(id)


def let_requests_lapse(play: Play[Any]) -> None:
    """A roll that nobody has made ends with its scene. Hidden foes get a line of their own."""
    asked = Counter(each.character for each in play.state.requests.values())
    play.state.requests = {}
    characters: list[BaseCharacter] = [play.character(id) for id in asked]
    for hidden in (False, True):
        if group := [each for each in characters if each.hidden == hidden]:
            text = plural(
                "The roll asked of {names} ends with the scene",
                "The rolls asked of {names} end with the scene",
                sum(asked[each.id] for each in group),
                names=briefly([each.name for each in group]),
            )
            play.tell(text, about=group)


class Withdraw(Command):
    """Stop waiting for a requested roll."""

    senders = GM_ONLY
    type: Literal["withdraw"] = "withdraw"
    request: Id

    def run(self, play: Play[Any]) -> None:
        request = play.find(
            play.state.requests, self.request, _("That request is no longer there.")
        )
        del play.state.requests[request.id]
        character: BaseCharacter = play.character(request.character)
        play.tell(
            _("{name} no longer has to roll", name=character.name), character, topic=request.id
        )
