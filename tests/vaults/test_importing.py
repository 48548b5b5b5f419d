import unicodedata
import zipfile

import pytest

from inglenook import limits
from inglenook.table.vaults import notes
from tests.archives import packed
from tests.photos import painted
from tests.vaults.bringing import reasons

ODILE = """---
type: NPC
aliases: [The ferrywoman]
---
Her daughter drowned.

> [!readaloud]
> She has rowed [[Places/Lake#Shore|the lake]] for forty years. %% and hates it %%

She pays [Vey](../Captain%20Vey.md).
"""


def test_all_is_secret_but_what_is_marked_for_the_players(desk):
    desk.brings({"Odile.md": ODILE, "Places/Lake.md": "Deep."})
    assert desk.pages(desk.ann) == []

    desk.shares("Odile")
    odile, told = desk.page("Odile"), desk.page("Odile", desk.ann)
    assert (odile["kind"], odile["aliases"]) == ("person", ["The ferrywoman"])
    assert odile["secret"] == "Her daughter drowned.\n\nShe pays [Vey](../Captain%20Vey.md)."
    assert "hates it" in odile["text"]
    assert told["text"].strip() == "She has rowed the lake for forty years."


def test_an_id_does_not_count_the_pages_before_it(desk):
    desk.brings({"A.md": "", "B.md": "", "C.md": ""})
    a, b, c = (int(each["id"].partition("-")[2]) for each in desk.pages())
    assert 3 < a < b < c
    assert c - a > 2


def test_a_handout_is_told_whole_unless_it_has_a_callout(desk):
    letter, bill = "---\nforged: yes\n---\nCome home.", "Forged.\n> [!players]\n> Pay."
    desk.brings({"Handouts/Letter.md": letter, "Handouts/Bill.md": bill})
    parts = {each["title"]: (each["text"], each["secret"]) for each in desk.pages()}
    assert parts == {
        "Letter": ("Come home.", "```yaml\nforged: yes\n```"),
        "Bill": ("Pay.", "Forged."),
    }


def test_the_kind_comes_from_the_type_or_else_the_nearest_folder(desk):
    files = {
        "01 - NPCs/Town/A.md": "",
        "Locations/Magic Items/B.md": "",
        "People/C.md": "---\nType: location\n---",
        "Locations/D.md": "---\ntype: tavern\n---",
        "Behind the Scenes/E.md": "",
    }
    desk.brings(files)
    kinds = [desk.page(title)["kind"] for title in "ABCDE"]
    assert kinds == ["person", "thing", "place", "place", "note"]
    assert desk.page("A")["folder"] == "01 - NPCs/Town"
    assert "type: tavern" in desk.page("D")["secret"]


def test_scenes_come_in_natural_order_and_one_that_is_too_long_is_kept_as_a_note(desk):
    files = {f"Scenes/{name}.md": "> [!readaloud]\n> Fog." for name in ("10 End", "2 Inn", "1 Go")}
    report = desk.brings(files | {"Scenes/Saga.md": "x" * (limits.TEXT + 1)})
    scenes = [each for each in desk.pages() if each["kind"] == "scene"]
    assert [each["title"] for each in scenes] == ["Go", "Inn", "10 End"]
    assert scenes[0]["text"] == "Fog."
    assert "came in as a note" in reasons(report)["Scenes/Saga.md"]


def test_ordinary_oddities_lose_no_text(desk):
    files = {
        "Long.md": ("A bell. " * 47_500).strip(),
        "Empty.md": "",
        "Links.md": "[[Nothing]]\n\n| a |\n|-|\n| [[Long\\|it]] |\n\n![](https://example.org/a.png)",
        "Plugins.md": "```dataview\n> [!players]\nLIST\n```\n<div>Hi</div>\n\n%% hush %%",
        "Callouts.md": "> [!warning]\n> Deep\n> > [!tip]\n> > Row",
        "A/Twin.md": "One",
        "B/Twin.md": "Other",
    }
    assert desk.brings(files)["left_out"] == []
    assert sorted(each["secret"] for each in desk.pages()) == sorted(files.values())


def test_front_matter_that_is_not_yaml_is_kept_and_what_can_be_read_is_used(desk):
    desk.brings(
        {"Vey.md": "---\nmotto: a: [b\naliases: Cap\nborn: {{date}}\ntype: npc\n---\nTall."}
    )
    vey = desk.page("Vey")
    assert (vey["kind"], vey["aliases"]) == ("person", ["Cap"])
    assert vey["secret"] == "```yaml\nmotto: a: [b\nborn: {{date}}\n```\n\nTall."


def test_a_zip_from_a_mac_and_a_note_from_windows_read_like_clean_ones(desk):
    apart = unicodedata.normalize("NFD", "Zoë")
    files = {
        "Bell/.obsidian/app.json": "{}",
        "Bell/.trash/Old.md": "",
        "Bell/.DS_Store": "",
        f"__MACOSX/Bell/._{apart}.md": b"\0\5",
        f"Bell/Town/{apart}.MD": "\ufeff" + ODILE.replace("\n", "\r\n") + "\x08\x1a",
        "Bell/Town/Rxxmy.md": "",
    }
    unflagged = packed(files).replace(b"Rxxmy", "Rémy".encode())
    assert desk.posts("Bell.ZIP", content=unflagged).json()["left_out"] == []
    zoe, remy = desk.page("Zoë"), desk.page("Rémy")
    assert (zoe["folder"], zoe["kind"], remy["folder"]) == ("Town", "person", "Town")
    assert zoe["text"].startswith("She has rowed")


def test_embedded_pictures_come_in_and_a_secret_one_stays_secret(desk):
    note = "![[Map.png|300]] ![[gone.png]] ![[rules.pdf]]\n> [!players]\n> ![](../art/a%20view.png)"
    art = {"art/map.png": painted((200, 0, 0)), "art/a view.png": painted((0, 0, 200))}
    report = desk.brings({"Places/Lake.md": note, **art, "rules.pdf": "%PDF", "spare.png": ""})
    assert report["pictures"] == 2
    assert set(reasons(report)) == {"gone.png", "rules.pdf", "spare.png"}

    desk.shares("Lake")
    images = desk.page("Lake")["pictures"]
    statuses = [
        desk.gets(f"pictures/{images[name]}", desk.ann).status_code
        for name in ("Map.png", "../art/a view.png")
    ]
    assert statuses == [404, 200]

    desk.brings({"Places/Lake.md": f"Deep. {note}"})
    assert desk.page("Lake")["pictures"] == images


def test_a_bad_file_is_named_and_the_rest_come_in(desk):
    bad = {"Old.md": "Zoë".encode("cp1252"), "Huge.md": "x" * (limits.PAGE + 1), "a.png": "no"}
    report = desk.brings(bad | {"Good.md": "![[a.png]]"})
    assert (report["added"], set(reasons(report))) == (1, set(bad))
    assert "UTF-8" in reasons(report)["Old.md"]
    assert "500,000" in reasons(report)["Huge.md"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("", b"Fog", "?name="),
        ("Old.md", b"\xff", "“Old.md”: This file is not UTF-8"),
        ("Notes.docx", b"PK", "“Notes.docx”: Only Markdown"),
        ("Cut.zip", packed({"A.md": "Fog"})[:-9], "“Cut.zip” is not a zip, or is cut off"),
        ("Odd.zip", packed({"A.md": "Fog"}, zipfile.ZIP_BZIP2), "Make an ordinary zip"),
    ],
    ids=["nameless", "encoding", "kind", "cut", "method"],
)
def test_with_nothing_to_bring_the_cause_is_named(desk, name, content, cause):
    answer = desk.posts(name, content=content)
    assert answer.is_client_error
    assert cause in answer.json()["message"]


@pytest.mark.parametrize(
    ("limit", "cause"),
    [("VAULT", "unpacked"), ("NOTEBOOK", "MB of text"), ("VAULT_FILES", "files can be brought")],
)
def test_a_zip_past_a_limit_is_refused_before_a_note_is_read(desk, monkeypatch, limit, cause):
    monkeypatch.setattr(limits, limit, 2 if limit == "VAULT_FILES" else limits.MB)
    monkeypatch.delattr(notes, "read")
    answer = desk.posts("Big.zip", content=packed({f"{n}.md": "a" * 400_000 for n in range(3)}))
    assert cause in answer.json()["message"]


def test_a_picked_folder_is_one_import_and_one_step_to_undo(desk):
    picked = {"Bell/.obsidian/a": "", 'Bell/NPCs/Zoë "Z".md': "Tall.", "Bell/Scenes/Inn.md": ""}
    report = desk.posts(files=[("file", each) for each in picked.items()]).json()
    assert report["text"] == "2 new pages came in."
    assert desk.page('Zoë "Z"')["folder"] == "NPCs"

    desk.gm.undoes(report)
    assert desk.pages() == []


def test_bringing_again_updates_but_keeps_what_was_written_at_the_table(desk):
    desk.brings({"A.md": "One", "B.md": "One", "C.md": "One"})
    desk.edits("B", "secret", "Written in play")

    report = desk.brings({"A.md": "Two", "B.md": "Two", "C.md": "One"})
    assert [report[each] for each in ("added", "updated", "unchanged")] == [0, 1, 1]
    assert "edited at the table" in reasons(report)["B.md"]
    assert [each["secret"] for each in desk.pages()] == ["Two", "Written in play", "One"]

    desk.posts("B.md", content="Two", overwrite=True)
    assert desk.page("B")["secret"] == "Two"


def test_only_the_gm_brings_notes_and_can_watch_them_come(desk, monkeypatch):
    assert desk.posts("A.md", desk.ann, content="Fog").status_code == 403
    assert desk.gets("notebook-import", desk.ann).status_code == 403
    seen, read = [], notes.read

    def watched(file):
        seen.append(desk.gets("notebook-import").json()["text"])
        return read(file)

    monkeypatch.setattr(notes, "read", watched)
    desk.brings({"A.md": "", "B.md": ""})
    assert seen == ["Reading notes: 0 of 2", "Reading notes: 1 of 2"]
    assert desk.gets("notebook-import").json()["step"] == "idle"
