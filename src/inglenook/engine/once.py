"""Work that views share, from seat to seat and from tap to tap."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar, cast
from weakref import finalize

from pydantic import BaseModel

Work = TypeVar("Work", bound=Callable[..., Any])


def once(work: Work) -> Work:
    """A result is kept for as long as the first argument lives, so it must not hold that itself.

    Models count by identity. So this is for views and prompts, whose state, characters and house
    rules no longer change, and never for a command, which changes its own.
    """
    known: dict[int, dict[Hashable, tuple[object, object]]] = {}

    @wraps(work)
    def recalled(thing: object, /, *more: Any) -> object:
        if (results := known.get(id(thing))) is None:
            results = known[id(thing)] = {}
            finalize(thing, known.pop, id(thing), None)
        key = tuple([id(each) if isinstance(each, BaseModel) else each for each in more])
        if key not in results:
            results[key] = work(thing, *more), more  # kept, so that no other model gets their ids
        return results[key][0]

    return cast(Work, recalled)
