"""What comes in a game's box is read in each language, and what people type stays as typed."""

import tomllib

import pytest

from inglenook import markdown
from inglenook.engine.refusals import Refusal
from inglenook.games import GAMES
from inglenook.languages import GERMAN
from inglenook.messages import reading_in
from inglenook.table import travel
from inglenook.table.notebook import searching
from inglenook.table.notebook.reading import Reader
from tests.playing import Evening
from tests.promises.made_up_language import MADE_UP, english_of, respelled
from tests.web.visiting import bearing, visit


def test_a_name_that_someone_chose_stays_even_if_the_box_has_it_too():
    evening = Evening("epos")
    brand = evening.plays("Brand")
    evening.adds_foes("", preset="Guard", count=2)
    evening.house_rule("armour", 1, key="Light")
    page = evening.gm.adds("page", title="Guard", kind="person")
    evening.gm.sends("enter", page=page)
    brand.sends("say", text="Guard")
    brand.does("edit", field="name", value="Guard")

    with reading_in(GERMAN):
        view, story = brand.view, brand.story
        assert str(evening.table.snapshot(brand.seat).state.rules.label_of("armour", "Light")) == (
            "Light"
        )
    assert [each["name"] for each in view["characters"].values()] == ["Guard", "Wache 1", "Wache 2"]
    assert [each["name"] for each in view["people"]] == ["Guard"]
    assert [line for line in story if "Wache" in line] == [
        next(line for line in story if "Wache 1 und Wache 2" in line)
    ]


def test_a_typed_name_stays_when_its_preset_is_dropped_or_it_is_brought_on_twice():
    evening = Evening("epos")
    gm, guard = evening.gm, evening.gm.view["presets"][0]["id"]
    scene = gm.adds("scene", title="Gate")
    foes = f"{gm.sends('prepare_foes', scene=scene, preset=guard, name='Guard')['seq']}-1"
    gm.sends("bring_foes", scene=scene, foes=foes)
    [foe] = gm.view["characters"]
    gm.sends("keep_preset", character=foe)
    gm.sends("remove", character=foe, insist=True)
    gm.sends(
        "forget_preset", preset=next(it["id"] for it in gm.view["presets"] if it["name"] == "Guard")
    )

    with reading_in(GERMAN):
        with pytest.raises(Refusal, match="Guard"):
            gm.sends("bring_foes", scene=scene, foes=foes)
        assert "Guard" in gm.story[-1]


def test_titles_and_lines_that_the_gm_types_stay_beside_the_adventures_own():
    evening = Evening("buddies")
    gm, pip, typed = evening.gm, evening.plays("Pip"), "The kitchen"
    gm.sends("load_adventure")
    boxed = next(each.id for each in pages_of(gm) if each.title == typed)
    scene, thing = gm.adds("scene", title=typed), gm.adds("page", title="Mine", kind="thing")
    gm.sends("edit_scene", scene=scene, field="read_aloud", value=typed)
    gm.sends("edit_page", page=thing, field="title", value=typed)
    gm.sends("edit_page", page=thing, field="text", value=f"| d2 | |\n|-|-|\n| 1-2 | **{typed}** |")
    gm.sends("undo", entry=gm.sends("open_scene", scene=scene)["seq"])
    gm.sends("open_scene", scene=scene)
    gm.sends("give_thing", page=thing, character=pip.id)
    gm.sends("roll_on_page", page=thing)
    gm.sends("tick_clock", clock=gm.adds("clock", name=typed))
    gm.sends("rename", name=typed)

    with reading_in(GERMAN):
        assert "Küche" not in str([pip.view, pip.story, pages_of(pip)])
        assert sum(typed in line for line in pip.story) >= 7
        gm.sends("share_page", page=boxed)
        assert "Die Küche" in pip.story[-1]
        assert {"Die Küche", typed} <= {each.title for each in pages_of(pip)}


def test_the_adventure_is_still_translated_when_it_comes_back_from_a_file():
    gm, _ann = with_adventure("buddies")
    file = tomllib.loads(travel.adventure_file(gm.table, gm.seat))
    file["scenes"].append({"title": "The kitchen", "read_aloud": "Pots everywhere."})
    (other := Evening("buddies").gm).sends("load_adventure", adventure=file)

    with reading_in(GERMAN):
        titles = [sorted(page.title for page in pages_of(each)) for each in (gm, other)]
    assert titles[1] == sorted([*titles[0], "The kitchen"])


def test_a_boxed_sheet_is_translated_until_it_is_edited_and_its_file_stays_english():
    evening = Evening("buddies")
    pip, client = evening.plays("Pip"), visit(evening, language=MADE_UP)
    english = pip.sheet

    with reading_in(MADE_UP):
        read = pip.sheet
        pip.does("edit", field="appearance", value="Grün", was=read["appearance"])
        pip.does("drop_item", item=read["inventory"][0]["name"])
        assert pip.sheet["appearance"] == "Grün"
        assert not english_of(pip.story[-1])
    saved = client.get(
        f"/api/tables/{evening.table.id}/characters/{pip.id}", headers=bearing(pip.token)
    )

    assert (read["backstory"], read["talents"]) == (
        respelled(english["backstory"]),
        english["talents"],
    )
    assert pip.sheet == english | {"appearance": "Grün", "inventory": english["inventory"][1:]}
    assert tomllib.loads(saved.text)["backstory"] == english["backstory"]


def with_adventure(key):
    evening = Evening(key)
    evening.gm.sends("load_adventure")
    return evening.gm, evening.joins(respelled("Ann"))


def pages_of(person):
    return [*Reader(person.table, person.seat).everything()]


@pytest.mark.parametrize("key", GAMES)
def test_the_whole_adventure_is_read_in_another_language_and_can_be_played_in_it(key):
    gm, ann = with_adventure(key)
    english, file = pages_of(gm), travel.adventure_file(gm.table, gm.seat)

    with reading_in(MADE_UP):
        assert travel.adventure_file(gm.table, gm.seat) == file
        read = {each.id: each for each in pages_of(gm)}
        for page in english:
            assert {*read[page.id].links.values()} == {*page.links.values()}
            plays_from(gm, read[page.id])
        for page in (*pages_of(gm), *pages_of(ann)):
            shown = markdown.plain(f"{page.title}\n\n{page.text}\n\n{page.secret or ''}")
            assert not english_of(shown)
        assert [line for line in gm.story if english_of(line)] == []
    assert [line for line in ann.story if "а" in line.replace(respelled("Ann"), "")] == []  # noqa: RUF001


def plays_from(gm, page):
    """The GM shows it, and taps all that can be tapped on it."""
    if page.kind == "scene":
        gm.sends("open_scene", scene=page.id)
    else:
        gm.sends("share_page", page=page.id)
    for part, text in (("text", page.text), ("secret", page.secret)):
        for number, box in enumerate(markdown.boxes(text)):
            gm.sends("tick_box", page=page.id, part=part, box=number, was=box.words)
        for number in range(len(markdown.rollables(text))):
            gm.sends("roll_on_page", page=page.id, part=part, table=number)
    if page.secret and not markdown.boxes(page.secret):
        gm.sends(
            "tell_paragraph", page=page.id, paragraph=0, was=markdown.paragraphs(page.secret)[0]
        )


def test_a_boxed_page_is_found_as_it_is_read_and_stays_as_typed_once_it_is_edited():
    gm, _ann = with_adventure("epos")
    english = next(each for each in pages_of(gm) if each.kind == "person")
    word = max(markdown.plain(english.text).split(), key=len)

    def found(words):
        return [each.id for each in searching.pages_with(Reader(gm.table, gm.seat), words)]

    with reading_in(MADE_UP):
        assert english.id in found(respelled(word))
        assert english.id not in found(word)
        was = Reader(gm.table, gm.seat).page(english.id).text
        gm.sends("edit_page", page=english.id, field="text", value=f"{was} Mehr.", was=was)
        with pytest.raises(Refusal):
            gm.sends("tell_paragraph", page=english.id, paragraph=0, was="Something else")
    edited = Reader(gm.table, gm.seat).page(english.id)

    assert (edited.text, edited.secret) == (f"{was} Mehr.", english.secret)


def test_a_link_by_a_translated_title_leads_to_its_page_for_everyone():
    evening = Evening("epos")
    with reading_in(MADE_UP):
        evening.gm.sends("load_adventure")
        person = next(each for each in pages_of(evening.gm) if each.kind == "person")
        mine = evening.gm.adds("page", title="Mine", text=f"[[{person.title}]]")

    page = Reader(evening.table, evening.gm.seat).page(mine)
    assert page.links == {person.title: person.id}


def test_a_link_that_is_suggested_in_one_language_leads_to_its_page_in_another():
    (evening := Evening("epos")).gm.sends("load_adventure")
    with reading_in(MADE_UP):
        [suggested] = Reader(evening.table, evening.gm.seat).suggestions("", limit=1).pages
    made = evening.gm.sends("add_page", title="Mine", text=suggested.link)

    page = Reader(evening.table, evening.gm.seat).page(f"{made['seq']}-1")
    assert ([*page.links.values()], markdown.words(page.text)) == ([suggested.id], suggested.title)
