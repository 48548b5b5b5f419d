"""Work that views share, from seat to seat and from tap to tap."""

import functools
from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import nullcontext
from functools import partial, wraps
from typing import Any, TypeVar, cast
from weakref import ref

from pydantic import BaseModel

from inglenook.messages import language

Work = TypeVar("Work", bound=Callable[..., Any])
T = TypeVar("T")
_Known = tuple[object, dict[Hashable, tuple[object, object]]]

THINGS = 1500  # enough for a dozen tables in play; beyond that, the oldest are forgotten

_known: OrderedDict[int, _Known] = OrderedDict()


class cached_property(functools.cached_property[T]):
    """Python 3.11 has one lock for all instances, so one slow page would hold up every table's."""

    def __init__(self, work: Callable[[Any], T]) -> None:
        super().__init__(work)
        self.lock = nullcontext()


def once(work: Work) -> Work:
    """A result is kept for as long as the first argument lives, so it must not hold that itself.

    Models count by identity. So this is for views and prompts, whose state, characters and house
    rules no longer change, and never for a command, which changes its own. Each language has its
    own results.
    """

    @wraps(work)
    def recalled(thing: object, /, *more: Any) -> object:
        results = (_known.get(id(thing)) or _remember(thing))[1]
        key = (work, language(), *[id(it) if isinstance(it, BaseModel) else it for it in more])
        if (result := results.get(key)) is None:
            # The arguments are kept, so that no other model gets their ids.
            result = results[key] = work(thing, *more), more
        return result[0]

    return cast(Work, recalled)


def _remember(thing: object) -> _Known:
    if len(_known) >= THINGS:
        _known.popitem(last=False)
    known: _Known = ref(thing, partial(_known.pop, id(thing))), {}
    _known[id(thing)] = known
    return known
