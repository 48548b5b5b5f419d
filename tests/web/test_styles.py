"""The styles work in iOS 15.4's Safari and, for the shared screen, in Chromium 87.

The versions are those of MDN's compatibility data. `:has()` serves phones but not the shared
screen, which tests/browser/test_stage.py holds.
"""

import re

import pytest

from inglenook.web.assets import STATIC

TOO_NEW = {
    "a range in a media query (Chromium 104, iOS 16.4)": r"@media[^{]*[<>]",
    "container queries (Chromium 105, iOS 16)": r"@container|container-type|\dcq[whibm]",
    "newer colours (Chromium 111, iOS 16.2)": r"color-mix\(|okl(ab|ch)\(|light-dark\(|\(from ",
    "nesting (Chromium 112, iOS 16.5)": r"&",
    "layers and scopes (Chromium 99)": r"@layer|@scope",
    "subgrid (Chromium 117, iOS 16)": r"subgrid",
    "safe alignment (Chromium 115, iOS 17.6)": r": safe ",
    "start or end in a flex box (Chromium 93, iOS 15.6)": r"-(content|items|self): (start|end)\b",
    "single transforms (Chromium 104)": r"[{;]\s*(rotate|scale|translate):",
    "aspect-ratio (Chromium 88)": r"[{;]\s*aspect-ratio:",
    "a mask without -webkit- (Chromium 120)": r"[{;]\s*mask(-image)?:",
    "overflow: clip (Chromium 90, iOS 16)": r"overflow(-[xy])?: clip",
    ":is() and :where() (Chromium 88)": r":(is|where)\(",
    "a list in :not() (Chromium 88)": r":not\([^()]*,",
    "dvh and its kin without a fallback (Chromium 108)": r"\d[dsl]v[hw]",
}
WITH_A_FALLBACK = r"([\w-]+): \d+vh;\s*\1: \d+dvh;"
SHEETS = sorted(STATIC.parents[1].glob("**/static/**/*.css"))


@pytest.mark.parametrize("feature", TOO_NEW)
def test_no_style_is_too_new(feature):
    assert SHEETS
    for sheet in SHEETS:
        text = re.sub(rf"(?s)/\*.*?\*/|{WITH_A_FALLBACK}", "", sheet.read_text("utf-8"))
        if sheet.parent.name == "print":  # which no shared screen loads
            text = text.replace(":is(", "(")
        assert not re.search(TOO_NEW[feature], text), sheet.name


def test_the_stage_and_the_page_beside_it_do_not_style_each_others_parts():
    """A laptop shows both, and so has the styles of both."""
    stage = [each for each in SHEETS if each.parent.name == "stage"]
    page = [each for each in SHEETS if each.parent.name in ("css", "static")]

    def found(pattern, sheets):
        texts = (each.read_text("utf-8") for each in sheets)
        return {name for text in texts for name in re.findall(pattern, text, re.MULTILINE)}

    unscoped = found(r"(?:^|, )\.([a-z][\w-]*)", stage)
    assert unscoped & found(r"\.([a-z][\w-]*)", page) == {"paused"}  # which hides the stage
