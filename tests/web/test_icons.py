import re

import pytest
from lucide import IconDoesNotExist

from inglenook.web.assets import STATIC
from inglenook.web.icons import icon


def test_every_icon_that_a_template_names_exists():
    source = " ".join(each.read_text("utf-8") for each in STATIC.parents[1].rglob("*.html"))
    names = set(re.findall(r"""\bicon\(["']([^"']+)["']""", source))

    assert "user" in names
    for name in names:
        assert re.fullmatch(r'<svg class="icon" [^>]+>(<\w+ [^>]+/>)+</svg>', icon(name)), name


def test_a_misspelled_icon_is_an_error_and_no_blank():
    with pytest.raises(IconDoesNotExist):
        icon("evnelope")
