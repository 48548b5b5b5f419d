import pytest

from inglenook.engine.refusals import NotYours, Objection, Refusal
from inglenook.games import GAMES
from tests.playing import Evening


@pytest.fixture
def evening():
    return Evening("buddies")


@pytest.mark.parametrize("game", GAMES)
def test_every_ready_made_character_can_be_taken_and_has_a_personality(game):
    evening = Evening(game)
    offered = evening.gm.view["ready_made"]
    people = [evening.plays(each["name"]) for each in offered]

    assert len(people) >= 4
    assert all(person.sheet["tagline"] for person in people)


def test_a_taken_character_shows_as_taken(evening):
    evening.plays("Mara")
    late = evening.joins("Bo")

    mara = next(each for each in late.view["ready_made"] if each["name"] == "Mara")
    assert mara["holder"]["name"] == "Mara’s player"
    with pytest.raises(Refusal, match="Mara is taken"):
        late.sends("take", name="mara")
    with pytest.raises(Refusal, match="Mara is taken"):
        late.sends("hand_over", character=mara["character"], seat=late.seat.id)


def test_the_gm_hands_a_character_to_another_seat(evening):
    mara, bo = evening.plays("Mara"), evening.joins("Bo")
    evening.gm.sends("hand_over", character=mara.id, seat=bo.seat.id)

    assert bo.sees("Mara")["yours"]
    assert "sheet" not in mara.sees("Mara")
    with pytest.raises(NotYours, match="Mara is not yours"):
        mara.does("damage", amount=10)


def test_a_player_cannot_push_a_character_on_someone_else(evening):
    mara, bo = evening.plays("Mara"), evening.joins("Bo")

    with pytest.raises(Refusal, match="Only the Storyteller"):
        mara.does("hand_over", seat=bo.seat.id)


def test_a_player_cannot_take_a_foe(evening):
    (crab,) = evening.adds_foes("Crab")
    bo = evening.joins("Bo")

    with pytest.raises(Refusal, match="Storyteller’s to play"):
        bo.sends("hand_over", character=crab, seat=bo.seat.id)


def test_removing_one_of_the_party_asks_first(evening):
    mara = evening.plays("Mara")

    with pytest.raises(Objection, match="Remove Mara"):
        evening.gm.sends("remove", character=mara.id)
    evening.gm.sends("remove", character=mara.id, insist=True)
    assert mara.sees("Mara") is None


def test_three_foes_are_numbered_and_players_see_none_of_their_numbers(evening):
    mara = evening.plays("Mara")
    evening.adds_foes("Crab", count=3)

    assert mara.story[-1] == "Crab 1, Crab 2 and Crab 3 appear"
    assert not {"harm", "sheet", "tagline"} & set(mara.sees("Crab 2"))
    assert evening.gm.sees("Crab 2")["harm"]["value"] == 0


def test_a_hidden_foe_is_nowhere_until_it_is_revealed(evening):
    mara = evening.plays("Mara")
    (lurker,) = evening.adds_foes("Lurker", hidden=True)
    evening.gm.sends("damage", character=lurker, amount=10)

    assert "Lurker" not in str([mara.view, mara.story])
    for id in (lurker, "99-1"):
        with pytest.raises(Refusal, match=r"^That character is not at the table\.$"):
            mara.sends("damage", character=id, amount=10)
    evening.gm.sends("reveal", character=lurker)
    assert mara.story[-1] == "Lurker appears"


def test_a_name_in_sight_does_not_give_away_a_hidden_namesake(evening):
    mara = evening.plays("Mara")
    (hidden,) = evening.adds_foes("Crab", hidden=True)
    evening.adds_foes("Crab")
    mara.sets("name", "Lurker")
    evening.gm.sends("reveal", character=hidden)

    assert [each["name"] for each in mara.view["characters"].values()] == [
        "Lurker",
        "Crab 2",
        "Crab",
    ]


def test_a_table_holds_a_thousand_characters(evening):
    evening.adds_foes("Rat", count=1000)

    with pytest.raises(Refusal, match="at most 1,000 characters"):
        evening.adds_foes("Cat")


def test_a_crowd_is_numbered_round_those_who_are_there_and_told_briefly(evening):
    evening.adds_foes("Crab 2")
    evening.adds_foes("Crab", count=8)

    assert evening.gm.story[-1] == "Crab 1, Crab 3, Crab 4 and 5 others appear"
    assert evening.gm.sees("Crab 9")
