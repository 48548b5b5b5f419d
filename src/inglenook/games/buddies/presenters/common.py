"""Finding things in a seat's view."""

from collections.abc import Iterator

from inglenook.engine.prompts import Prompt
from inglenook.engine.table_view import AnyCharacterView, AnyView
from inglenook.games.buddies.prompts.common import RollPrompt
from inglenook.games.buddies.views.moment import AttemptView
from inglenook.games.buddies.views.table import BuddiesView


def own(view: AnyView) -> BuddiesView:
    game: BuddiesView = view.own
    return game


def is_gm(view: AnyView) -> bool:
    return view.you.role == "gm"


def is_hero(view: AnyView, character: AnyCharacterView) -> bool:
    return character.yours and (own(view).solo or not is_gm(view))


def short(view: AnyView, id: str) -> str:
    name: str = view.characters[id].glance.short
    return name


def attempts(view: AnyView) -> list[AttemptView]:
    return [*own(view).moment, *(own(view).earlier or [])]


def attempt_with(view: AnyView, id: str | None) -> AttemptView | None:
    """The Action with this id, or with a Buddy's roll that has it."""
    found = (it for it in attempts(view) if any(each.id == id for each in (it, *it.helps)))
    return next(found, None)


def prompts_about(view: AnyView, attempt: AttemptView) -> Iterator[Prompt]:
    for each in view.prompts:
        if isinstance(each, RollPrompt) and each.attempt == attempt.id:
            yield each


def aptitude_of(character: AnyCharacterView, talent: str | None) -> str | None:
    """None for someone with a full sheet, until a Talent is named."""
    numbers = character.numbers
    aptitude: str | None = numbers.aptitude or numbers.talents.get(talent) if numbers else None
    return aptitude
