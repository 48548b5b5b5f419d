"""What a command changed, as paths into the state with their values before and after."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import reduce
from itertools import accumulate, compress, count
from operator import getitem, ne
from typing import Annotated, Any, NotRequired

from pydantic import Field
from typing_extensions import TypedDict  # pydantic reads only this one before Python 3.12

from inglenook import limits
from inglenook.engine.refusals import Refusal
from inglenook.messages import _

LINES = 400  # that differ between two texts; past that, they are not matched one by one

Splice = tuple[int, int, str]
"""A stretch of the new text, by its start and end, and what stood there before."""


class Change(TypedDict):
    """Without `before`, the key was made; without `after`, it was removed.

    An edit of a long text has `splices` in the place of both.
    """

    path: Annotated[list[str], Field(min_length=1)]
    before: NotRequired[Any]
    after: NotRequired[Any]
    splices: NotRequired[list[Splice]]


def diff(before: dict[str, Any], after: dict[str, Any], *path: str) -> Iterator[Change]:
    """Mappings are compared key by key; a list is one value."""
    for key in before | after:
        old, new = before.get(key), after.get(key)
        if key not in after:
            yield {"path": [*path, key], "before": old}
        elif key not in before:
            yield {"path": [*path, key], "after": abridged(new)}
        elif old == new:
            continue
        elif isinstance(old, dict) and isinstance(new, dict):
            yield from diff(old, new, *path, key)
        elif _is_long(old) and isinstance(new, str):
            yield {"path": [*path, key], "splices": _splices(str(old), new)}
        else:
            yield {"path": [*path, key], "before": old, "after": abridged(new)}


def _is_long(value: object) -> bool:
    return isinstance(value, str) and len(value) > limits.NAME


def abridged(value: Any) -> Any:
    """Without its long texts. The journal is never replayed, so it needs only the old ones."""
    if isinstance(value, dict):
        return {key: abridged(each) for key, each in value.items()}
    if isinstance(value, list):
        return [abridged(each) for each in value]
    return "…" if _is_long(value) else value


def _splices(old: str, new: str) -> list[Splice]:
    """Lines that both have are left out, and so are the same ends of those that differ."""
    start, end, was = _trimmed(old, new, 0)
    old_lines, new_lines = was.splitlines(True), new[start:end].splitlines(True)
    if max(len(old_lines), len(new_lines)) > LINES:
        return [(start, end, was)]
    offsets = list(accumulate(map(len, new_lines), initial=start))
    steps = SequenceMatcher(None, old_lines, new_lines).get_opcodes()
    return [
        _trimmed("".join(old_lines[a:b]), "".join(new_lines[c:d]), offsets[c])
        for step, a, b, c, d in steps
        if step != "equal"
    ]


def _trimmed(old: str, new: str, offset: int) -> Splice:
    head = _same_start(old, new)
    tail = _same_start(old[head:][::-1], new[head:][::-1])
    return offset + head, offset + len(new) - tail, old[head : len(old) - tail]


def _same_start(one: str, other: str) -> int:
    differing = compress(count(), map(ne, one, other))
    return next(differing, min(len(one), len(other)))


def revert(values: dict[str, Any], changes: list[Change]) -> None:
    try:
        for change in changes:
            *parents, key = change["path"]
            holder = reduce(getitem, parents, values)
            if "splices" in change:
                for start, end, was in reversed(change["splices"]):
                    holder[key] = holder[key][:start] + was + holder[key][end:]
            elif "before" in change:
                holder[key] = change["before"]
            else:
                del holder[key]
    except (KeyError, TypeError):  # as when an archive has been edited by hand
        gone = _("That cannot be undone: what it changed is no longer there.")
        raise Refusal(gone) from None


def paths(changes: list[Change]) -> list[list[str]]:
    return [each["path"] for each in changes]


def overlap(these: list[Change], those: list[Change]) -> bool:
    """Whether both touch one value, or one touches something inside the other's."""
    mine, theirs = ({tuple(each["path"]) for each in side} for side in (these, those))
    return bool(mine & _with_parents(theirs) or theirs & _with_parents(mine))


def replaced(earlier: list[Change], later: list[Change]) -> bool:
    """Whether any value that was changed has since been changed as a whole."""
    holders = _with_parents({tuple(each["path"]) for each in earlier})
    return any(tuple(each["path"]) in holders for each in later)


def _with_parents(paths: set[tuple[str, ...]]) -> set[tuple[str, ...]]:
    return {path[:depth] for path in paths for depth in range(1, len(path) + 1)}


def made(changes: list[Change]) -> set[str]:
    return {each["path"][-1] for each in changes if each.keys() == {"path", "after"}}


def removed(changes: list[Change]) -> set[str]:
    return {each["path"][-1] for each in changes if each.keys() == {"path", "before"}}


def mentioned(value: object) -> set[str]:
    """Every key and string inside a value."""
    if isinstance(value, dict):
        return set(value).union(*map(mentioned, value.values()))
    if isinstance(value, list | tuple):
        return set().union(*map(mentioned, value))
    return {value} if isinstance(value, str) else set()
