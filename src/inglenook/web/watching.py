"""Noting what a template reads of a page's names, so as to tell later whether that has changed."""

from array import array
from collections.abc import Hashable, Iterator, Mapping, Sequence
from datetime import date
from functools import lru_cache
from operator import eq
from types import MethodType, NoneType
from typing import Any, TypeVar

from pydantic_core import to_json

from inglenook.engine.dumps import Dump
from inglenook.engine.model import Values
from inglenook.engine.once import one_copy

T = TypeVar("T")

_FOLLOWED: set[type] = {dict, MethodType}
_SIMPLE = {str, bool, NoneType, date}
_MISSING = object()
_WHOLE = ...
_EMPTY, _FILLED, _ABSENT = range(3)  # the marks of what is followed, and of what is not there


def followed(kind: type[T]) -> type[T]:
    """For a class whose parts change apart. Reads are followed into it, as into a plain dict."""
    _FOLLOWED.add(kind)
    return kind


class Path:
    """A name, and then keys, attributes, or the arguments of a call."""

    __slots__ = ("holder", "step")

    def __init__(self, holder: "Path | None", step: Any) -> None:
        self.holder, self.step = holder, step


_path = lru_cache(8192, typed=True)(Path)

Reads = tuple[tuple[Path, ...], Sequence[int]]
"""What has been read, in order, and the marks of what was found."""


def mark_of(value: Any) -> int:
    """It differs wherever values do. A value may have a `fingerprint`, if that is cheaper."""
    kind = type(value)
    if kind in _SIMPLE:
        return hash((kind, value))
    if kind is list or kind is tuple:
        return hash((*map(mark_of, value),))
    if kind is int:
        return hash(repr(value))  # or -1 would have the mark of -2
    if kind is dict:
        return hash((dict, *value, *map(mark_of, value.values())))
    if (own := getattr(value, "fingerprint", None)) is not None:
        return hash(own)
    return hash(to_json(value, fallback=lambda part: hash(part.fingerprint)))


class _Marks(dict[Path, int]):
    """Of what each path leads to in one page's names. Each is looked up and marked only once."""

    def __init__(self, names: Values) -> None:
        self.found: dict[Path | None, Any] = {None: names}

    def __missing__(self, path: Path) -> int:
        found, step = self.found, path.step
        if path.holder and path.holder not in found:
            self.__missing__(path.holder)
        holder = found[path.holder]
        if step is _WHOLE:
            value = holder
        elif isinstance(holder, dict):
            value = holder.get(step, _MISSING)
        elif type(holder) is MethodType:
            value = holder(*step[0], **dict(step[1]))
        else:
            value = getattr(holder, step, _MISSING)
        if type(value) is Dump:
            mark = value.fingerprint
        elif type(value) in _FOLLOWED and step is not _WHOLE:
            mark = _FILLED if value else _EMPTY
        else:
            mark = _ABSENT if value is _MISSING else mark_of(value)
        found[path], self[path] = value, mark
        return mark


class NameReader:
    """The names of one page. It notes in its `trace` all that is read of them."""

    def __init__(self, names: Values) -> None:
        self.trace: dict[Path, int] = {}
        self._names, self._marks = names, _Marks(names)

    def read(self, path: Path) -> Any:
        mark = self.trace[path] = self._marks[path]
        value = self._marks.found[path]
        return Watched(self, path, value) if mark in (_EMPTY, _FILLED) else value

    def reads(self) -> Reads | None:
        """The trace, packed. Every open page holds its regions, and most read the same things."""
        if not self.trace:
            return None
        return one_copy((*self.trace,)), array("q", [*self.trace.values()])

    def agrees_with(self, reads: Reads) -> bool:
        """It stops at the first difference, so it asks for nothing that the template would not."""
        paths, marks = reads
        return all(map(eq, map(self._marks.__getitem__, paths), marks))

    def close(self) -> None:
        """A template's own macros outlast it, and would leave the whole page to the collector."""
        self._names, self._marks = {}, _Marks({})

    def get(self, name: str, default: Any = None) -> Any:
        return self.read(_path(None, name)) if name in self._names else default


class Watched(Mapping[str, Any]):
    """It stands for a dict, an object or a method, and notes what is asked of that."""

    __slots__ = ("_reader", "_value", "fingerprint")

    def __init__(self, reader: NameReader, path: Path, value: Any) -> None:
        self._reader, self._value = reader, value
        self.fingerprint = path  # what is read through it is noted then

    def get(self, key: str, default: Any = None) -> Any:
        value = self._reader.read(_path(self.fingerprint, key))
        return default if value is _MISSING else value

    def __getitem__(self, key: str) -> Any:
        if (value := self.get(key, _MISSING)) is _MISSING:
            raise KeyError(key)
        return value

    def __contains__(self, key: object) -> bool:
        return self._reader.read(_path(self.fingerprint, key)) is not _MISSING

    def __call__(self, *args: Hashable, **named: Hashable) -> Any:
        return self._reader.read(_path(self.fingerprint, (args, tuple(named.items()))))

    def __bool__(self) -> bool:
        self._reader.read(self.fingerprint)
        return bool(self._value)

    def __iter__(self) -> Iterator[str]:
        yield from self.whole()

    def __len__(self) -> int:
        return len(self.whole())

    def __str__(self) -> str:
        return str(self.whole())

    def whole(self) -> Any:
        return self._reader.read(_path(self.fingerprint, _WHOLE))
