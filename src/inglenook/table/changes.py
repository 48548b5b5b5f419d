"""What a command changed, as paths into the state with their values before and after."""

from collections.abc import Iterator
from typing import Annotated, Any, NotRequired

from pydantic import Field
from typing_extensions import TypedDict  # pydantic reads only this one before Python 3.12

from inglenook.engine.refusals import Refusal
from inglenook.messages import _


class Change(TypedDict):
    """Without `before`, the key was made; without `after`, it was removed."""

    path: Annotated[list[str], Field(min_length=1)]
    before: NotRequired[Any]
    after: NotRequired[Any]


def diff(before: dict[str, Any], after: dict[str, Any], *path: str) -> Iterator[Change]:
    """Mappings are compared key by key; a list is one value."""
    for key in before | after:
        if key not in after:
            yield {"path": [*path, key], "before": before[key]}
        elif key not in before:
            yield {"path": [*path, key], "after": after[key]}
        elif before[key] == after[key]:
            continue
        elif isinstance(before[key], dict) and isinstance(after[key], dict):
            yield from diff(before[key], after[key], *path, key)
        else:
            yield {"path": [*path, key], "before": before[key], "after": after[key]}


def revert(values: dict[str, Any], changes: list[Change]) -> None:
    try:
        for change in changes:
            *parents, key = change["path"]
            holder = values
            for parent in parents:
                holder = holder[parent]
            if "before" in change:
                holder[key] = change["before"]
            else:
                del holder[key]
    except (KeyError, TypeError):  # as when an archive has been edited by hand
        raise Refusal(_("That cannot be undone: what it changed is no longer there.")) from None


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
    return {each["path"][-1] for each in changes if "before" not in each}


def removed(changes: list[Change]) -> set[str]:
    return {each["path"][-1] for each in changes if "after" not in each}


def mentioned(value: object) -> set[str]:
    """Every key and string inside a value."""
    if isinstance(value, dict):
        return set(value).union(*map(mentioned, value.values()))
    if isinstance(value, list | tuple):
        return set().union(*map(mentioned, value))
    return {value} if isinstance(value, str) else set()
