import pytest

from tests.vaults.bringing import Desk


def running_order(desk):
    scenes = desk.gm.view["stage"]["scenes"]
    ids = [each["id"] for each in desk.pages() if each["kind"] == "scene"]
    return [(scenes[id]["chapter"], scenes[id]["title"]) for id in ids]


@pytest.mark.parametrize(
    ("names", "titles"),
    [
        ("01 Mill|02b Ford|10 End", "Mill|Ford|End"),
        ("1 Mill|2 Ford|40 Thieves", "Mill|Ford|40 Thieves"),
        ("1. Mill|5 - Ford|7_Inn|9) End", "Mill|Ford|Inn|End"),
        ("01-Mill|02 3 Wishes|03 1066", "Mill|3 Wishes|1066"),
        ("1.1 Mill|1.2 Ford|2.1 End", "Mill|Ford|End"),
        ("01 Mill|02 Ford|3 Wishes", "Mill|Ford|3 Wishes"),
        ("3 Wishes|7-Headed Dog|12|1066|1067 - War", "3 Wishes|7-Headed Dog|12|1066|1067 - War"),
    ],
)
def test_a_number_that_only_gives_the_order_leaves_the_title(desk, names, titles):
    desk.brings({f"Scenes/{name}.md": "" for name in reversed(names.split("|"))})
    assert running_order(desk) == [("", title) for title in titles.split("|")]


@pytest.mark.parametrize(
    ("folders", "chapters"),
    [
        ("Bell/Scenes/01 Out|Bell/Scenes/02 Back/Night", "Out|Back / Night"),
        ("Bell/Scenes|Bell/Scenes/The Lost Treasure", "|The Lost Treasure"),
        ("Bell/Act 1/Scenes|Bell/Act 2/Scenes", "Act 1|Act 2"),
        ("Bell/Scenes/Act 1", "Act 1"),
    ],
)
def test_folders_of_scenes_are_chapters(desk, folders, chapters):
    files = {f"{folder}/Inn.md": "" for folder in folders.split("|")}
    desk.brings(files | {"Bell/Scenes/NPCs/Vey.md": ""})
    assert sorted(running_order(desk)) == sorted((each, "Inn") for each in chapters.split("|"))
    assert desk.page("Vey")["kind"] == "person"


def test_links_by_a_files_name_lead_to_its_scene_here_and_at_a_new_table(desk):
    links = "[[01 Mill]] [[Scenes/Act 1/01 Mill|there]] [[Mill]]"
    desk.brings({"Scenes/Act 1/01 Mill.md": "", "Places/Mill.md": "", "Plot.md": links})
    saved = desk.saves()
    assert "Scenes/Act 1/01 Mill.md" in saved
    assert desk.brings(saved)["text"] == "3 pages are unchanged."
    (other := Desk()).brings(saved)

    for table in (desk, other):
        place, plot, scene = table.pages()
        assert running_order(table) == [("Act 1", "Mill")]
        assert [*plot["links"].values()] == [scene["id"], scene["id"], place["id"]]
        assert [each["title"] for each in scene["mentioned_in"]] == ["Plot"]
        suggested = table.gets("suggestions?q=mill").json()["pages"]
        assert [each["link"] for each in suggested] == ["[[Mill]]", "[[01 Mill]]"]


def test_a_scene_that_comes_later_takes_its_place_and_no_others(desk):
    desk.brings({"Scenes/A/1 Inn.md": "", "Scenes/A/2 End.md": ""})
    assert desk.brings({"Scenes/A/2 End.md": ""})["unchanged"] == 1
    names = ("1 Inn", "2 Ford", "3 Mill", "4 End")
    desk.brings({f"Scenes/A/{name}.md": "" for name in names} | {"Plot.md": "[[4 End]]"})
    assert desk.page("Plot")["links"] == {"4 End": desk.page("End")["id"]}
    desk.brings({"Scenes/B/01 Inn.md": "Another"})

    in_a = [("A", title) for title in ("Inn", "Ford", "Mill", "End")]
    assert running_order(desk) == [*in_a, ("B", "Inn")]


def test_a_scene_takes_a_backdrop_from_its_file_and_is_offered_to_be_opened(desk):
    def brings(backdrop):
        desk.brings({"Scenes/Mill.md": f"---\ntags: [a]\nBackdrop: {backdrop}\n---\nRats."})
        (scene,) = desk.gm.view["stage"]["scenes"].values()
        return scene["backdrop"], scene["notes"].removeprefix("Rats.\n\n```yaml\ntags: [a]\n")

    assert brings("foggy") == ("", "Backdrop: foggy\n```")
    assert brings("Mill") == brings("cave") == ("mill", "```")
    desk.evening.plays("Mara")
    assert "Next scene: Mill" in desk.client.page(desk.gm)
