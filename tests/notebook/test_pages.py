import pytest

from inglenook import Table, limits
from inglenook.engine.notebook.notebook import NoSuchPage
from inglenook.engine.refusals import NotYours, Objection, Refusal


def test_a_page_is_known_to_nobody_until_it_is_shared_and_can_be_taken_back(gm, ann, bo):
    story = gm.story
    letter = gm.writes("A letter", kind="Handout", text="Come home.", secret="It is forged.")
    assert (gm.story, gm.titles, ann.titles) == (story, ["A letter"], [])

    [line] = gm.shares(letter, ann)["lines"]
    assert (line["news"], line["topic"], line["about"]) == ("handout", letter, [ann.id])
    assert ann.story[-1] == "The GM hands over “A letter” (for Brand’s player)"
    assert ann.opens(letter).text == "Come home."
    assert "forged" not in str(ann.opens(letter).plain())
    assert (bo.titles, bo.story) == ([], story)

    gm.shares(letter)
    gm.sends("take_back_page", page=letter, to=[ann.seat.id])
    assert (ann.titles, bo.titles) == ([], ["A letter"])
    with pytest.raises(NoSuchPage):
        ann.opens(letter)
    gm.undoes(gm.sends("take_back_page", page=letter))
    assert bo.titles == ["A letter"]


def test_sharing_with_nobody_in_particular_is_not_sharing_with_all(gm, ann):
    with pytest.raises(Refusal, match="at least one player"):
        gm.sends("share_page", page=gm.writes("The truth"), to=[])


def test_a_player_changes_none_of_the_gms_pages_and_cannot_tell_which_exist(gm, ann):
    known, unknown = gm.writes("Known"), gm.writes("Unknown")
    gm.shares(known)

    with pytest.raises(NotYours):
        ann.edits(known, "text", "Mine")
    for page in (unknown, "999-1"):
        with pytest.raises(NoSuchPage, match="not in the notebook"):
            ann.sends("remove_page", page=page)


def test_two_people_who_write_in_one_page_lose_nothing(gm, ann, bo):
    clues = ann.writes("Clues", party=True, text="A bell\nA boat")
    ann.edits(clues, "text", "A bell\r\nA boat\r\nA boot", was="A bell\r\nA boat")
    bo.edits(clues, "text", "A cracked bell\nA boat", was="A bell\nA boat")
    ann.edits(clues, "title", "Leads", was="Clues")

    assert gm.opens(clues).text == "A cracked bell\nA boat\nA boot"
    with pytest.raises(Objection, match="changed this to “Leads”"):
        bo.edits(clues, "title", "Hints", was="Clues")
    with pytest.raises(Refusal, match="no secret part"):
        gm.edits(clues, "secret", "Red herrings")
    with pytest.raises(NotYours):
        bo.sends("remove_page", page=clues)


def test_writing_can_be_undone_by_its_writer_unless_others_have_written_since(gm, ann, bo):
    story, made = gm.story, ann.sends("add_page", title="Clues", party=True)
    edit = bo.edits(clues := ann.id_of("Clues"), "text", "A boot")

    with pytest.raises(Refusal, match="not in the story"):
        ann.undoes(edit)
    with pytest.raises(Refusal, match="changed since"):
        ann.undoes(made)
    bo.undoes(edit)
    assert gm.opens(clues).text == ""
    ann.undoes(made)
    assert (gm.titles, gm.story) == ([], story)


def test_the_notes_are_standing_pages(gm, ann):
    ann.sends("write_notes", text="Trust nobody")
    ann.sends("write_notes", text="- [ ] Pay the ferry", party=True)
    gm.sends("tick_box", page="party", box=0)
    ann.edits("notes", "text", "Trust Ysa")

    assert ann.titles == ["The party’s notes", "Your own notes"]
    assert ann.view["notes"] == {"party": "- [x] Pay the ferry", "private": "Trust Ysa"}
    assert (gm.opens("notes").text, ann.finds("ysa")) == ("", ["Your own notes"])
    with pytest.raises(Refusal, match="Only the text"):
        gm.sends("remove_page", page="party")


def test_pages_are_listed_by_folder_and_kind_a_few_at_a_time(gm, ann):
    for title in ("Odile", "bram", "Émile"):
        gm.writes(title, kind="person", folder=" Lake / Folk/")
    gm.edits(lake := gm.writes("Orrow", kind="place"), "folder", "Lake")
    gm.shares(lake)

    first = gm.reader.contents(kind="person", limit=2)
    assert ([each.title for each in first.pages], first.following) == (["bram", "Émile"], 2)
    assert (first.total, first.kinds) == (3, {"person": 3, "place": 1})
    assert gm.reader.contents(folder="").folders == ["Lake"]
    assert gm.reader.contents(folder="Lake").folders == ["Lake/Folk"]
    assert (ann.reader.contents().kinds, ann.reader.contents().folders) == ({"place": 1}, [])


def test_a_secret_paragraph_is_told_with_a_tap(gm, ann, bo):
    odile = gm.writes("Odile", text="She rows.", secret="She pays [[Vey|a man]].\n\nShe weeps.")
    gm.shares(odile, ann)
    with pytest.raises(Refusal, match="just been changed"):
        gm.sends("tell_paragraph", page=odile, paragraph=1, was="She pays [[Vey|a man]].")
    told = gm.sends("tell_paragraph", page=odile, paragraph=0)

    assert ann.opens(odile).text == "She rows.\n\nShe pays a man."
    assert ann.story[-1] == "The GM tells more of “Odile” (She pays a man.)"
    assert gm.opens(odile).secret == "She weeps."
    assert "Odile" not in str(bo.story)
    gm.undoes(told)
    assert ann.opens(odile).text == "She rows."


def test_a_paragraph_is_not_told_into_an_unfinished_comment(gm):
    odile = gm.writes("Odile", text="She rows. %% ask Bo", secret="She weeps.")
    with pytest.raises(Refusal, match="unfinished comment"):
        gm.sends("tell_paragraph", page=odile, paragraph=0)

    assert gm.opens(odile).secret == "She weeps."


def test_a_table_rolls_openly_or_in_secret_without_naming_a_secret_page(gm, ann):
    table = "| d6 | Omen |\n|-|-|\n| 1–5 | Fog |\n| 6 | [[The Drowned\\|A hand]] |"
    omens = gm.writes("Vey’s omens", secret=table)
    gm.sends("roll_on_page", page=omens, part="secret", faces=[6])
    gm.sends("roll_on_page", page=omens, part="secret", faces=[2], audience="gm")

    assert ann.story[-1] == "The GM rolls 1d6: 6 (threw 6; A hand)"
    assert gm.story[-1] == "The GM rolls 1d6 on “Vey’s omens”: 2 (threw 2; Fog)"
    gm.shares(omens)
    with pytest.raises(Refusal, match="no such table"):
        ann.sends("roll_on_page", page=omens, part="secret")


def test_a_scenes_texts_have_links_boxes_and_lists_too(gm, ann):
    gm.shares(lake := gm.writes("Lake Orrow"))
    scene = gm.adds("scene", title="The ferry")
    aloud = "Fog lies on [[Lake Orrow]]. [[Captain Vey|A man]] waits.%% He is armed. %%"
    gm.sends("edit_scene", scene=scene, field="read_aloud", value=aloud)
    gm.edits(scene, "secret", "- [ ] Ask who pays\n\nWeather:\n\n1. Rain\n2. Hail")
    gm.sends("tick_box", page=scene, part="secret", box=0, was="Ask who pays")
    gm.sends("open_scene", scene=scene)

    assert ann.story[-1] == "Fog lies on Lake Orrow. A man waits."
    assert ann.view["scene"]["read_aloud"] == "Fog lies on [[Lake Orrow]]. A man waits."
    assert ann.view["scene"]["links"] == {"Lake Orrow": lake}
    assert gm.opens(scene).secret.startswith("- [x] Ask")
    assert [each.kind for each in gm.opens(lake).mentioned_in] == ["scene"]
    assert ann.opens(lake).mentioned_in == []
    gm.sends("roll_on_page", page=scene, part="secret", faces=[2])
    assert ann.story[-1].endswith("Hail)")


def test_a_notebook_has_limits(gm, ann, monkeypatch):
    monkeypatch.setattr(limits, "PAGES", 1)
    monkeypatch.setattr(limits, "OWN_PAGES", 1)
    monkeypatch.setattr(limits, "NOTEBOOK", limits.MB)
    with pytest.raises(Refusal, match="500,000 characters"):
        gm.writes("Too long", text="a" * 300_000, secret="b" * 300_000)
    with pytest.raises(Refusal, match="1 MB of text"):
        gm.writes("Too heavy", text="語" * 400_000)
    with pytest.raises(Refusal, match="20,000 characters"):
        ann.writes("Diary", text="a" * 20_001)
    for person in (gm, ann):
        person.writes("One")
        with pytest.raises(Refusal, match="at most 1 pages"):
            person.writes("Two")


def test_a_program_reads_the_notebook_as_a_seat_does():
    table = Table("epos")
    ann = table.join("Ann")
    table.gm.send("add_page", title="Odile", kind="person", text="She rows.", secret="She lies.")
    table.gm.send("share_page", page=(id := table.gm.page("odile")["id"]))

    assert ann.notebook("rows") == [{"id": id, "title": "Odile", "kind": "person"}]
    assert (ann.page(id)["text"], ann.search("lies")["pages"]) == ("She rows.", [])
