"""Parts of a state in plain values, and new states that share all the rest with an old one.

An excerpt is laid out like the whole state, but holds only some of its rows.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from operator import attrgetter, getitem
from typing import Any, NamedTuple

from inglenook.engine.model import Model, Values, oldest_first
from inglenook.engine.once import unless_changed
from inglenook.engine.rows import APART, Borrowed, Shared, skimmed
from inglenook.engine.state import AnyState, HouseRules

Path = tuple[str, ...]
RULES = ("rules",)


def rows_at(state: AnyState, place: Path) -> Mapping[str, Any]:
    rows: Mapping[str, Any] = attrgetter(".".join(place))(state)
    return rows


def _put_rows(state: AnyState, place: Path, rows: Mapping[str, Any]) -> None:
    setattr(reduce(getattr, place[:-1], state), place[-1], rows)


def _ids_at(place: Path, paths: Iterable[Sequence[str]]) -> set[str]:
    depth = len(place)
    return {path[depth] for path in paths if tuple(path[:depth]) == place and path[depth:]}


def _nested(paths: Iterable[Path]) -> Values:
    """As pydantic is told what to leave out."""
    tree: Values = {}
    for *parents, name in paths:
        reduce(lambda holder, key: holder.setdefault(key, {}), parents, tree)[name] = True
    return tree


_LARGE = _nested([RULES, *APART])


def excerpt(state: AnyState, paths: Sequence[Sequence[str]] = ()) -> Values:
    """All that is small, and those rows, or the house rules, that any of the paths lead into."""
    return _with_rows(state.model_dump(mode="json", exclude=_LARGE), state, paths)


def small_parts(state: AnyState, after: AnyState | None = None) -> Values:
    """Of a state that no longer changes. What one tap has left, the next begins from."""
    return unless_changed(lambda: _small_parts(state, after) if after else excerpt(state), state)


def _small_parts(state: AnyState, earlier: AnyState) -> Values:
    """What the earlier state has handed on is not dumped again."""
    values = state.model_dump(mode="json", exclude=_LARGE | dict.fromkeys(state.handed_on, True))
    for name in state.handed_on:
        old, dumped = vars(earlier)[name], small_parts(earlier)[name]
        values[name] = {
            id: dumped[id] if each is old.get(id) else each.model_dump(mode="json")
            for id, each in vars(state)[name].items()
        }
    return values


def _with_rows(small: Values, state: AnyState, paths: Sequence[Sequence[str]]) -> Values:
    values = small | {"stage": dict(small["stage"])}
    if any(tuple(path[:1]) == RULES for path in paths):
        values["rules"] = state.rules.model_dump(mode="json")
    for place in APART:
        rows = skimmed(rows_at(state, place))
        wanted = [id for id in _ids_at(place, paths) if id in rows]
        dumped = {id: rows[id].model_dump(mode="json") for id in sorted(wanted)}
        reduce(getitem, place[:-1], values)[place[-1]] = dumped
    return values


def amended(state: AnyState, values: Values, paths: Sequence[Sequence[str]]) -> AnyState:
    """The state with an excerpt put back. A row on one of the paths that it lacks is removed."""
    new = state.read({"rules": state.rules} | values)
    for place in APART:
        old, given = rows_at(state, place), rows_at(new, place)
        if given is not old:
            _put_rows(new, place, _merged(old, given, _ids_at(place, paths)))
    return new


def shared(state: AnyState) -> AnyState:
    """Marks the rows of a state that has been read whole as no longer changing."""
    for place in APART:
        _put_rows(state, place, Shared(rows_at(state, place)))
    return state


def _merged(old: Mapping[str, Any], given: Mapping[str, Any], ids: set[str]) -> Mapping[str, Any]:
    if not ids:
        return old
    rows = {**old, **given}
    for id in ids - given.keys():
        rows.pop(id, None)
    return Shared(rows if given.keys() <= old.keys() else oldest_first(rows))


def _sharing(old: Any, before: Values, after: Values) -> Any:
    """`after`, but with the `old` state's own models wherever those have not changed.

    What was worked out for them then stays good. House rules are new, if they are here at all.
    """
    if isinstance(old, Model) and not isinstance(old, HouseRules) and before == after:
        return old
    parts = vars(old) if isinstance(old, Model) else old
    inner = [key for key, it in after.items() if type(it) is dict is type(before.get(key))]
    return after | {key: _sharing(parts[key], before[key], after[key]) for key in inner}


class Revised(NamedTuple):
    """A new state, with excerpts of all in which it differs from the old one."""

    state: AnyState
    before: Values
    after: Values

    @classmethod
    def between(cls, old: AnyState, new: AnyState, paths: Sequence[Sequence[str]]) -> "Revised":
        return cls(new, excerpt(old, paths), excerpt(new, paths))

    def narrowed(self) -> "Revised":
        """New house rules stay in it, since they may differ only in the order of their rows."""
        kept = [key for key, it in self.before.items() if key in RULES or it != self.after[key]]
        before, after = ({key: it[key] for key in kept} for it in (self.before, self.after))
        return Revised(self.state, before, after)


class Draft:
    """A state that one command may change, while others read on in the one that it began from."""

    def __init__(self, began: AnyState) -> None:
        self.began = began
        handed_on = {name: vars(began)[name] for name in ("rules", *began.handed_on)}
        self.state = began.read(small_parts(began) | handed_on)
        for place in APART:
            _put_rows(self.state, place, Borrowed(rows_at(began, place)))

    def finished(self) -> Revised:
        """It is read back, so that nothing is stored that could not be loaded again."""
        old, paths = self.began, self.changed()
        before = _with_rows(small_parts(old), old, paths)
        after = _with_rows(_small_parts(self.state, old), self.state, paths)
        new = amended(old, _sharing(vars(old), before, after), paths)
        # Reading copies every dict and list, but views know by identity that one has not changed.
        for name, value in vars(old).items():
            if type(value) in (dict, list) and before[name] == after[name]:
                setattr(new, name, value)
        return Revised(new, before, _with_rows(small_parts(new, old), new, paths)).narrowed()

    def changed(self) -> list[Path]:
        """The paths of the rows that differ by now, and of the house rules if they do."""
        paths: list[Path] = [] if self.state.rules is self.began.rules else [RULES]
        for place in APART:
            old, new = rows_at(self.began, place), rows_at(self.state, place)
            touched = new.touched if isinstance(new, Borrowed) else {*old, *new}
            paths += [(*place, id) for id in touched if old.get(id) != new.get(id)]
        return paths
