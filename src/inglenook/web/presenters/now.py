"""Which of a seat's prompts, or what news, the "now" card shows."""

from collections.abc import Callable
from typing import TypedDict

from inglenook.engine.game import Choices
from inglenook.engine.model import Values
from inglenook.engine.seat import ALL
from inglenook.messages import _
from inglenook.web.presenters.news import Happening, Lately
from inglenook.web.presenters.tidings import Tiding

LISTED = 5  # whispers in the GM's list


class Now(TypedDict):
    prompt: Values | None
    """The most urgent, unless the seat has turned to another."""
    others: list[Values]
    """The rest of what waits, from the one after it round to the one before."""
    urgent: str
    """The id of the most urgent."""
    at_hand: dict[str, Values]
    """What the seat may do at any time, by id."""
    news: Tiding | None
    """It takes the card, and leaves the prompt its foot."""
    noted: str
    """The choice that puts this news away."""
    listed: list[tuple[Tiding, str]]
    """The news in the GM's list, each with the choice that puts it away."""
    more: int
    """How much the card does not show."""
    onward: dict[str, str]
    """The choices that turn from a prompt to the next thing."""
    headline: str
    """What waits, for the browser's tab."""


def now(
    prompts: list[Values],
    choices: Choices,
    lately: Lately,
    told: Callable[[Happening], Tiding],
    *,
    is_gm: bool,
) -> Now:
    waiting = [each for each in prompts if each["waits"]]
    start = _turned_to(waiting, choices)
    others = [*waiting[start + 1 :], *waiting[:start]]
    unread = _unread(lately, waiting, choices)
    is_turned_to = choices.get("news") == str(lately.overtaken)
    is_first = bool(unread) and (unread[0].seq >= lately.overtaken or is_turned_to)
    news = told(unread[0]) if is_first and not (is_gm and waiting) else None
    behind = unread[1:] if news else unread
    listed, stacked = (behind[:LISTED], []) if is_gm else ([], behind)
    onward = {"prompt": others[0]["id"], "urgent": waiting[0]["id"]} if others else {}
    if stacked and start >= len(waiting) - 1:
        onward["news"] = str(lately.overtaken)
    return Now(
        prompt=waiting[start] if waiting else None,
        others=others,
        urgent=waiting[0]["id"] if waiting else "",
        at_hand={each["id"]: each for each in prompts if not each["waits"]},
        news=news,
        noted=_noting(unread[0], lately, unread) if news else "",
        listed=[(told(each), _noting(each, lately, unread)) for each in listed],
        more=len(stacked) + len(waiting if news else others),
        onward=onward,
        headline=_headline(waiting, unread, told),
    )


def _turned_to(waiting: list[Values], choices: Choices) -> int:
    """A turn to another prompt lapses when something more urgent comes."""
    ids = [each["id"] for each in waiting]
    stands = ids[:1] == [choices.get("urgent")] and choices.get("prompt") in ids
    return ids.index(choices["prompt"]) if stands else 0


def _unread(lately: Lately, waiting: list[Values], choices: Choices) -> list[Happening]:
    """The newest first. An award that waits to be spent is told by its prompt."""
    noted = choices.get("noted", "").split(",")
    topics = {each["id"].partition("-")[2] for each in waiting}
    return [
        each
        for each in reversed(lately.happenings)
        if str(each.seq) not in noted
        and not (each.lines[0]["news"] == "experience" and each.lines[0].get("topic") in topics)
    ]


def _noting(read: Happening, lately: Lately, unread: list[Happening]) -> str:
    """News that has passed is left out, so that the choice stays short."""
    left = {each.seq for each in unread} - {read.seq}
    return ",".join(str(each.seq) for each in lately.happenings if each.seq not in left)


def _headline(
    waiting: list[Values], unread: list[Happening], told: Callable[[Happening], Tiding]
) -> str:
    """A browser shows its tabs to the room and keeps them in its history, so it holds no secret."""
    due = [each for each in waiting if each["kind"] != "awaited"]
    count = len(due) + len(unread)
    if due:
        what = None if due[0]["secret"] else due[0]["text"]
    elif unread:
        tiding = told(unread[0])
        what = tiding.title if unread[0].lines[0]["audience"] == ALL else None
    else:
        return ""
    return str(_("({n}) {what}", n=count, what=what or _("Something for you")))


def only_offer(prompt: Values) -> Values | None:
    """The foot of a piece of news has room for one button, if there is no choice to be made."""
    offers: list[Values] = prompt["offers"]
    likeliest = [each for each in offers if each["main"]] or offers
    return likeliest[0] if len(likeliest) == 1 else None


def offers_in_a_row(prompt: Values) -> list[Values]:
    """A row of the GM's list has room for two buttons. The card shows the rest."""
    return [each for each in prompt["offers"] if "asks" not in each][:2]
