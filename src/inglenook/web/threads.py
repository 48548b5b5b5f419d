"""Threads that are set aside for one kind of work."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Threads(ThreadPoolExecutor):
    def run(self, work: Callable[P, T], *given: P.args, **named: P.kwargs) -> asyncio.Future[T]:
        """It begins as soon as a thread is free, in the language of whoever asked."""
        return asyncio.wrap_future(self.submit(copy_context().run, partial(work, *given, **named)))
