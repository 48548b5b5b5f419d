from random import Random

import pytest

import inglenook
from tests.photos import painted
from tests.vaults.bringing import Desk, reasons

TITLES = ["Vey", "vey", "A/B: C?", "..", ".hidden", "NUL", "Zoë", "鐘 🔔", "007", "x.md", "é" * 200]
FOLDERS = ["", "", "NPCs", "Scenes", "Handouts/Old", ".obsidian", "a:b/..", "__MACOSX"]
KINDS = ["person", "place", "thing", "handout", "note"]
LINES = [
    *("", "", "Fog.", "    indented", "\ttabbed  ", "---", "type: npc", "# Head", "- [ ] Row"),
    *("> [!players]", "> [!readaloud] Hark", "> quoted", "> [!gm]", ">"),
    *("```", "%%", "%% hush %%", "<!--"),
    *("[[Vey|him]]", "![[gone.png]]", "| d6 | a |", "|-|-|", "I <3 you & <b>", "Zoë"),
]
FIELDS = ("title", "kind", "folder", "text", "secret", "aliases", "other_name", "pictures")


def contents(desk):
    pages = [[each.get(field) for field in FIELDS] for each in desk.pages()]
    return sorted(map(repr, pages)), [each for each in pages if each[1] == "scene"]


def write_at_random(desk, random):
    def text():
        return "\n".join(random.choices(LINES, k=random.randrange(7)))

    for _ in range(25):
        desk.gm.sends(
            "add_page",
            title=random.choice(TITLES),
            kind=random.choice(KINDS),
            folder=random.choice(FOLDERS),
            other_name=random.choice(["", *TITLES]),
            aliases=random.sample(["no", "Cap, the", "1.0", "[x]", "---"], random.randrange(3)),
            text=text(),
            secret=text(),
        )
    for _ in range(5):
        scene = desk.gm.adds("scene", title=random.choice(TITLES))
        for field in ("read_aloud", "notes"):
            desk.gm.sends("edit_scene", scene=scene, field=field, value=text())


@pytest.mark.parametrize("seed", range(2))
def test_out_and_back_in_changes_nothing(desk, seed):
    write_at_random(desk, Random(seed))
    before, saved = contents(desk), desk.saves()

    report = desk.brings(saved)
    assert (report["added"], report["updated"], report["kept"]) == (0, 0, 0)
    assert set(reasons(report)) <= {"gone.png"}
    assert (contents(desk), desk.saves()) == (before, saved)

    new = Desk()
    new.brings(saved)
    assert contents(new) == before
    assert new.brings(saved)["added"] == 0


def test_pictures_come_back_as_they_were_even_if_two_have_one_name(desk):
    notes = {
        "A/One.md": "![[map.png]]",
        "B/Two.md": "![[map.png]]",
        "Scenes/S.md": "![[A/map.png]]",
    }
    desk.brings(notes | {"A/map.png": painted((200, 0, 0)), "B/map.png": painted((0, 200, 0))})
    assert desk.page("One")["pictures"] != desk.page("Two")["pictures"]

    new = Desk()
    assert new.brings(desk.saves())["left_out"] == []
    assert contents(new) == contents(desk)
    assert desk.brings(desk.saves())["updated"] == 0


def test_an_export_that_was_edited_updates_only_pages_that_the_table_has_left_alone(desk):
    for title in "AB":
        desk.gm.sends("add_page", title=title, secret="Fog.")
    edited = {path: it.replace(b"Fog.", b"Rain.") for path, it in desk.saves().items()}
    desk.edits("B", "secret", "Snow.")

    assert list(reasons(desk.brings(edited))) == ["B.md"]
    assert [each["secret"] for each in desk.pages()] == ["Rain.", "Snow."]


def test_the_original_files_still_update_after_an_export_came_back(desk):
    desk.brings({"What?.md": "Fog."})
    desk.brings(desk.saves())
    assert desk.brings({"What?.md": "Rain."})["updated"] == 1


def test_the_partys_pages_and_the_standing_ones_are_not_doubled_or_overwritten(desk):
    desk.gm.sends("write_notes", text="The dog did it.")
    desk.ann.sends("write_notes", text="Buy rope.", party=True)
    desk.ann.sends("add_page", title="Suspects", text="Vey", party=True)
    saved = desk.saves()
    assert desk.brings(saved)["text"] == "3 pages are unchanged."
    assert Desk().brings(saved)["added"] == 3

    desk.ann.sends("write_notes", text="Buy more rope.", party=True)
    assert list(reasons(desk.brings(saved))) == ["The party’s notes.md"]
    assert desk.ann.view["notes"]["party"] == "Buy more rope."


def test_a_player_saves_only_what_they_know(desk):
    desk.gm.sends("add_page", title="Secret lair")
    desk.gm.sends(
        "add_page",
        title="Secret Vey",
        other_name="A stranger",
        folder="Secret traitors",
        aliases=["Secret spy"],
        text="He lives [[Secret lair|nearby]].%% secret %%",
        secret="A secret.",
    )
    desk.shares("Secret Vey")
    desk.ann.sends("write_notes", text="Buy rope.")

    saved = desk.saves(desk.ann)
    assert saved["A stranger.md"] == b"---\ntype: note\n---\nHe lives nearby.\n"
    assert "Buy rope." in repr(saved)
    assert "secret" not in repr(saved).lower()
    assert "Buy rope." not in repr(desk.saves())


def test_the_library_brings_a_folder_and_saves_a_zip(tmp_path):
    (tmp_path / "Bell/.obsidian").mkdir(parents=True)
    (tmp_path / "Bell/Vey.md").write_text("Tall.")
    one, other = inglenook.Table("epos").gm, inglenook.Table("buddies").gm

    assert one.bring_notes(tmp_path / "Bell")["added"] == 1
    assert one.bring_notes(tmp_path / "Bell/Vey.md")["unchanged"] == 1
    one.save_notes(tmp_path / "notes.zip")
    assert other.bring_notes(tmp_path / "notes.zip")["added"] == 1


def test_scenes_that_were_moved_come_back_in_their_running_order(desk):
    desk.brings({"Scenes/A.md": "", "Scenes/B.md": ""})
    desk.gm.sends("move_scene", scene=desk.page("A")["id"], before=None)

    (other := Desk()).brings(desk.saves())
    assert [each["title"] for each in other.gm.view["stage"]["scenes"].values()] == ["B", "A"]


def test_chapters_backdrops_and_faces_reach_a_new_table(desk):
    desk.brings({"Scenes/A.md": "", "People/Odile.md": "", "People/Vey.md": ""})
    desk.edits("Vey", "face", "rogue-7")
    for field, value in {"chapter": "1: Out", "backdrop": "cave"}.items():
        desk.gm.sends("edit_scene", scene=desk.page("A")["id"], field=field, value=value)

    (other := Desk()).brings(desk.saves())

    [scene] = other.gm.view["stage"]["scenes"].values()
    assert (scene["chapter"], scene["backdrop"]) == ("1: Out", "cave")
    assert other.page("Vey")["face"] == "rogue-7"
    assert other.page("Odile")["face"] == desk.page("Odile")["face"]
