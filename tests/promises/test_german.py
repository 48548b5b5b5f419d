"""Each device reads the same table in its own language."""

import subprocess
import sys

import pytest

from inglenook.languages import GERMAN
from inglenook.messages import reading_in
from tests.files import ROOT
from tests.playing import Evening
from tests.web.visiting import bearing, visit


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
    misspelt = sends(type="test", character=brand.id, skill="Kleter")
    assert "Meintest du „Klettern“?" in misspelt["message"]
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


def test_english_loads_no_catalogue():
    script = """
import sys
from tests.playing import Evening
evening = Evening("epos")
evening.gm.sends("load_adventure", begin=True)
evening.plays("Brand").story, evening.gm.view
sys.exit("babel.messages.pofile" in sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)
