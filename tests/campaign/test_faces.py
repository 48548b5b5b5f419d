"""Everyone has a face, which travels with them and tells no secret."""

import re
import tomllib

import pytest

from inglenook.engine.faces import STYLES, WHOLE_FACE
from inglenook.engine.refusals import Refusal
from inglenook.table.notebook.reading import Reader
from inglenook.web.faces import DRAWINGS, definition
from tests.playing import Evening


def faces_of(person, ids):
    return [person.view["characters"][id]["face"] for id in ids]


def faces_in_story(client, person):
    page = client.page(person)
    return re.findall(r'class="line [^>]*>\s*<span[^>]*><img src="faces/(.*?)\.svg"', page)


@pytest.mark.parametrize("style", STYLES)
def test_every_style_is_in_the_public_domain_and_is_served_small_and_for_good(client, style):
    one, again, other = (client.get(f"/faces/{style}-{seed}.svg") for seed in (1, 1, 2))

    assert definition(DRAWINGS[style].style)["meta"]["license"]["name"] == "CC0 1.0"
    assert one.content == again.content != other.content
    assert one.headers["content-type"] == "image/svg+xml"
    assert "immutable" in one.headers["cache-control"]
    assert one.num_bytes_downloaded < 8000


@pytest.mark.parametrize("face", ["person", "dragon-1", "person-1234567", "person-Odile"])
def test_an_address_holds_only_a_style_and_a_seed(client, face):
    assert client.get(f"/faces/{face}.svg").status_code == 404


def test_a_character_has_a_face_which_travels_in_their_file(evening, client, brand):
    ann = evening.makes("Ann", attributes=brand.sheet["attributes"])
    face = ann.sees("Ann")["face"]
    file = client.gets(ann, f"characters/{ann.id}").text

    assert re.fullmatch(WHOLE_FACE, face)
    assert tomllib.loads(file)["face"] == face
    ann.sets("name", "Anne")
    assert ann.sees("Anne")["face"] == face


def test_a_face_may_be_typed_loosely_and_a_wrong_one_is_explained(brand):
    brand.sets("face", " Beast - 7 ")
    assert brand.sees("Brand")["face"] == "beast-7"

    with pytest.raises(Refusal, match="Did you mean “monster”"):
        brand.sets("face", "monstre-7")
    with pytest.raises(Refusal, match="up to six digits"):
        brand.sets("face", "person-x")


def test_a_pack_of_wolves_are_all_beasts_and_no_two_alike(evening, gm):
    pack = evening.adds_foes("Wolf", preset="Wolf", count=3)
    faces = faces_of(gm, pack + evening.adds_foes("Wolf", preset="Wolf"))

    assert len(set(faces)) == 4
    assert all(each.startswith("beast-") for each in faces)


def test_a_face_tells_neither_how_many_are_hidden_nor_the_preset_behind_a_name(evening, gm, brand):
    elsewhere = Evening("epos")
    [knight] = faces_of(elsewhere.gm, elsewhere.adds_foes("Knight", preset="Knight"))
    *_, last = evening.adds_foes("Knight", preset="Knight", count=3, hidden=True)
    gm.sends("reveal", character=last)
    assert faces_of(brand, [last]) == [knight]

    gm.sends("remove", character=last)
    assert faces_of(brand, evening.adds_foes("A beggar", preset="Knight")) != [knight]


def test_a_foe_kept_as_a_preset_keeps_its_face(evening, gm):
    [witch] = evening.adds_foes("Witch")
    face = faces_of(gm, [witch])
    gm.sends("keep_preset", character=witch)
    gm.sends("remove", character=witch)

    assert faces_of(gm, evening.adds_foes("Witch", preset="Witch")) == face


def test_a_line_keeps_its_speakers_face_when_they_are_renamed_or_gone(evening, client, gm, brand):
    [thug] = evening.adds_foes("Thug")
    [thugs] = faces_of(gm, [thug])
    gm.sends("edit", character=thug, field="name", value="Knuckles")
    brand.sends("say", text="Who goes there?")
    gm.sends("remove", character=thug)
    [ogres] = faces_of(gm, evening.adds_foes("Knuckles", preset="Ogre"))
    brand.sets("name", "Old Brand")
    brand.sets("face", "person-3")

    assert set(faces_in_story(client, brand)) == {"person-3", thugs, ogres}


def test_a_person_in_the_notebook_has_a_face_and_a_place_has_none(gm):
    def faces():
        pages = Reader(gm.table, gm.seat).contents().pages
        return {each.id: each.face for each in pages}

    odile = gm.adds("page", title="Odile", kind="person")
    lake = gm.adds("page", title="The lake", kind="place")
    assert re.fullmatch(WHOLE_FACE, faces()[odile])
    assert faces()[lake] == ""

    gm.sends("edit_page", page=odile, field="face", value="person-44")
    assert faces()[odile] == "person-44"
