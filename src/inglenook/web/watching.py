"""Noting what a template reads of a page's names, so as to tell later whether that has changed."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from types import MethodType
from typing import Any

from pydantic_core import to_json

from inglenook.engine.model import Values

Path = tuple[Hashable, ...]
"""A name, and then keys, attributes, or the arguments of a call."""
Trace = dict[Path, int]
"""What has been read, in order, each with the mark of what was found."""

DEPTHS = {"view": 3, "now": 2, "page": 1, "story": 1, "staged": 1, "choices": 1}
"""These hold so much that they change with every tap. Reads are followed this far into them."""

_MISSING = object()
_WHOLE = ...


def mark_of(value: Any) -> int:
    """It differs wherever values do. A value may have a `fingerprint`, if that is cheaper."""
    if type(value) is str:
        return hash((str, value))  # or "5" would have the mark of 5
    if value is None:
        return hash(None)
    kind = type(value)
    if kind is list or kind is tuple:
        return hash((*map(mark_of, value),))
    if kind is not dict and (own := getattr(value, "fingerprint", None)) is not None:
        return hash(own)
    return hash(to_json(value, fallback=lambda part: hash(part.fingerprint)))


class NameReader:
    """The names of one page. Each thing in them is looked up and marked only once."""

    def __init__(self, names: Values) -> None:
        self.trace: Trace = {}
        self._found: dict[Path, tuple[Any, int]] = {(): (Watched(self, (), names), 0)}
        self.names = {name: Unread(self, name) for name in names}

    def read(self, path: Path) -> Any:
        value, self.trace[path] = self._found.get(path) or self._find(path)
        return value

    def agrees_with(self, paths: tuple[Path, ...], marks: Iterable[int]) -> bool:
        """It stops at the first difference, so it asks for nothing that the template would not."""
        for path, mark in zip(paths, marks, strict=True):
            if (self._found.get(path) or self._find(path))[1] != mark:
                return False
        return True

    def close(self) -> None:
        """Or the page's view would be left for the garbage collector."""
        self._found.clear()
        self.names.clear()

    def _find(self, path: Path) -> tuple[Any, int]:
        holder = (self._found.get(path[:-1]) or self._find(path[:-1]))[0]
        value = _step(holder.unwatched, path[-1]) if type(holder) is Watched else _MISSING
        if value is _MISSING:
            found = value, hash(_MISSING)
        elif _is_followed(path, value):
            found = Watched(self, path, value), hash((Watched, bool(value)))
        else:
            found = value, mark_of(value)
        self._found[path] = found
        return found


def _step(holder: Any, step: Any) -> Any:
    if step is _WHOLE:
        return holder
    if type(holder) is MethodType:
        return holder(*step[0], **dict(step[1]))
    if isinstance(holder, dict):
        return holder.get(step, _MISSING)
    return getattr(holder, step, _MISSING)


def _is_followed(path: Path, value: Any) -> bool:
    if type(value) is MethodType:
        return True
    if len(path) > DEPTHS.get(str(path[0]), 0) or path[-1] is _WHOLE:
        return False
    return len(path) == 1 or isinstance(value, dict)


class Unread:
    """One of a page's names, until a template asks for it."""

    __slots__ = ("_path", "_reader")

    def __init__(self, reader: NameReader, name: str) -> None:
        self._reader, self._path = reader, (name,)

    def read(self) -> Any:
        return self._reader.read(self._path)


class Watched(Mapping[str, Any]):
    """It stands for a dict, an object or a method, and notes what is asked of that."""

    __slots__ = ("_reader", "fingerprint", "unwatched")

    def __init__(self, reader: NameReader, path: Path, value: Any) -> None:
        self._reader, self.unwatched = reader, value
        self.fingerprint = path  # what is read through it is noted then

    def get(self, key: str, default: Any = None) -> Any:
        value = self._reader.read((*self.fingerprint, key))
        return default if value is _MISSING else value

    def __getitem__(self, key: str) -> Any:
        if (value := self._reader.read((*self.fingerprint, key))) is _MISSING:
            raise KeyError(key)
        return value

    def __contains__(self, key: object) -> bool:
        return self._reader.read((*self.fingerprint, key)) is not _MISSING

    def __call__(self, *args: Hashable, **named: Hashable) -> Any:
        return self._reader.read((*self.fingerprint, (args, tuple(named.items()))))

    def __bool__(self) -> bool:
        self._reader.read(self.fingerprint)
        return bool(self.unwatched)

    def __iter__(self) -> Iterator[str]:
        yield from self.whole()

    def __len__(self) -> int:
        return len(self.whole())

    def __str__(self) -> str:
        return str(self.whole())

    def whole(self) -> Any:
        return self._reader.read((*self.fingerprint, _WHOLE))
