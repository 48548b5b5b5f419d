import io
from dataclasses import replace

import pytest

from inglenook.engine.refusals import Objection, Refusal
from inglenook.table import pictures
from inglenook.table.archives import exporting
from inglenook.table.notebook import reading
from inglenook.table.snapshots import Snapshots
from tests import archives
from tests.notebook.writing import Writer
from tests.photos import painted
from tests.playing import new_campaigns

pytestmark = pytest.mark.usefixtures("on_each_database")

LONG = "\n".join(f"Line {n} of the lore." for n in range(5000))


def restored(archive):
    gm = archives.imported(new_campaigns(), archive)
    return Writer((gm.table, gm.seat, gm.token))


def test_texts_stay_out_of_the_state_and_an_edit_costs_its_difference(evening, gm):
    lore = gm.writes("Lore", secret=LONG)
    gm.edits(lore, "secret", edited := LONG.replace("Line 70 ", "Verse 70 "), was=LONG)
    stored = archives.rows(evening.campaigns.database)
    gm.undoes(gm.sends("remove_page", page=lore))

    assert len(str(stored["entries"][-2:])) < 2000
    assert "of the lore" not in str(stored["parts"])
    assert gm.opens(lore).secret == edited


def test_two_servers_write_in_one_page(evening, gm):
    there = Writer(replace(evening.campaigns, snapshots=Snapshots()).member(gm.token))
    assert there.titles == []
    lore = gm.writes("Lore", text="One")
    there.edits(lore, "text", "One\nTwo", was="One")
    gm.edits(lore, "text", "Zero\nOne", was="One")

    assert (there.titles, there.opens(lore).text) == (["Lore"], "Zero\nOne\nTwo")


def test_a_private_page_is_in_no_other_row_nor_in_a_gms_archive(evening, gm, ann, bo):
    diary = ann.writes("Turnips", text="- [ ] Steal turnips")
    ann.edits(diary, "title", "More turnips")
    ann.sends("tick_box", page=diary, box=0, was="Steal turnips")
    stored = archives.rows(evening.campaigns.database)
    exporting.write(evening.table, file := io.BytesIO(), only_notes_of="gm")

    assert "urnips" in str(stored.pop("pages"))
    assert "urnips" not in str([stored, archives.unpacked(file.getvalue())])
    assert (gm.finds("turnips"), bo.titles, ann.finds("steal")) == ([], [], ["More turnips"])
    archives.assert_a_round_trip_changes_nothing(evening)
    with pytest.raises(Objection, match="cannot be brought back"):
        ann.sends("remove_page", page=diary)
    ann.sends("remove_page", page=diary, insist=True)
    assert "urnips" not in str(archives.rows(evening.campaigns.database))


def test_pages_that_change_while_an_archive_is_written_are_saved_as_they_end(gm, ann, monkeypatch):
    edited, removed, diary = gm.writes("Edited"), gm.writes("Removed"), ann.writes("Diary")
    campaign = exporting._campaign

    def after_more_play(*given):
        gm.edits(edited, "text", "Later")
        gm.sends("remove_page", page=removed)
        ann.sends("remove_page", page=diary, insist=True)
        gm.writes("New", text="Latest")
        return campaign(*given)

    monkeypatch.setattr(exporting, "_campaign", after_more_play)
    copy = restored(archives.exported(gm.table))

    assert [each.text for each in copy.reader.everything()] == ["Later", "Latest"]
    assert len(archives.rows(copy.table.database)["pages"]) == 2


def test_an_archive_that_lacks_a_pages_text_is_refused(gm):
    gm.writes("Lore", text="Old")
    members = archives.unpacked(archives.exported(gm.table))

    with pytest.raises(Refusal, match="text of a page is missing"):
        restored(archives.packed(members | {"pages.jsonl": b""}))


def test_one_search_finds_what_the_seat_may_read(evening, gm, ann, monkeypatch):
    monkeypatch.setattr(reading, "STRETCH", 2)
    monkeypatch.setattr(reading, "FEW", 2)
    for n in range(10):
        gm.writes(f"Filler {n}")
    gm.shares(gm.writes("Town", text="ŁÓDŹ is 100% wet. %% Hush %%", secret="Lodz will burn."))
    gm.writes("Łódź fair")
    gm.sends("add_scene", title="To Lodz")
    evening.adds_foes("Lodz wolf", hidden=True)
    ann.sets("tagline", "Born in Łódź")
    ann.sends("say", text="Home to Łódź!")
    found = ann.searches("lodz")

    assert gm.finds("lodz") == ["Łódź fair", "To Lodz", "Town"]
    assert [(each.title, each.excerpt) for each in found.pages] == [("Town", "ŁÓDŹ is 100% wet.")]
    assert [each.name for each in found.sheets] == ["Brand"]
    assert found.story[-1].lines[0].text == "Home to Łódź!"
    assert [each.in_secret for each in gm.searches("burn").pages] == [True]
    assert (ann.finds("burn"), ann.finds("hush"), ann.finds("1_0")) == ([], [], [])


def test_files_come_in_again_without_doubling_or_overwriting_and_are_one_step_to_undo(gm):
    files = [{"title": each, "secret": "First"} for each in ("Bell", "Inn", "Lake")]
    scene = {"title": "The ferry", "kind": "scene", "text": "Fog."}
    assert gm.brings(*files, scene)[1:] == (4, 0, 0, [])
    gm.edits(gm.id_of("Inn"), "secret", "At the table")
    gm.edits(gm.id_of("Lake"), "secret", "At the table")
    gm.shares(gm.id_of("Bell"))
    before = list(gm.reader.everything())

    bell, inn, lake = files
    again = gm.brings(bell | {"secret": "2"}, inn | {"secret": "2"}, lake, scene, {"title": "New"})
    assert again[1:] == (1, 1, 2, ["Inn.md"])
    secrets = [each.secret for each in gm.reader.everything()]
    assert secrets == ["2", "At the table", "At the table", "", ""]
    assert gm.opens(gm.id_of("Bell")).known_to == ["all"]
    gm.undoes(again.entry)
    assert list(gm.reader.everything()) == before


def test_a_player_can_fetch_a_pages_told_pictures_just_while_they_know_it(gm, ann):
    vey = gm.writes("Vey", text="![[vey.png|300]]", secret="![[corpse.png]]")
    own, told, secret = (
        pictures.add(gm.table, gm.seat, io.BytesIO(painted(colour)), page=vey, name=name)["image"]
        for colour, name in [("red", ""), ("blue", "vey.png"), ("green", "corpse.png")]
    )

    def fetched_by(person):
        return [it for it in (own, told, secret) if pictures.load(person.table, person.seat, it)]

    assert (fetched_by(gm), fetched_by(ann)) == ([own, told, secret], [])
    gm.shares(vey)
    assert fetched_by(ann) == [own, told]
    assert ann.opens(vey).text == f"![[{told}.webp|300]]"
    assert ann.opens(vey).pictures == {f"{told}.webp": told}
    gm.sends("take_back_page", page=vey)
    assert fetched_by(ann) == []
