"""For the GM: who is connected, and how the channel on Discord fares."""

from typing import NamedTuple

from inglenook.engine.table_view import AnyView
from inglenook.languages import Language
from inglenook.messages import Message, _, briefly
from inglenook.store.channels import Channel, Status

_STATUSES: dict[Status, Message] = {
    "new": _("Connected. The first post is on its way."),
    "working": _("Connected. The last post arrived."),
    "unreachable": _("Discord cannot be reached. Play goes on, and the posts will follow."),
    "refused": _(
        "Discord refused the last post, so it was left out. A filter may have blocked it, "
        "or the channel is a forum and needs a thread."
    ),
    "gone": _(
        "Discord no longer accepts this webhook. It may have been deleted. "
        "Make a new one, and paste its address."
    ),
}
FAILING = ("unreachable", "refused", "gone")


def connected(view: AnyView, here: frozenset[str]) -> frozenset[str] | None:
    """None during a pause, when comings and goings might show who laid the card."""
    return None if view.paused else here


def who_is_here(view: AnyView, here: frozenset[str]) -> Message | None:
    if connected(view, here) is None or not view.seats:
        return None
    present = [str(seat.name) for seat in view.seats if seat.id in here]
    absent = [str(seat.name) for seat in view.seats if seat.id not in here]
    if not absent:
        return _("{names} here", names=briefly(present))
    if not present:
        return _("{names} away", names=briefly(absent))
    return _("{here} here, {away} away", here=briefly(present), away=briefly(absent))


class DiscordPanel(NamedTuple):
    """It never holds the webhook's address."""

    status: Message | None
    failing: bool
    connected: bool
    language: str
    languages: dict[str, str]
    """What each calls itself, by its code."""
    link: str
    link_is_public: bool


def discord_panel(
    channel: Channel | None, languages: dict[str, Language], own: str, link: str, public: bool
) -> DiscordPanel:
    from babel import Locale

    locales = {code: Locale.parse(each.locale) for code, each in languages.items()}
    return DiscordPanel(
        status=_STATUSES[channel.status] if channel else None,
        failing=channel is not None and channel.status in FAILING,
        connected=channel is not None and channel.webhook is not None,
        language=channel.language if channel else own,
        languages={code: each.language_name or code for code, each in locales.items()},
        link=link,
        link_is_public=public,
    )
