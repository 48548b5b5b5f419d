import pytest

from inglenook.dice.sources import DiceError, NeedsDie
from inglenook.engine.refusals import Refusal
from tests.playing import Evening


@pytest.fixture
def evening():
    return Evening("epos")


@pytest.fixture
def brand(evening):
    return evening.plays("Brand")


@pytest.fixture
def ysa(evening):
    return evening.plays("Ysa")


def test_a_player_speaks_as_their_character_and_the_gm_narrates(evening, brand, ysa):
    brand.sends("say", text="After you.")
    evening.gm.sends("say", text="The door creaks.")

    assert ysa.story[-2:] == ["Brand: After you.", "The door creaks."]


def test_a_whisper_reaches_the_gm_alone_and_the_answer_its_player_alone(evening, brand, ysa):
    before = ysa.story
    brand.sends("say", text="I pocket the ring.", audience="gm")
    evening.gm.sends("say", text="It is warm.", to=brand.seat.id)

    assert brand.story[-2:] == evening.gm.story[-2:]
    assert "pocket the ring" in brand.story[-2]
    assert "It is warm." in brand.story[-1]
    assert ysa.story == before
    assert ysa.table.story(ysa.seat, search="ring") == []


def test_players_cannot_whisper_to_each_other(brand, ysa):
    with pytest.raises(Refusal, match="only to the GM"):
        brand.sends("say", text="Psst.", to=ysa.seat.id)


def test_only_the_gm_sees_a_blind_roll_even_if_the_player_throws_their_own_dice(evening, brand):
    evening.table_will_throw(17)
    answer = brand.sends("roll", dice="d20", audience="blind", faces=[])

    assert [(line["dice"], line["result"]) for line in answer["lines"]] == [([], "")]
    assert "17" in evening.gm.story[-1]
    assert "17" not in brand.story[-1]


def test_a_player_who_has_seen_the_faces_cannot_call_the_roll_blind(brand):
    with pytest.raises(Refusal, match="The table throws a blind roll"):
        brand.sends("roll", dice="d20", audience="blind", faces=[20])


def test_a_roll_tells_who_what_for_the_faces_and_the_result(brand):
    brand.sends("chat", text="/r 2d6+1 # the wager", faces=[3, 5])

    assert brand.story[-1] == "Brand rolls 2d6 + 1 for the wager: 9 (threw 3, 5)"


def test_dice_thrown_by_hand_are_asked_for_one_by_one_and_nothing_is_stored_meanwhile(brand):
    before = brand.view
    with pytest.raises(NeedsDie, match="10 so far"):
        brand.sends("roll", dice="open", faces=[10])
    with pytest.raises(DiceError, match="already over"):
        brand.sends("roll", dice="open", faces=[8, 3])

    assert brand.view == before


@pytest.mark.parametrize(
    "text", ["/w psst", "/W gm psst", "/gmroll d6", "/blindroll d6", "/w Brand psst"]
)
def test_secret_slash_commands_show_other_players_nothing(evening, brand, ysa, text):
    before = ysa.story
    (evening.gm if "Brand" in text else brand).sends("chat", text=text)

    assert ysa.story == before
    assert brand.story != before


def test_a_roll_typed_while_whispering_is_a_secret_too(brand, ysa):
    before = ysa.story
    brand.sends("chat", text="/roll d6", to="gm")

    assert ysa.story == before


def test_a_mistyped_slash_command_is_never_said_aloud(brand):
    with pytest.raises(Refusal, match="There is no command called “/wisper”"):
        brand.sends("chat", text="/wisper I am the thief")


def test_the_gm_whispers_to_the_longest_name_that_fits(evening):
    sam, other = evening.joins("Sam"), evening.joins("Sam")
    evening.gm.sends("chat", text="/w sam 2 You hear a click.")

    assert other.story[-1].startswith("You hear a click.")
    assert "click" not in sam.story[-1]


def test_me_tells_a_deed(brand):
    brand.sends("chat", text="/me bows.")

    assert brand.story[-1] == "Brand bows."


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (" \n", "cannot be empty"),
        ("a" * 20_001, "at most 20,000 characters"),
        ("ding\a", "U\\+0007"),
        ("\0", "U\\+0000"),
    ],
    ids=["empty", "long", "bell", "nul"],
)
def test_text_that_cannot_be_kept_is_refused_by_name(brand, text, reason):
    with pytest.raises(Refusal, match=reason):
        brand.sends("say", text=text)
