"""People, things and clocks work in any game."""

from inglenook.games import GAMES
from tests.notebook.writing import NotebookEvening


def test_a_thing_is_given_in_any_game_with_gear_or_without(game):
    evening = NotebookEvening(game)
    ready_made = [*GAMES[game].ready_made]
    gm, ann = evening.gm, evening.plays(ready_made[0]) if ready_made else evening.makes("Ann")

    gm.sends("give_thing", page=gm.writes("Lamp", kind="thing"), character=ann.id)

    assert (ann.story[-1], ann.titles) == (f"{ann.sheet['name']} is given Lamp", ["Lamp"])
