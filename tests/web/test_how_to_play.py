"""How to play shows the table's own rules, and the manual shows the real defaults."""

import re

import pytest

from inglenook.games import GAMES
from inglenook.web.how_to_play import how_to_play, manual
from tests.playing import Evening
from tests.web.visiting import visit

OTHERS = {
    "either": "years",
    "close": "shot",
    "Presence": "Strength",
    "Epic Fail": "Fail",
    "Dangerous": "Poor",
}


def defaults(game):
    return GAMES[game].rules().model_dump(mode="json")


def as_played(game, rules):
    return how_to_play(game, GAMES[game].rules.model_validate(rules))


def read(html):
    """Its words, cell by cell."""
    cells = re.sub(r"</t[dh]>", " | ", str(html))
    return " ".join(re.sub(r"<[^>]*>", "", cells).split())


def another(value):
    match value:
        case bool():
            return not value
        case int():
            return value + 1 if value in (0, 1) else value - 1
        case str():
            return OTHERS.get(value, "Lore")
        case list():
            return [*value[:-1], another(value[-1])]
    last = list(value)[-1]
    return value | {last: another(value[last])}


@pytest.mark.parametrize("game", GAMES)
def test_the_manual_gives_the_defaults(game):
    page = as_played(game, defaults(game))

    assert read(page.text) == read(manual(game))
    assert "<!--" not in page.text
    assert not page.changed
    source = (GAMES[game].content / "rules.md").read_text("utf-8")
    assert not re.search(r"^<!--\w+-->.", source, re.MULTILINE), "Markdown would skip this line"


@pytest.mark.parametrize(
    ("game", "rule"), [(game, rule) for game in GAMES for rule in defaults(game)]
)
def test_every_house_rule_shows_when_it_is_changed(game, rule):
    rules = defaults(game)
    page = as_played(game, rules | {rule: another(rules[rule])}).text

    assert "<ins>" in page
    assert re.sub("</?ins>", "", page) != as_played(game, rules).text


def reads_how_to_play(evening):
    return visit(evening).page(evening.joins("Ann"), panel="rules")


def test_a_player_reads_their_own_tables_grid_and_damage():
    evening = Evening("buddies")
    evening.house_rule("grid", ["Win"] * 5 + ["Fail"], key="Poor", insist=True)
    evening.house_rule("damage_table", {"win": 15, "epic_win": 35}, key="Light")
    page = read(reads_how_to_play(evening))

    assert "Poor | Win | Win | Win | Win | Win | Fail |" in page
    assert "Light | 15 | 35 |" in page
    assert "This table has house rules of its own" in page
    assert "and a 5 or 6 always fails" not in page
    assert "Light | 10 | 20 |" in read(reads_how_to_play(Evening("buddies")))


def test_names_from_house_rules_stay_text():
    evening, name = Evening("epos"), "<b>*a|b* <!--/--> \\1"
    evening.house_rule("armour", 4, key=name)
    evening.house_rule("races", {"strength": -1, "presence": 2}, key=name)
    page, escaped = reads_how_to_play(evening), "&lt;b&gt;*a|b* &lt;!--/--&gt; \\1"

    assert f"Plate 3 and {escaped} 4" in page
    assert f"{escaped} (Strength −1, Presence +2)" in page
