"""The notebook's people and things, in play."""

import pytest

from inglenook.engine.refusals import Refusal
from tests.notebook.writing import NotebookEvening


@pytest.fixture
def odile(gm):
    return gm.writes("Odile Marsh", kind="person", text="She rows.", secret="She pays Vey.")


@pytest.fixture
def vey(gm):
    return gm.writes("Captain Vey", kind="person", other_name="A tall stranger")


def here(person):
    return [each["name"] for each in person.view["people"]]


def opens_a_scene(gm, title, notes=""):
    id = gm.adds("scene", title=title)
    gm.edits(id, "secret", notes)
    return gm.sends("open_scene", scene=id)


def offered(gm, prompt):
    found = [each for each in gm.view["prompts"] if each["id"] == prompt]
    return {it["label"]: it["command"] for each in found for it in each["offers"]}


def test_a_person_enters_by_the_name_that_players_know_and_undo_forgets_them(gm, ann, vey):
    entry = gm.sends("enter", page=vey)

    assert (here(ann), ann.titles) == (["A tall stranger"], ["A tall stranger"])
    assert ann.story[-1] == "A tall stranger enters"
    assert [(it["news"], it["topic"]) for it in entry["lines"]] == [("arrival", vey)]
    gm.undoes(entry)
    assert (here(ann), ann.titles) == ([], [])


def test_people_leave_with_the_scene_unless_they_travel(gm, ann, odile, vey):
    gm.sends("enter", page=odile, travels=True)
    gm.sends("enter", page=vey)

    opens_a_scene(gm, "The inn")
    assert here(ann) == ["Odile Marsh"]
    gm.sends("leave", page=odile)
    assert (here(ann), ann.titles) == ([], ["A tall stranger", "Odile Marsh"])


@pytest.mark.parametrize("command", ["take_back_page", "remove_page"])
def test_a_person_goes_with_their_page(gm, ann, odile, command):
    gm.sends("enter", page=odile)

    entry = gm.sends(command, page=odile)
    assert here(ann) == []
    gm.undoes(entry)
    assert here(ann) == ["Odile Marsh"]


def test_what_the_scene_links_to_is_offered(gm, ann, odile, vey):
    gm.writes("A letter", kind="handout", text="Come home.")
    opens_a_scene(gm, "The ferry", "[[Odile Marsh|She]] has [[a letter]] from [[Nobody]].")

    assert [*offered(gm, "people")] == ["Odile Marsh enters", "Make someone up"]
    gm.sends(**offered(gm, "pages")["Hand over: A letter"])
    assert (ann.titles, offered(gm, "pages")) == (["A letter"], {})


def test_the_gm_speaks_as_a_person(gm, ann, bo, odile, vey):
    gm.sends("chat", text="/as odile Sit still.")
    gm.sends("chat", text="/as Captain Vey: Row.")
    gm.sends("chat", text="/me spits", speaker=vey)
    [line] = gm.sends("chat", text="/w Brand Jump.", speaker=odile)["lines"]

    heard = ["Odile Marsh: Sit still.", "A tall stranger: Row.", "A tall stranger spits"]
    assert bo.story[-3:] == heard
    assert ann.story[-1] == "Odile Marsh: Jump. (whispered to Brand’s player)"
    assert line["face"] == gm.opens(odile).face


def test_of_two_odiles_the_one_in_the_scene_speaks(gm, ann, odile):
    gm.writes("Odile Grey", kind="person")
    with pytest.raises(Refusal, match="could mean Odile Marsh or Odile Grey"):
        gm.sends("chat", text="/as Odile Hush.")

    gm.sends("enter", page=odile)
    gm.sends("chat", text="/as Odile Hush.")
    gm.sends("chat", text="/as Odile Grey No.")
    gm.sends("chat", text="/as Grey Never.")

    assert ann.story[-3:] == ["Odile Marsh: Hush.", "Odile Grey: No.", "Odile Grey: Never."]


def test_a_player_speaks_as_nobody_else_and_learns_nothing_by_trying(ann, odile):
    for fields in ({"text": "/as Odile Hi"}, {"text": "/as Zed Hi"}, {"speaker": odile}):
        with pytest.raises(Refusal, match="Only the GM can speak as someone else"):
            ann.sends("chat", **{"text": "Hi"} | fields)


def test_a_person_fights_only_once_they_have_stats(gm, ann, vey):
    gm.sends("enter", page=vey)
    with pytest.raises(Refusal, match="A fight needs at least two"):
        gm.sends("start_fight")

    preset = gm.view["presets"][0]["id"]
    gm.sends("add_stats", page=vey, preset=preset)
    gm.sends("start_fight")

    [person], foe = ann.view["people"], ann.sees("A tall stranger")
    assert (foe["face"], foe["id"]) == (person["face"], person["character"])
    assert gm.view["presets"][0]["tagline"]
    assert gm.view["characters"][foe["id"]]["tagline"] == ""
    with pytest.raises(Refusal, match="has stats already"):
        gm.sends("add_stats", page=vey, preset=preset)


def test_a_foe_who_has_a_persons_name_is_that_person_once_in_sight(gm, ann, odile):
    gm.sends("enter", page=odile)
    gm.sends("add_foes", preset=gm.view["presets"][0]["id"], name="Odile Marsh", hidden=True)
    foe = gm.sees("Odile Marsh")["id"]
    assert [each["character"] for each in ann.view["people"]] == [None]

    gm.sends("reveal", character=foe)
    assert [each["character"] for each in ann.view["people"]] == [foe]


def test_someone_is_improvised_with_a_secret_want_and_quirk(gm, ann):
    for _ in range(8):
        entry = gm.sends("improvise")

    people = ann.view["people"]
    assert len({each["name"].split()[0] for each in people}) == 8
    assert gm.opens(people[0]["id"]).secret.startswith("**Wants** ")
    assert "Wants" not in str(ann.opens(people[0]["id"]))
    gm.undoes(entry)
    assert len(ann.titles) == 7


def test_a_thing_goes_on_the_sheet_and_leads_to_its_page(gm, ann, bo):
    thing = gm.writes("The Bell’s Tongue", kind="thing", other_name="Silver Clapper")

    entry = gm.sends("give_thing", page=thing, character=ann.id)

    assert ann.sheet["equipment"][-1]["name"] == "Silver Clapper"
    assert (ann.view["things"], bo.titles) == ({"Silver Clapper": thing}, [])
    assert bo.story[-1] == "Brand is given Silver Clapper"
    assert [(it["news"], it["about"]) for it in entry["lines"]] == [("gift", [ann.id])]
    gm.edits(thing, "other_name", "")
    assert ann.view["things"] == {"Silver Clapper": thing}


def test_a_thing_needs_a_slot_in_epic_buddies():
    evening = NotebookEvening("buddies")
    gm, wren = evening.gm, evening.plays("Wren")
    for n in range(wren.view["characters"][wren.id]["free_slots"]):
        gm.sends("give_thing", page=gm.writes(f"Stone {n}", kind="thing"), character=wren.id)
    straw = gm.writes("The last straw", kind="thing")

    with pytest.raises(Refusal, match="slots are full"):
        gm.sends("give_thing", page=straw, character=wren.id)
    gm.sends("give_thing", page=straw, character=wren.id, insist=True)

    assert wren.sheet["inventory"][-1]["name"] == "The last straw"


def test_one_tap_leaves_the_last_scenes_foes_behind(evening, gm, ann, odile):
    evening.adds_foes("Wolf", count=2)
    gm.sends("enter", page=odile, travels=True)
    gm.sends("add_stats", page=odile, preset=gm.view["presets"][0]["id"])
    opens_a_scene(gm, "The inn")
    evening.adds_foes("Rat")

    gm.sends(**offered(gm, "lingering")["Leave Wolf 1 and Wolf 2 behind"])

    in_sight = [each["name"] for each in ann.view["characters"].values()]
    assert in_sight == ["Brand", "Odile Marsh", "Rat"]
    assert gm.sees("Wolf 1")["hidden"]
    assert offered(gm, "lingering") == {}


def test_foes_are_not_left_behind_in_the_scene_where_they_appeared(evening, gm):
    wood, inn, mill = (gm.adds("scene", title=title) for title in ("Wood", "Inn", "Mill"))
    for scene, foe in ((wood, "Wolf"), (inn, "Rat")):
        gm.sends("open_scene", scene=scene)
        evening.adds_foes(foe)

    for scene, left in ((mill, "Wolf and Rat"), (wood, "Rat"), (inn, "Wolf")):
        gm.sends("open_scene", scene=scene)
        assert [*offered(gm, "lingering")] == [f"Leave {left} behind"]


def test_a_search_does_not_find_a_sheet_by_the_name_of_its_face(gm, ann):
    ann.sets("face", "monster-12")

    assert [each.name for each in gm.searches("brand").sheets] == ["Brand"]
    assert gm.searches("monster").sheets == []


def test_stats_are_no_news_to_the_table_unless_they_bring_someone_on(gm, ann, odile, vey):
    gm.sends("enter", page=odile)
    heard = ann.story
    for page in (odile, vey):
        gm.sends("add_stats", page=page, preset=gm.view["presets"][0]["id"])

    assert ann.story == [*heard, "A tall stranger enters"]
    assert "Odile Marsh now has stats" in gm.story


def test_a_thing_that_is_renamed_on_the_sheet_still_leads_to_its_page(gm, ann):
    thing = gm.writes("Silver Clapper", kind="thing")
    gm.sends("give_thing", page=thing, character=ann.id)

    ann.does("edit", field=f"equipment.{len(ann.sheet['equipment']) - 1}.name", value="Ding")

    assert ann.view["things"] == {"Ding": thing}
    gm.sends("take_back_page", page=thing)
    assert ann.view["things"] == {}


def test_a_renamed_thing_keeps_its_page_in_the_hand_and_in_a_friends_pack():
    evening = NotebookEvening("buddies")
    gm, wren, pip = evening.gm, evening.plays("Wren"), evening.plays("Pip")
    thing = gm.writes("Old sword", kind="thing")
    gm.sends("share_page", page=thing)
    gm.sends("give_thing", page=thing, character=wren.id)

    wren.does("edit", field=f"inventory.{len(wren.sheet['inventory']) - 1}.name", value="Biter")
    wren.does("equip", item="Biter")
    wren.does("equip")
    wren.does("give_item", item="Biter", to=pip.id)

    assert (wren.view["things"], pip.view["things"]) == ({}, {"Biter": thing})
