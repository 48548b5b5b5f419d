"""The adventure that comes with each game."""

import re
from itertools import combinations

import pytest

from inglenook.dice.sources import RandomDice
from inglenook.engine import files
from inglenook.engine.adventure import Adventure
from inglenook.engine.notebook.pages import KINDS
from inglenook.games import GAMES
from inglenook.markdown import contents, linking, rolling
from tests.campaign.loading import loads, saves, scenes_of
from tests.playing import Evening


@pytest.mark.parametrize("game", GAMES)
def test_every_scene_roll_and_foe_of_the_boxed_adventure_can_be_played(game):
    evening = Evening(game)
    gm, (player, *_) = evening.gm, [evening.plays(name) for name in GAMES[game].ready_made]
    gm.sends("load_adventure")

    for id, scene in gm.view["stage"]["scenes"].items():
        gm.sends("open_scene", scene=id)
        assert player.story[-1] == linking.words(scene["read_aloud"])
        for roll in scene["rolls"].values():
            gm.sends("ask", **roll)
            assert roll["note"] in player.story[-1]
        for foes, troop in scene["foes"].items():
            gm.sends("bring_foes", scene=id, foes=foes)
            assert troop["sheet"]["name"] in player.story[-1]


# The fights as the scenes' notes match them: so many characters, against the first so many kinds.
@pytest.mark.parametrize(
    ("game", "title", "characters", "kinds", "least", "most"),
    [
        ("epos", "The Ford", 4, 1, 0.97, 1),
        ("epos", "The Captain Calls", 2, 1, 0.63, 0.77),
        ("epos", "The Captain Calls", 3, 2, 0.78, 0.92),
        ("epos", "The Captain Calls", 4, 3, 0.85, 0.95),
        ("buddies", "Below Stairs", 2, 2, 0.97, 1),
        ("buddies", "Below Stairs", 3, 3, 0.97, 1),
        ("buddies", "Mr Decorum Objects", 2, 1, 0.85, 0.995),
        ("buddies", "Mr Decorum Objects", 3, 3, 0.83, 0.95),
        ("buddies", "Mr Decorum Objects", 4, 4, 0.85, 0.995),
    ],
)
def test_the_boxed_fights_are_as_hard_as_their_notes_say(
    game, title, characters, kinds, least, most
):
    evening, kind = Evening(game), GAMES[game]
    evening.gm.sends("load_adventure")
    troops = next(each for each in scenes_of(evening) if each["title"] == title)["foes"][:kinds]
    foes = [kind.sheet.read(each["sheet"]) for each in troops for _ in range(each["count"])]
    rules, dice = kind.rules(), RandomDice(seed=1)
    heroes = [each.model_copy(deep=True) for each in kind.ready_made.values()]
    for sheet in (*heroes, *foes):
        sheet.check_against(rules)
    fights = [
        kind.tactics.prepare(rules, party, foes) for party in combinations(heroes, characters)
    ]
    wins = [fight(dice).winner == "party" for fight in fights for _ in range(600 // len(fights))]

    assert least <= sum(wins) / len(wins) <= most


def linked(*texts):
    return {link.target for text in texts for link in linking.links(text)}


@pytest.mark.parametrize("game", GAMES)
def test_a_boxed_adventure_saved_as_a_file_loads_whole_at_another_table(game):
    here, there, boxed = Evening(game), Evening(game), GAMES[game].adventure
    here.gm.sends("load_adventure")
    loads(there, "adventure", saves(here, "adventure"))
    again = Adventure.read(files.for_game(files.parse(saves(there, "adventure")), game, game))

    assert scenes_of(there) == scenes_of(here) != []
    assert {it.title: it for it in again.pages} == {it.title: it for it in boxed.pages}
    assert again.clocks == boxed.clocks


@pytest.mark.parametrize("game", GAMES)
def test_every_link_leads_to_a_page_and_all_that_has_a_button_is_at_hand_in_a_scene(game):
    boxed = GAMES[game].adventure
    at_hand = linked(*(each.read_aloud + each.notes for each in boxed.scenes))
    further = linked(*(each.text + each.secret for each in boxed.pages))
    only_read = {"The whole story"}

    assert at_hand | further == {each.title for each in boxed.pages}
    assert further - at_hand == only_read


@pytest.mark.parametrize("game", GAMES)
def test_a_boxed_adventure_uses_the_whole_notebook(game):
    boxed = GAMES[game].adventure
    people = [each for each in boxed.pages if each.kind == "person"]
    notes = [each for each in boxed.pages if each.kind == "note"]

    assert {each.kind for each in boxed.pages} == set(KINDS)
    assert any(each.other_name for each in people)
    for person in people:
        assert all([person.face, person.text, "**Wants**" in person.secret])
        assert "**Voice:**" in person.secret
    assert {each.secret for each in boxed.clocks} == {True, False}
    assert any(rolling.rollables(each.text) for each in notes)
    for scene in boxed.scenes:
        assert all([scene.backdrop, scene.chapter, contents.unticked(scene.notes)])


@pytest.mark.parametrize("game", GAMES)
def test_nothing_that_may_be_told_gives_away_a_secret_name(game):
    boxed = GAMES[game].adventure
    told = [
        *(f"{it.title} {it.read_aloud} {it.rolls} {it.foes}" for it in boxed.scenes),
        *(f"{it.other_name or it.title} {it.text}" for it in boxed.pages),
        *(it.name for it in boxed.clocks if not it.secret),
    ]
    words = {word for text in told for word in re.findall(r"\w+", linking.words(text))}

    for page in boxed.pages:
        if page.other_name:
            assert words.isdisjoint(page.title.split()), page.title
