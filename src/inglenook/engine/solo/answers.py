"""What the oracle's one d6 means. Low faces say yes."""

from typing import NamedTuple

from inglenook.engine.story import Tone
from inglenook.messages import Message, _, labels

SIDES = 6
LIKELIHOOD_LABELS = labels(
    _("Very likely"), _("Likely"), _("Even"), _("Unlikely"), _("Very unlikely")
)
YES_FACES = {"Very likely": 5, "Likely": 4, "Even": 3, "Unlikely": 2, "Very unlikely": 1}


class OracleAnswer(NamedTuple):
    words: Message
    tone: Tone


YES_AND = OracleAnswer(_("Yes, and…"), "great")
YES = OracleAnswer(_("Yes"), "good")
YES_BUT = OracleAnswer(_("Yes, but…"), "good")
NO_BUT = OracleAnswer(_("No, but…"), "bad")
NO = OracleAnswer(_("No"), "bad")
NO_AND = OracleAnswer(_("No, and…"), "awful")

ROWS = {
    5: (YES_AND, YES_AND, YES, YES, YES_BUT, NO),
    4: (YES_AND, YES, YES, YES_BUT, NO_BUT, NO),
    3: (YES_AND, YES, YES_BUT, NO_BUT, NO, NO_AND),
    2: (YES, YES_BUT, NO_BUT, NO, NO, NO_AND),
    1: (YES, NO_BUT, NO, NO, NO_AND, NO_AND),
}
"""The answer on each face, by how many faces say yes."""
