"""Lucide's icons. They stand in the page itself, so they need no request and take its colours."""

import re
from functools import cache

from lucide.jinja import lucide
from markupsafe import Markup


@cache
def icon(name: str) -> Markup:
    """An ornament, which screen readers skip. The class `icon` gives it its size and its pen."""
    shapes = "".join(re.findall(r"<(?!svg|/svg)[^>]+>", lucide(name)))
    return Markup(f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{shapes}</svg>')
