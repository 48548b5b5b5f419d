import pytest

from inglenook import limits
from inglenook.engine.refusals import Objection, Refusal
from tests.photos import painted


@pytest.fixture
def cellar(gm):
    scene = gm.adds("scene", title="The cellar")
    gm.sends("edit_scene", scene=scene, field="read_aloud", value="Something drips.")
    gm.sends("edit_scene", scene=scene, field="notes", value="It is only gravy.")
    gm.sends("suggest_roll", scene=scene, fields={"skill": "notice", "difficulty": 13})
    gm.sends("prepare_foes", scene=scene, preset=gm.view["presets"][0]["id"], name="Rat", count=2)
    return scene


def test_preparing_shows_players_nothing(brand, request):
    before = brand.view | {"revision": 0}, brand.story
    request.getfixturevalue("cellar")

    assert (brand.view | {"revision": 0}, brand.story) == before


def test_an_open_scene_shows_its_title_and_its_words_and_no_more(gm, brand, cellar):
    gm.sends("open_scene", scene=cellar)

    shown = {"title": "The cellar", "backdrop": "", "read_aloud": "Something drips."}
    assert brand.view["scene"] == shown
    assert brand.story[-2:] == ["The cellar", "Something drips."]
    assert not any(secret in str(brand.view) for secret in ("gravy", "Rat"))


def test_a_scene_opened_by_mistake_is_taken_back_with_its_words(gm, brand, cellar):
    gm.undoes(gm.sends("open_scene", scene=cellar))

    assert brand.view["scene"] is None
    assert "Something drips." not in brand.story


def test_a_suggested_roll_is_asked_as_it_stands(gm, brand, cellar):
    (roll,) = gm.view["stage"]["scenes"][cellar]["rolls"].values()
    assert not brand.view["requests"]
    gm.sends("ask", **roll)

    assert [each["skill"] for each in brand.view["requests"]] == ["Notice"]
    assert gm.view["requests"][0]["difficulty"] == 13


def test_waiting_foes_come_on_once_unless_the_gm_wants_more(gm, brand, cellar):
    (rats,) = gm.view["stage"]["scenes"][cellar]["foes"]
    gm.sends("bring_foes", scene=cellar, foes=rats)
    assert brand.story[-1] == "Rat 1 and Rat 2 appear"

    with pytest.raises(Objection, match="already"):
        gm.sends("bring_foes", scene=cellar, foes=rats)
    gm.sends("bring_foes", scene=cellar, foes=rats, hidden=True, insist=True)
    assert gm.sees("Rat 4")
    assert not brand.sees("Rat 4")


def test_what_is_removed_comes_back_with_undo(gm, brand, cellar):
    gm.sends("open_scene", scene=cellar)
    before = gm.view["stage"]
    (roll,) = before["scenes"][cellar]["rolls"]
    dropping = gm.sends("drop_from_scene", scene=cellar, part=roll)
    assert not gm.view["stage"]["scenes"][cellar]["rolls"]
    removal = gm.sends("remove_scene", scene=cellar)
    assert brand.view["scene"] is None
    gm.undoes(removal)
    gm.undoes(dropping)

    assert gm.view["stage"] == before


def test_an_edit_cannot_slip_past_the_checks_on_rolls(gm, cellar):
    with pytest.raises(Refusal, match="field"):
        gm.sends("edit_scene", scene=cellar, field="rolls", value={"1-1": {"skill": "Juggle"}})


def test_scenes_and_their_parts_have_limits(gm, cellar, monkeypatch):
    monkeypatch.setattr(limits, "SCENES", 1)
    monkeypatch.setattr(limits, "SCENE_PARTS", 1)

    with pytest.raises(Refusal, match="at most 1 scenes"):
        gm.sends("add_scene", title="The attic")
    with pytest.raises(Refusal, match="at most 1 rolls"):
        gm.sends("suggest_roll", scene=cellar, fields={"skill": "Climb"})


@pytest.fixture
def uploads(gm, client):
    def uploads(colour, **where):
        return client.posts(gm, "pictures", painted(colour), params=where).json()["image"]

    return uploads


def test_a_picture_is_shown_as_soon_as_its_scene_is_open_and_no_sooner(gm, brand, cellar, uploads):
    red = uploads("red", scene=cellar)
    (first,) = gm.view["stage"]["pictures"]
    assert brand.view["picture"] is None
    gm.sends("open_scene", scene=cellar)

    blue = uploads("blue", scene=cellar)
    assert brand.view["picture"]["image"] == blue
    gm.sends("illustrate_scene", scene=cellar, picture=first)
    assert brand.view["picture"]["image"] == red
    gm.sends("illustrate_scene", scene=cellar, picture=None)
    assert brand.view["picture"] is None


def test_another_picture_stays_up_when_the_open_scene_loses_its_own(gm, brand, cellar, uploads):
    uploads("red", scene=cellar)
    letter = uploads("white")
    gm.sends("open_scene", scene=cellar)
    gm.sends("show_picture", picture=list(gm.view["stage"]["pictures"])[-1])
    gm.sends("illustrate_scene", scene=cellar, picture=None)

    assert brand.view["picture"]["image"] == letter


def test_removing_the_open_scene_takes_its_picture_down(gm, brand, cellar, uploads):
    uploads("red", scene=cellar)
    gm.sends("open_scene", scene=cellar)
    gm.sends("remove_scene", scene=cellar)

    assert brand.view["picture"] is None
