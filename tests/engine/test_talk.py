import pytest

from inglenook.dice.sources import DiceError, NeedsDie
from inglenook.engine.refusals import Refusal


def plays_bob(evening):
    ann = evening.joins("Ann")
    ann.sends("take", name="Odo")
    ann.sends("edit", character=ann.sees("Odo")["id"], field="name", value="Bob the Barbarian")
    return ann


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
    with pytest.raises(Refusal, match="throws the dice for a blind roll"):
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
    "text",
    [
        *["/w psst", "/W gm psst", "/whisper psst", "/gm psst", " /w psst", "\uff0fw psst"],
        *["/gmroll d6", "/gr d6", "/gmr d6", "/blindroll d6", "/br d6", "/w Brand psst"],
    ],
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


def test_the_gms_roll_reaches_the_player_who_is_picked_unless_it_is_a_gmroll(evening, brand, ysa):
    before = ysa.story
    evening.gm.sends("chat", text="/roll d6 # the ring", to=brand.seat.id, faces=[4])
    evening.gm.sends("chat", text="/gr d6 # the curse", to=brand.seat.id)

    assert "rolls 1d6 for the ring: 4" in brand.story[-1]
    assert "whispered to Brand’s player" in brand.story[-1]
    assert ysa.story == before


def test_players_cannot_roll_for_each_others_eyes(brand, ysa):
    with pytest.raises(Refusal, match="only to the GM"):
        brand.sends("chat", text="/roll d6", to=ysa.seat.id)


@pytest.mark.parametrize("verb", ["/wisper", "/sr", "/sroll", "/groll", "/dm", "/msg", "/pm", "/"])
def test_an_unknown_command_is_neither_said_aloud_nor_taken_for_a_public_one(brand, verb):
    with pytest.raises(Refusal) as refusal:
        brand.sends("chat", text=f"{verb} I am the thief")

    assert str(refusal.value) == (
        f"There is no command called “{verb}”. "
        "/w and /gmroll keep a secret; everyone sees /me and /roll."
    )


@pytest.mark.parametrize(
    "text", ["\\w I lied", "Good night.\n/w I lied", "/me nods /w I lied", "\u200b/w I lied"]
)
def test_a_whisper_that_is_out_of_place_is_not_said_aloud(brand, text):
    with pytest.raises(Refusal, match=r"Everyone would read this.*begin with /w\."):
        brand.sends("chat", text=text)


def test_a_slash_among_ordinary_words_is_only_a_slash(brand, ysa):
    brand.sends("chat", text="A b/w drawing, w/ the GM/DM on it")

    assert ysa.story[-1] == "Brand: A b/w drawing, w/ the GM/DM on it"


@pytest.mark.parametrize(
    "name", ["Bob", "bob:", "@Bob", "Bob the Barbarian", "“Bob the Barbarian”", "[Ann]", "Ann,"]
)
def test_the_gm_whispers_to_a_whole_name_or_a_first_one(evening, ysa, name):
    ann = plays_bob(evening)
    evening.gm.sends("chat", text=f"/w {name} the floor gives way")

    assert ann.story[-1] == "the floor gives way (whispered to Ann)"
    assert "floor" not in ysa.story[-1]


def test_a_name_that_could_mean_two_people_is_refused_with_both(evening):
    ann, bob = plays_bob(evening), evening.joins("Bob")
    with pytest.raises(Refusal, match=r"Bob or Bob the Barbarian \(played by Ann\)"):
        evening.gm.sends("chat", text="/w Bob You are the traitor.")
    evening.gm.sends("chat", text='/w "Bob" You are the traitor.')

    assert "traitor" in bob.story[-1]
    assert "traitor" not in ann.story[-1]


def test_a_player_named_like_anothers_character_does_not_get_their_whispers(evening, brand):
    evening.joins("Brand")
    with pytest.raises(Refusal, match=r"Brand or Brand \(played by Brand’s player\)"):
        evening.gm.sends("chat", text="/w Brand You are the traitor.")


@pytest.mark.parametrize(
    ("text", "reason"),
    [("/w The butler did it", "Whisper to whom"), ("/w The Grey Man", "words after the name")],
)
def test_a_whisper_without_a_name_or_without_words_goes_to_nobody(evening, text, reason):
    evening.joins("The Grey Man")
    with pytest.raises(Refusal, match=reason):
        evening.gm.sends("chat", text=text)


def test_a_players_whisper_may_begin_with_their_own_name_but_not_a_friends(evening, brand, ysa):
    brand.sends("chat", text="/w Brand pockets the ring")
    assert "Brand pockets the ring" in evening.gm.story[-1]
    with pytest.raises(Refusal, match="only to the GM"):
        brand.sends("chat", text="/w Ysa look away")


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
