"""Playing alone, in any game."""

import pytest

from inglenook.engine.refusals import Objection, Refusal
from inglenook.engine.solo.answers import LIKELIHOOD_LABELS
from inglenook.engine.solo.words import DEEDS, QUALITIES, THINGS
from inglenook.games import GAMES
from tests.playing import Evening


def alone_in(game):
    gm = Evening(game).gm
    gm.sends("take", name=next(iter(GAMES[game].ready_made)))
    return gm


@pytest.mark.parametrize("game", ["buddies", "epos"])
def test_each_likelihood_has_a_chance_of_its_own(game):
    gm = alone_in(game)

    def answer(likelihood, face):
        return gm.sends("oracle", likelihood=likelihood, faces=[face])["lines"][0]["result"]

    rows = {name: [answer(name, face) for face in range(1, 7)] for name in LIKELIHOOD_LABELS}

    assert [sum(each.startswith("Yes") for each in row) for row in rows.values()] == [5, 4, 3, 2, 1]
    assert rows["Even"] == ["Yes, and…", "Yes", "Yes, but…", "No, but…", "No", "No, and…"]


def test_what_is_it_draws_a_word_from_each_list(evening, gm):
    evening.table_will_throw(10, 5, 5)
    gm.sends("inspire", question="What is in the chest?")

    assert gm.story[-1] == (
        "The oracle is asked “What is in the chest?”: crowded · a bell · to betray (What is it?)"
    )
    assert len({*QUALITIES, *THINGS, *DEEDS}) == 180


def test_the_oracle_is_not_for_a_player_with_a_gm(gm, brand):
    for command in ("oracle", "inspire"):
        with pytest.raises(Objection, match="for solo play; ask the GM"):
            brand.sends(command)
    with pytest.raises(Refusal, match="no likelihood called “Perhaps”"):
        gm.sends("oracle", likelihood="Perhaps")

    assert not brand.prompts("oracle")


def test_someone_who_is_alone_is_not_told_of_anyone_who_is_away(evening, client, gm):
    gm.sends("take", name="Brand")
    assert "Anything else that is still to do waits here." in client.page(gm)
    assert "anyone who is away" not in client.page(gm)
    evening.joins("Ann")
    assert "anyone who is away" in client.page(gm)


def test_someone_is_alone_until_a_friend_sits_down(evening, gm):
    assert not gm.view["alone"]
    gm.sends("take", name="Brand")
    assert gm.view["alone"]
    evening.joins("Ann")
    assert not gm.view["alone"]


@pytest.mark.parametrize(("game", "hero"), [("buddies", "Grum"), ("epos", "Brand")])
def test_the_writer_speaks_as_their_character_unless_they_narrate(game, hero):
    gm = alone_in(game)
    gm.sends("chat", text="Who is there?")
    gm.sends("chat", text="/me draws a knife")
    gm.sends("chat", text="Nothing stirs.", speaker="gm")

    assert gm.story[-3:] == [f"{hero}: Who is there?", f"{hero} draws a knife", "Nothing stirs."]
