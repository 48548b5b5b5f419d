"""The last evening's recap, as the next one opens with it."""

from inglenook.engine.entry_view import LineView
from inglenook.engine.model import entry_of
from inglenook.engine.seat import ALL
from inglenook.engine.state import AnyState


def last(state: AnyState) -> str | None:
    """The id of its page, unless that has been deleted or taken back."""
    pages = state.pages
    return next((id for id in state.previously if id in pages and ALL in pages[id].known_to), None)


def ended_at(state: AnyState) -> int:
    """The entry that ended the last evening, or else 0."""
    return next((entry_of(id) for id in state.previously), 0)


def is_play(line: LineView) -> bool:
    """Between evenings, people chat, tend their sheets and spend their experience."""
    if line.news in ("recap", "experience", "whisper"):
        return False
    if line.kind == "narration":
        return line.audience == ALL
    return line.kind in ("roll", "scene", "heading") or line.news in ("request", "turn", "oracle")
