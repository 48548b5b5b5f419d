"""A face is a style and a seed, such as "person-12", from which the server draws it."""

import re
from typing import Annotated
from zlib import crc32

from pydantic import AfterValidator

from inglenook.engine.model import Phrase
from inglenook.engine.refusals import Refusal
from inglenook.engine.words import match
from inglenook.messages import _

STYLES = {"person": _("Person"), "rogue": _("Rogue"), "beast": _("Beast"), "monster": _("Monster")}
PERSON = -1
"""The colour of a line whose speaker is a person of the notebook, and no character."""
ALLY = -2
"""The colour of an NPC who is seen to be with the party."""
SEEDS = 1_000_000
WHOLE_FACE = rf"({'|'.join(STYLES)})-[0-9]{{1,6}}"


def spelled(typed: str) -> str:
    if not typed or re.fullmatch(WHOLE_FACE, typed):
        return typed
    style, dash, seed = (each.strip() for each in typed.partition("-"))
    style = match(style, STYLES, _("There is no style of face called “{name}”."))
    if dash and not re.fullmatch(WHOLE_FACE, f"{style}-{seed}"):
        raise Refusal(_("Write a face as a style and up to six digits, such as “person-12”."))
    return style + dash + seed


Face = Annotated[Phrase, AfterValidator(spelled)]
"""A whole face, or just a style for any face of it, or nothing for any face at all."""


def style_of(face: str) -> str:
    return face.partition("-")[0]


def whole_face(face: str, id: str) -> str:
    """What was left open follows from the wearer's id, which tells no secret and never changes."""
    return face if "-" in face else f"{face or 'person'}-{crc32(id.encode()) % SEEDS}"
