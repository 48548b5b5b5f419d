"""Adventures that a GM has written in a file."""

import re

import pytest

from inglenook.games import GAMES
from tests.campaign.loading import loads, scenes_of
from tests.files import ROOT
from tests.playing import Evening

HEAD = 'game = "epos"\ntitle = "Rats"\n[[scenes]]\ntitle = "Stairs"\n[[scenes]]\ntitle = "Cellar"\n'


def test_the_manuals_example_loads_however_it_was_saved_or_typed():
    manual = (ROOT / "docs/adventures.md").read_text("utf-8")
    example = re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1]
    typed = example.replace("read_aloud", '"Read Aloud"').replace("count", "Count")
    typed = typed.replace('preset = "Thug"', 'Preset = " thug"').replace("weapon", "Weapon")
    clean, untidy = Evening("epos"), Evening("epos")
    loads(clean, "adventure", example)
    loads(untidy, "adventure", typed.replace("\n", "\r\n").encode("utf-8-sig"))

    assert scenes_of(untidy) == scenes_of(clean)
    assert [each["count"] for each in scenes_of(clean)[0]["foes"]] == [2, 1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEAD + 'rolls = [{skill = "Notise"}]', "“Cellar”, roll 1: .*Did you mean “Notice”"),
        (HEAD + 'rolls = [{skill = "Bow", dificulty = 9}]', "Did you mean “difficulty”"),
        (HEAD + 'rolls = [{skill = "Bow", who = ["1-1"]}]', "“who” is chosen in play"),
        (HEAD + 'foes = [{preset = "Thugg"}]', "“Cellar”, foe 1: .*Did you mean “Thug”"),
        (HEAD + 'foes = [{preset = "Thug", weapon = "swrod"}]', "Did you mean “Sword”"),
        (HEAD + 'foes = [{preset = "Thug", count = 0}]', "foe 1: Count"),
        (HEAD + 'foes = [{name = "Rat"}]', "foe 1: Give the five attributes"),
        (HEAD + "notes = 2026-01-01", "notes"),
        (HEAD + 'read_alout = "Hm"', "Did you mean “read_aloud”"),
        (HEAD.replace("epos", "buddies"), "for the game “buddies”"),
        ('game = "epos"\ntitle = "Rats"', "needs at least one scene"),
        ("Once upon a time", "not valid TOML"),
    ],
    ids=range(12),
)
def test_a_faulty_file_says_where_and_loads_nothing(evening, text, message):
    answer = loads(evening, "adventure", text)

    assert re.search(message, answer.json()["message"])
    assert scenes_of(evening) == []


def test_players_neither_load_nor_save_scenes(gm, brand, client):
    gm.sends("load_adventure")

    assert client.gets(brand, "adventure").status_code == 403
    assert client.posts(brand, "adventure", HEAD).status_code == 403


@pytest.mark.parametrize("game", GAMES)
def test_a_pages_id_does_not_count_the_hidden_pages_of_an_adventure(game):
    def numbers():
        (evening := Evening(game)).gm.sends("load_adventure")
        ids = evening.table.snapshot(evening.gm.seat).state.pages
        return {int(id.partition("-")[2]) for id in ids}

    here, there = numbers(), numbers()
    assert len(here) == len(GAMES[game].adventure.pages) < max(here) - min(here)
    assert here != there
