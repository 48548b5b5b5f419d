"""What stands against a command, and whether its sender has seen it all and insists."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from pydantic import Field

from inglenook.engine.refusals import Objection
from inglenook.errors import InglenookError
from inglenook.messages import Message, _, sentences

Insist = Annotated[
    bool | Annotated[str, Field(pattern="^[0-9a-f]{16}$")], Field(union_mode="left_to_right")
]
"""True overrules whatever may come. The mark from an `Objection` overrules just what that said."""


class Objections:
    """They are gathered while a command runs, so that one question can name them all."""

    def __init__(self, insist: Insist) -> None:
        self._insist = insist
        self._remedies: dict[Message, Message] = {}

    def add(self, reason: Message, remedy: Message) -> None:
        self._remedies[reason] = remedy

    @contextmanager
    def gathered(self) -> Iterator[None]:
        """What was objected to comes before any refusal that the command ran into afterwards."""
        try:
            yield
        except InglenookError:
            self._check()
            raise
        self._check()

    def _check(self) -> None:
        if not self._remedies or self._insist is True:
            return
        reasons, remedies = sentences(*self._remedies), set(self._remedies.values())
        mark = hashlib.sha256(ascii(reasons.english).encode()).hexdigest()[:16]
        if mark != self._insist:
            remedy = _("Do it anyway") if len(remedies) > 1 else remedies.pop()
            raise Objection(reasons, remedy, mark) from None
