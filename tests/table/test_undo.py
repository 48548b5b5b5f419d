import pytest

from inglenook import limits
from inglenook.engine.refusals import NotYours, Objection, Refusal
from inglenook.table import story
from tests.playing import Evening


@pytest.fixture
def evening():
    return Evening("buddies")


@pytest.fixture
def mara(evening):
    return evening.plays("Mara")


@pytest.mark.parametrize(("start", "deed", "amount"), [(95, "damage", 20), (10, "heal", 30)])
def test_undo_restores_the_value_and_assumes_no_direction(mara, start, deed, amount):
    mara.sets("damage", start)
    mara.undoes(mara.does(deed, amount=amount))

    assert mara.sheet["damage"] == start


def test_undo_leaves_what_others_did_meanwhile(evening, mara):
    pip = evening.plays("Pip")
    mistake = mara.does("damage", amount=20)
    pip.does("damage", amount=30)
    mara.undoes(mistake)

    assert (mara.sheet["damage"], pip.sheet["damage"]) == (0, 30)


def test_a_later_change_of_the_same_value_must_be_undone_first(mara):
    first = mara.does("damage", amount=20)
    second = mara.does("damage", amount=10)

    with pytest.raises(Refusal, match="undone first: “Mara takes 10 Damage”"):
        mara.undoes(first)
    mara.undoes(second)
    mara.undoes(first)
    assert mara.sheet["damage"] == 0


def test_a_character_who_has_rolled_cannot_be_unmade(evening):
    ann = evening.joins("Ann")
    taking = ann.sends("take", name="Pip")
    ann.sends("roll_talent", character=ann.sees("Pip")["id"], talent="Finesse", faces=[3])

    with pytest.raises(Refusal, match="Pip rolls Finesse"):
        ann.undoes(taking)


def test_a_removed_character_comes_back_in_their_place(evening, mara):
    evening.plays("Pip")
    before = mara.view["characters"]
    evening.gm.undoes(evening.gm.sends("remove", character=mara.id, insist=True))

    assert list(mara.view["characters"].items()) == list(before.items())


def test_an_answered_request_does_not_come_back_for_a_removed_character(evening, mara):
    evening.gm.sends("ask", talent="Force")
    roll = mara.does("roll_talent", talent="Force", request=mara.view["requests"][0]["id"])
    evening.gm.sends("remove", character=mara.id, insist=True)

    with pytest.raises(Refusal, match="Mara leaves the story"):
        evening.gm.undoes(roll)


def test_only_the_gm_voids_a_roll_and_it_stays_struck_through(evening, mara):
    roll = mara.does("roll_talent", talent="Force", faces=[6])

    with pytest.raises(NotYours):
        mara.undoes(roll)
    evening.gm.undoes(roll)
    voided, told = mara.table.story(mara.seat, limit=2)
    assert voided["undone"]
    assert voided["lines"][0]["result"] == "Epic Fail"
    assert told["lines"][0]["text"] == "The Storyteller undoes a roll"


def test_a_player_cannot_undo_what_someone_else_did(evening, mara):
    with pytest.raises(NotYours):
        mara.undoes(evening.gm.sends("damage", character=mara.id, amount=10))


def test_nothing_is_undone_twice_and_an_undo_is_final(evening, mara):
    hurt = mara.does("damage", amount=10)
    undo = mara.undoes(hurt)

    with pytest.raises(Refusal, match="undone already"):
        mara.undoes(hurt)
    with pytest.raises(NotYours):
        evening.gm.undoes(undo)


def test_a_corrected_roll_keeps_its_face(evening, mara):
    roll = mara.does("roll_talent", talent="Force", faces=[2])
    once = evening.gm.sends("correct", entry=roll["seq"], fields={"talent": "Mindcraft"})
    twice = evening.gm.sends("correct", entry=once["seq"], fields={"reaction": True})

    assert [entry["lines"][0]["result"] for entry in (roll, once, twice)] == [
        "Win",
        "Epic Win",
        "Win",
    ]
    assert twice["lines"][0]["text"] == "Mara reacts with Mindcraft"


def test_a_correction_cannot_change_who_rolled(evening, mara):
    roll = mara.does("roll_talent", talent="Force")

    with pytest.raises(Refusal, match="cannot be corrected"):
        evening.gm.sends("correct", entry=roll["seq"], fields={"character": "1-1"})


def test_words_taken_back_leave_the_players_screens(evening, mara):
    evening.gm.undoes(evening.gm.sends("say", text="The miller did it."))

    assert "miller" not in " ".join(mara.story)
    assert mara.table.story(mara.seat, search="miller") == []
    assert "The miller did it." in evening.gm.story


def test_a_scene_opened_by_mistake_takes_its_text_back_from_live_pages_too(evening, mara):
    gm = evening.gm
    scene = gm.adds("scene", title="The weir")
    gm.sends("edit_scene", scene=scene, field="read_aloud", value="The miller did it.")
    gm.undoes(gm.sends("open_scene", scene=scene))

    with gm.table.reading() as transaction:
        for person in (gm, mara):
            live = [each.view().plain() for each in story.latest(transaction, person.seat)]
            assert ("miller" in str(live)) == (person is gm)


def test_a_secret_entry_is_refused_like_one_that_does_not_exist(evening, mara):
    secret = evening.gm.sends("say", text="A trap.", audience="gm")

    for seq in (secret["seq"], 999):
        with pytest.raises(Refusal, match=r"^That is not in the story\.$"):
            mara.sends("undo", entry=seq)


def test_undoing_harm_to_a_hidden_foe_shows_players_nothing(evening, mara):
    before = mara.story
    (lurker,) = evening.adds_foes("Lurker", hidden=True)
    evening.gm.undoes(evening.gm.sends("damage", character=lurker, amount=10))

    assert mara.story == before


def test_a_players_undo_does_not_hint_at_a_secret_roll(evening):
    ann = evening.joins("Ann")
    taking = ann.sends("take", name="Pip")
    evening.gm.sends("roll_talent", character=ann.sees("Pip")["id"], talent="Force", audience="gm")
    ann.undoes(taking)

    assert ann.sees("Pip") is None


def test_words_that_look_like_an_id_stand_in_the_way_of_nothing(evening, mara):
    adding = evening.gm.sends("add_foes", preset="0-1")
    id = evening.gm.sees("Regular")["id"]
    mara.sends("say", text=id)
    mara.sets("tagline", id)
    evening.gm.undoes(adding)

    assert mara.sees("Regular") is None


def test_edits_that_left_no_line_go_with_their_scene_once_the_gm_agrees(evening):
    gm = evening.gm
    preparing = gm.sends("add_scene", title="The weir")
    (scene,) = gm.view["stage"]["scenes"]
    gm.sends("edit_scene", scene=scene, field="notes", value="Slippery.")

    with pytest.raises(Objection, match="the edits will go too") as asked:
        gm.undoes(preparing)
    gm.sends("undo", entry=preparing["seq"], insist=asked.value.insist)
    assert gm.view["stage"]["scenes"] == {}


@pytest.mark.parametrize("audience", ["gm", "blind"])
def test_a_corrected_private_roll_is_told_to_whoever_made_it(evening, mara, audience):
    pip = evening.plays("Pip")
    before = pip.story
    roll = mara.does("roll_talent", talent="Force", audience=audience)
    once = evening.gm.sends("correct", entry=roll["seq"], fields={"talent": "Finesse"})
    evening.gm.sends("correct", entry=once["seq"], fields={"talent": "Mindcraft"})

    assert mara.story[-1].startswith("Mara rolls Mindcraft")
    assert ("threw" in mara.story[-1]) == (audience == "gm")
    assert pip.story == before


def test_taking_back_a_whisper_is_as_secret_as_the_whisper(evening, mara):
    pip = evening.plays("Pip")
    before = pip.story
    mara.undoes(mara.sends("say", text="I pocket the ring.", audience="gm"))

    assert pip.story == before
    assert mara.story[-1].endswith("takes back some words")


def test_undo_is_offered_just_as_far_back_as_it_reaches(mara, monkeypatch):
    monkeypatch.setattr(limits, "UNDO", 2)
    said = [mara.sends("say", text=text) for text in ("One", "Two", "Three")]

    assert [each["can_undo"] for each in mara.table.story(mara.seat, 3)] == [False, True, True]
    with pytest.raises(Refusal, match="reaches back 2 entries"):
        mara.undoes(said[0])
    mara.undoes(said[1])
