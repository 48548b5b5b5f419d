import tomllib

import pytest

from inglenook.games import GAMES
from tests.files import changed, example, pages, words
from tests.photos import painted
from tests.playing import Evening
from tests.web.visiting import bearing, visit


class Town(Evening):
    """A table, and its server."""

    def __init__(self, game="epos"):
        super().__init__(game)
        self.client = visit(self)
        self.gets, self.posts = self.client.gets, self.client.posts

    def file_of(self, who):
        return self.gets(who, f"characters/{who.id}").content


@pytest.fixture
def gunner():
    """The file of a character who needs a weapon, its skill and a race from home."""
    home = Town()
    home.posts(home.gm, "house-rules", example("epos", "house-rules").read_bytes())
    brand = home.plays("Brand")
    brand.sets("weapon", "pistol")
    brand.sets("race", "dwarf")
    return home.file_of(brand)


@pytest.mark.parametrize(
    ("game", "name"), [(key, name) for key, game in GAMES.items() for name in game.ready_made]
)
def test_a_character_arrives_at_another_table_whole(game, name):
    home, away = Town(game), Town(game)
    traveller = home.plays(name)
    home.gm.sends("damage", character=traveller.id, amount=5)
    traveller.sets("tagline", '"""Ж\\ 张 🐟')
    ann = away.joins("Ann")

    assert away.posts(ann, "characters", home.file_of(traveller)).is_success
    assert ann.sees(name)["sheet"] == traveller.sheet
    assert ann.sees(name)["yours"]


def test_the_portrait_travels_too_and_is_printed():
    home, away = Town(), Town()
    brand, ann = home.plays("Brand"), away.joins("Ann")
    home.posts(brand, f"pictures?character={brand.id}", painted("teal", (300, 400)))

    answers = [away.posts(ann, "characters", home.file_of(brand), key="tap").json() for _ in "12"]

    assert answers[0] == answers[1]
    [arrived] = ann.view["characters"].values()
    [printed] = pages(away.gets(ann, f"sheet?character={arrived['id']}").content)[0].images
    assert printed.image.getpixel((150, 200))[:3] == pytest.approx((0, 128, 128), abs=4)


def test_a_command_cannot_name_a_picture():
    town = Town()
    file = tomllib.loads(example("epos").read_text("utf-8"))
    del file["game"]

    for more in ({"image": "abc", "file": file}, {"file": file | {"portrait": "abc"}}):
        command = {"type": "bring", **more}
        answer = town.posts(town.gm, "commands", json=command)
        assert answer.status_code == 422
    assert town.posts(town.gm, "commands", json={"type": "bring", "file": file}).is_success


def test_a_player_is_told_what_the_house_rules_lack_and_cannot_add_it(gunner):
    town = Town()

    answer = town.posts(town.joins("Ann"), "characters?insist=true", gunner).json()

    assert answer["message"].startswith(
        "Brand needs Firearms (Skills), Dwarf (Races) and Pistol (Weapons), which this table’s"
    )
    assert "remedy" not in answer
    assert town.gm.view["characters"] == {}


def test_the_gm_adds_just_what_is_lacking_and_one_undo_takes_it_all_back(gunner):
    town = Town()
    before = town.gm.view["rules"]

    assert town.posts(town.gm, "characters", gunner).json()["remedy"] == "Add to the house rules"
    entry, again = (
        town.posts(town.gm, "characters?insist=true", gunner, "tap").json() for _ in "12"
    )

    rules = town.gm.view["rules"]
    assert entry == again
    assert town.gm.sees("Brand")["weapon"] == "Pistol"
    assert [name for name in rules if rules[name] != before[name]] == ["skills", "races", "weapons"]
    assert rules["weapons"]["Dagger"] == before["weapons"]["Dagger"]
    town.gm.undoes(entry)
    assert (town.gm.view["rules"], town.gm.view["characters"]) == (before, {})


def test_where_both_tables_have_a_weapon_the_new_tables_holds(gunner):
    town = Town()
    town.posts(town.gm, "house-rules", example("epos", "house-rules").read_bytes())
    town.gm.sends("set_rule", field="weapons.Pistol.damage", value=1)

    assert town.posts(town.joins("Ann"), "characters", gunner).is_success
    assert town.gm.view["rules"]["weapons"]["Pistol"]["damage"] == 1


def test_a_sheet_that_breaks_a_rule_needs_the_gms_word(tmp_path):
    town = Town()
    file = changed(tmp_path, "epos", "character", ("swim = 5", "swim = 9")).read_bytes()

    assert town.posts(town.joins("Ann"), "characters?insist=true", file).status_code == 409
    assert town.posts(town.gm, "characters?insist=true", file).is_success


def test_only_the_gm_brings_a_foe_and_it_comes_hidden():
    town, file = Town(), example("epos").read_bytes()
    ann = town.joins("Ann")

    assert town.posts(ann, "characters?foe=true", file).status_code == 403
    assert town.posts(town.gm, "characters?foe=true", file).is_success
    assert town.gm.sees("Ione Marsh")["hidden"]
    assert "Ione" not in str([ann.view, ann.story])


def test_nobody_gets_a_sheet_that_is_not_theirs():
    town = Town()
    brand, ysa = town.plays("Brand"), town.plays("Ysa")
    ids = [ysa.id, *town.adds_foes("Thug"), *town.adds_foes("Spy", hidden=True), "9-9"]
    api, page = f"/api/tables/{town.table.id}", f"/t/{town.table.id}"

    for start in (f"{api}/characters/", f"{api}/sheet?character=", f"{page}/sheets/"):
        urls = [start + id for id in ids]
        answers = [town.client.get(url, headers=bearing(brand.token)) for url in urls]
        assert {(each.status_code, each.text) for each in answers} == {(403, answers[0].text)}
        assert town.client.get(urls[2], headers=bearing(town.gm.token)).is_success


@pytest.mark.parametrize("game", GAMES)
def test_house_rules_travel_whole_and_can_be_undone(game):
    home, away = Town(game), Town(game)
    defaults = away.gm.view["rules"]
    home.posts(home.gm, "house-rules", example(game, "house-rules").read_bytes())
    file = home.gets(home.joins("Ann"), "house-rules").content

    assert away.posts(away.joins("Bob"), "house-rules", file).status_code == 403
    entry = away.posts(away.gm, "house-rules", file).json()

    assert str(away.gm.view["rules"]) == str(home.gm.view["rules"]) != str(defaults)
    away.gm.undoes(entry)
    assert away.gm.view["rules"] == defaults


def test_house_rules_that_would_strand_a_character_are_refused():
    town = Town()
    town.plays("Brand")

    answer = town.posts(town.gm, "house-rules", b'game = "epos"\narmour.mail = false')

    assert answer.json()["message"].startswith("Brand still needs that.")


@pytest.mark.parametrize(
    ("path", "content", "message"),
    [
        ("characters", painted("teal", (300, 400)), "not UTF-8 text"),
        ("characters", example("buddies").read_bytes(), "for the game “buddies”"),
        ("characters", b"#" * 4_200_000, "at most 4 MB"),
        ("characters", b'game = "epos"\nname = 2020-01-01', "Name: This must be"),
        ("house-rules", b'game = "epos"\ncover = nan', "Cover: This must be a finite number"),
        ("house-rules", b'game = "epos"\nskills.magik = false', "Skills: There is no row called"),
        ("house-rules", b'game = "epos"\narmour = { mail = 1, MAIL = 2 }', "“Mail” is given twice"),
        ("house-rules", b'game = "epos"', "those house rules already"),
    ],
    ids=range(8),
)
def test_a_wrong_file_gets_its_reason_and_changes_nothing(path, content, message):
    town = Town()

    assert message in town.posts(town.gm, path, content).json()["message"]
    assert town.gm.view["revision"] == 0


def test_a_download_is_named_after_the_character():
    town = Town()
    brand = town.plays("Brand")
    brand.sets("name", "Ёж")

    answer = town.gets(brand, f"sheet?character={brand.id}&paper=letter")

    assert answer.headers["content-disposition"].endswith("%D0%81%D0%B6.pdf")
    assert "Ёж" in words(answer.content)
