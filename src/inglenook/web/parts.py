"""Parts of a page that seldom change, and are therefore drawn once and remembered.

A part sees only what it is given, and is remembered under a hash of exactly that. So it cannot go
stale, and nobody can be shown what was drawn from another seat's secrets.
"""

import hashlib
import threading
import zlib
from collections import OrderedDict
from typing import Any

import jinja2
from markupsafe import Markup
from pydantic_core import to_json

from inglenook import limits
from inglenook.engine.model import Values
from inglenook.messages import language

ROOM = 40 * limits.MB
LARGE = 4_000  # characters
OVERHEAD = 200  # bytes that remembering one part takes, besides its text


class _Watched:
    """A view that notes which of its keys are read. The whole of it changes with every tap."""

    def __init__(self, view: Values) -> None:
        self._view, self.keys_read = view, set[str]()

    def __getitem__(self, key: str) -> Any:
        self.keys_read.add(key)
        return self._view[key]

    def __contains__(self, key: str) -> bool:
        self.keys_read.add(key)
        return key in self._view

    def get(self, key: str, default: Any = None) -> Any:
        return self[key] if key in self else default  # noqa: SIM401 - this is that `get`


class Parts:
    def __init__(self, templates: jinja2.Environment, room: int = ROOM) -> None:
        self._templates, self._room = templates, room
        self._keys_read: dict[str, list[str]] = {}
        self._drawn: OrderedDict[bytes, bytes] = OrderedDict()
        self._lock = threading.Lock()

    def draw(self, name: str, view: Values | None = None, **given: Any) -> Markup:
        view, keys = view or {}, self._keys_read.get(name, [])
        mark = _mark(name, given, view, keys)
        with self._lock:
            if (drawn := self._drawn.get(mark)) is not None:
                self._drawn.move_to_end(mark)
                return Markup(_unpacked(drawn))
        watched = _Watched(view)
        html = self._templates.get_template(name).render(given, view=watched)
        if not watched.keys_read.issubset(keys):
            keys = self._keys_read[name] = sorted(watched.keys_read.union(keys))
            mark = _mark(name, given, view, keys)
        self._remember(mark, _packed(html))
        return Markup(html)

    def _remember(self, mark: bytes, drawn: bytes) -> None:
        with self._lock:
            if mark not in self._drawn:
                self._drawn[mark] = drawn
                self._room -= len(drawn) + OVERHEAD
            while self._room < 0:
                self._room += len(self._drawn.popitem(last=False)[1]) + OVERHEAD


def _packed(html: str) -> bytes:
    """A sheet shrinks to an eighth. Small parts are many, and are left quick to read."""
    return b"z" + zlib.compress(html.encode()) if len(html) > LARGE else b" " + html.encode()


def _unpacked(drawn: bytes) -> str:
    return (zlib.decompress(drawn[1:]) if drawn.startswith(b"z") else drawn[1:]).decode()


def _mark(name: str, given: Values, view: Values, keys: list[str]) -> bytes:
    read = {key: view[key] for key in keys if key in view}
    return hashlib.sha256(
        to_json((language().code, name, given, keys, read), fallback=str)
    ).digest()
