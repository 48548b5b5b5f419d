"""Work that views share, from seat to seat and from tap to tap."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache, partial, wraps
from typing import Any, Generic, TypeVar, cast
from weakref import ref

from pydantic import BaseModel

from inglenook.messages import language

Work = TypeVar("Work", bound=Callable[..., Any])
T = TypeVar("T")
_Results = dict[Hashable, tuple[Any, object]]
_Known = tuple[object, _Results]

THINGS = 500  # enough for eight tables in play; beyond that, the oldest are forgotten
RESULTS = 400  # for one thing, whose other arguments may keep changing

_known: OrderedDict[int, _Known] = OrderedDict()


class cached_property(Generic[T]):
    """Python 3.11's has one lock for all instances, so a slow page would hold up every table's."""

    def __init__(self, work: Callable[[Any], T]) -> None:
        self._work, self.__doc__ = work, work.__doc__

    def __get__(self, holder: object, kind: type) -> T:
        if holder is None:
            return cast(T, self)
        value = vars(holder)[self._work.__name__] = self._work(holder)
        return value


def once(work: Work) -> Work:
    """A result is kept for as long as the first argument lives, so it must not hold that itself.

    Models, dicts and lists count by identity. So this is for views and prompts, whose state no
    longer changes, and never for a command, which changes its own. Each language has its results.
    """

    @wraps(work)
    def done_once(thing: object, /, *more: Any) -> object:
        results, key = _place(work, thing, more)
        return (results.get(key) or _keep(results, key, work(thing, *more), more))[0]

    return cast(Work, done_once)


def unless_changed(work: Callable[[], T], thing: object, /, *more: Any) -> T:
    """Like `once`, for a lambda that can reach the whole state but depends only on these."""
    results, key = _place(id(work.__code__), thing, more)
    result: T = (results.get(key) or _keep(results, key, work(), more))[0]
    return result


def one_copy(value: T) -> T:
    """For small values that are kept in great numbers: equal ones become one."""
    return cast(T, _first_of(value))


_first_of: Callable[[Any], Any] = lru_cache(4096)(lambda value: value)


def _place(work: Hashable, thing: object, more: tuple[Any, ...]) -> tuple[_Results, Hashable]:
    results = (_known.get(id(thing)) or _remember(thing))[1]
    others = [id(it) if _by_id[type(it)] else it for it in more] if more else ()
    return results, (work, language(), *others)


def _keep(results: _Results, key: Hashable, result: Any, more: object) -> tuple[Any, object]:
    """The arguments are kept too, so that nothing else gets their ids."""
    if len(results) >= RESULTS:
        results.clear()
    results[key] = kept = result, more
    return kept


class _ById(dict[type, bool]):
    def __missing__(self, kind: type) -> bool:
        return self.setdefault(kind, issubclass(kind, BaseModel | dict | list))


_by_id = _ById()


def _remember(thing: object) -> _Known:
    if len(_known) >= THINGS:
        _known.popitem(last=False)
    known: _Known = ref(thing, partial(_known.pop, id(thing))), {}
    _known[id(thing)] = known
    return known
