"""Piles of accents, which take time to normalize by the square of their height."""

import re
import unicodedata

from inglenook import limits
from inglenook.engine.refusals import Refusal
from inglenook.messages import _


def check_accents(text: str) -> None:
    """Call this before `unicodedata.normalize`, which stops every thread while it works."""
    if len(text) <= limits.ACCENTS or text.isascii():
        return
    accents = "".join(filter(_is_accent, set(text)))
    if accents and max(map(len, re.findall(f"[{accents}]+", text))) > limits.ACCENTS:
        raise Refusal(_("A letter may carry at most {most} accents.", most=limits.ACCENTS))


def _is_accent(character: str) -> bool:
    """Some characters turn into accents only as they are normalized."""
    return unicodedata.combining(unicodedata.normalize("NFKD", character)[0]) > 0
