"""Each device reads the same table in its own language."""

import subprocess
import sys
import tomllib

import pytest

from inglenook import markdown
from inglenook.engine.refusals import Refusal
from inglenook.languages import GERMAN
from inglenook.messages import reading_in
from inglenook.table import travel
from inglenook.table.notebook import searching
from inglenook.table.notebook.reading import Reader
from tests.playing import Evening
from tests.promises.made_up_language import MADE_UP, english_of, respelled
from tests.web.visiting import bearing, visit

each_game = pytest.mark.parametrize("key", ["epos", "buddies"])


@pytest.mark.parametrize(
    ("wishes", "code"),
    [
        ("", "en"),
        ("de", "de"),
        ("DE-at,en;q=0.8", "de"),
        ("en-GB,de", "en"),
        ("fr, en;q=0.2, de;q=0.5", "de"),
        ("de;q=0", "en"),
        ("de;q=x,*,;;,", "en"),
    ],
)
def test_the_language_follows_the_browser(wishes, code):
    page = visit(Evening("epos")).get("/join", headers={"Accept-Language": wishes})

    assert f'<html lang="{code}">' in page.text
    assert page.headers["content-language"] == code
    assert "Accept-Language" in page.headers["vary"]


def test_a_choice_counts_before_the_browser_until_the_browsers_own_is_chosen():
    client = visit(Evening("epos"))

    client.post("/language", json={"language": "de"})
    assert '<html lang="de">' in client.get("/", headers={"Accept-Language": "en"}).text
    assert client.post("/language", json={"language": "xx"}).status_code == 422
    client.post("/language", json={"language": "en"})
    assert '<html lang="de">' in client.get("/", headers={"Accept-Language": "de"}).text


def test_the_api_answers_in_german_with_the_same_ids():
    evening = Evening("epos")
    brand, client = evening.plays("Brand"), visit(evening)

    def sends(**command):
        headers = bearing(brand.token) | {"Accept-Language": "de"}
        address = f"/api/tables/{evening.table.id}/commands"
        return client.post(address, json=command, headers=headers).json()

    assert sends(type="roll", dice="2W6")["lines"][0]["text"] == "Brand würfelt 2W6"
    assert brand.story[-1].startswith("Brand rolls 2d6")
    assert sends(type="make", sheet={"name": ""})["message"] == (
        "Blatt › Name: Das darf nicht leer sein."
    )
    assert "Meintest du „Klettern“?" in sends(type="test", character=brand.id, skill="Kleter").get(
        "message"
    )
    sends(type="test", character=brand.id, skill="klettern")
    assert "Climb" in brand.story[-1]


def test_a_weapon_that_is_typed_in_german_is_one_for_everyone():
    evening = Evening("epos")
    brand = evening.plays("Brand")
    with reading_in(GERMAN):
        brand.does("edit", field="weapon", value="Zweihänder")
        brand.does("edit", field="equipment", value=["Alte Jagdarmbrust"])
    state = evening.table.snapshot(brand.seat).state

    assert state.characters[brand.id].carried(state.rules) == ["Greatsword", "Crossbow"]


def test_a_search_finds_the_words_that_are_read_and_typed_text_for_everyone():
    evening = Evening("epos")
    brand = evening.plays("Brand")
    brand.sends("say", text="The party is here")

    def found(words):
        entries = evening.table.story(brand.seat, search=words)
        return [line["text"] for each in entries for line in each["lines"]]

    with reading_in(GERMAN):
        assert found("gruppe schliesst") == ["Brand schließt sich der Gruppe an"]
        assert found("party") == ["The party is here"]
    assert found("Gruppe") == []


def test_a_name_that_someone_chose_stays_even_if_the_box_has_it_too():
    evening = Evening("epos")
    brand = evening.plays("Brand")
    evening.adds_foes("", preset="Guard", count=2)
    evening.house_rule("armour", 1, key="Light")
    page = f"{evening.gm.sends('add_page', title='Guard', kind='person')['seq']}-1"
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


@each_game
def test_the_whole_adventure_is_read_in_another_language_and_can_be_played_in_it(key):
    gm, ann = with_adventure(key)
    english, file = pages_of(gm), travel.adventure_file(gm.table, gm.seat)

    with reading_in(MADE_UP):
        assert travel.adventure_file(gm.table, gm.seat) == file
        read = {each.id: each for each in pages_of(gm)}
        for page in english:
            assert {*read[page.id].links.values()} == {*page.links.values()}
            use(gm, read[page.id])
        for page in (*pages_of(gm), *pages_of(ann)):
            shown = markdown.plain(f"{page.title}\n\n{page.text}\n\n{page.secret or ''}")
            assert not english_of(shown)
        assert [line for line in gm.story if english_of(line)] == []
    assert [line for line in ann.story if "а" in line.replace(respelled("Ann"), "")] == []  # noqa: RUF001


def use(gm, page):
    """The GM shows it, and taps all that can be tapped on it."""
    gm.sends("open_scene", scene=page.id) if page.kind == "scene" else gm.sends(
        "share_page", page=page.id
    )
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
        made = evening.gm.sends("add_page", title="Mine", text=f"[[{person.title}]]")

    page = Reader(evening.table, evening.gm.seat).page(f"{made['seq']}-1")
    assert page.links == {person.title: person.id}


def test_english_loads_no_catalogue():
    script = """
import sys
from tests.playing import Evening
evening = Evening("epos")
evening.gm.sends("load_adventure", begin=True)
evening.plays("Brand").story, evening.gm.view
sys.exit("babel.messages.pofile" in sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
