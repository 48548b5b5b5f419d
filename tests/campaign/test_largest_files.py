"""Whatever file a table saves, another table loads."""

import base64
import io
from random import Random

import pytest
from PIL import Image

from inglenook import limits
from inglenook.engine import adventure, adventure_files, files
from inglenook.games.buddies.character import LONGEST_INVENTORY, LONGEST_LIST
from inglenook.games.buddies.talents import TALENTS
from inglenook.games.epos.house_rules import ROWS, HouseRules
from tests.archives import exported, imported
from tests.campaign.loading import loads, saves
from tests.playing import Evening, new_campaigns

TEXT = "🎲" * limits.TEXT  # four bytes each
TOP = 'game = "buddies"\ntitle = "Long"\n'


def names(count, sign="🎲"):
    return [f"{n}{sign * limits.NAME}"[: limits.NAME] for n in range(count)]


def travels(evening, game, what):
    """The file that the table saves, once a new table has loaded it and saved the same."""
    saved, elsewhere = saves(evening, what), Evening(game)
    answer = loads(elsewhere, f"{what}?insist=true", saved)
    assert answer.is_success, answer.text
    assert saves(elsewhere, what) == saved
    return saved


def with_scenes(scenes):
    evening = Evening("buddies")
    written = {"game": "buddies", "title": "Long", "scenes": scenes}
    evening.gm.sends("load_adventure", adventure=written)
    return evening


def test_an_adventure_with_every_scene_that_a_table_holds_and_its_archive():
    scenes = [{"title": f"Scene {n}", "notes": "[[scenes]]\n# '"} for n in range(limits.SCENES)]
    for scene in scenes[::60]:
        scene |= {"read_aloud": TEXT, "notes": TEXT, "rolls": [{"talent": "Force"}]}
    evening = with_scenes(scenes)

    assert len(travels(evening, "buddies", "adventure")) > limits.FILE
    restored = imported(new_campaigns(), exported(evening.table))
    assert restored.view["stage"] == evening.gm.view["stage"]


def test_scenes_of_the_most_tables_in_the_least_room(monkeypatch):
    items = [*"a" * (LONGEST_INVENTORY - 1), "a" * 100]  # one long name gives each a heading
    foe = {"name": "a", "aptitude": "Neutral", "inventory": items}
    evening = with_scenes([{"title": "a", "foes": [foe] * limits.SCENE_PARTS}] * 2)
    monkeypatch.setattr(limits, "FILE_TABLES", limits.FILE_TABLES // 10)  # over one, under both
    saved = travels(evening, "buddies", "adventure")

    stored = len(evening.table.seen_by(evening.gm.seat).stage.model_dump_json())
    assert len(saved) / stored < limits.ADVENTURE / limits.STATE


def test_text_that_a_table_takes_is_taken_from_its_file():
    travels(with_scenes([{"title": "a", "notes": "x" + "\u0316" * 300}]), "buddies", "adventure")


def longest_rules():
    rules, skills = HouseRules().model_dump(mode="json"), names(ROWS - len(HouseRules().skills))
    rows = {
        "skills": dict.fromkeys(skills, "Strength"),
        "weapons": {name: {"damage": 1, "skill": name} for name in skills},
        "armour": dict.fromkeys(names(ROWS - len(rules["armour"])), 1),
        "races": {name: {"strength": 1} for name in names(ROWS - 1)},
    }
    return rules | {key: rules[key] | rows[key] for key in rows} | {"common_skills": skills}


def test_the_longest_house_rules():
    evening = Evening("epos")
    evening.gm.sends("load_rules", file=longest_rules(), insist=True)

    travels(evening, "epos", "house-rules")


def longest_fighter():
    rules = longest_rules()
    return {
        "attributes": dict.fromkeys(
            ["strength", "dexterity", "willpower", "intuition", "presence"], 5
        ),
        "skills": dict.fromkeys(rules["skills"], 1),
        "equipment": [{"name": name, "place": name} for name in names(ROWS)],
        "background": TEXT,
        "house_rules": {"skills": rules["skills"]},
    }


def longest_buddy():
    skill = {"talent": "Force", "cost": 1, "description": TEXT}
    return dict.fromkeys(["appearance", "backstory", "notes"], TEXT) | {
        "talents": list(TALENTS),
        "inventory": names(LONGEST_INVENTORY),
        "epic_skills": [skill | {"name": name} for name in names(LONGEST_LIST)],
    }


@pytest.mark.parametrize(("game", "sheet"), [("epos", longest_fighter), ("buddies", longest_buddy)])
def test_the_longest_character_with_a_portrait_of_noise(game, sheet):
    noise = Image.frombytes("RGBA", (512, 512), Random(1).randbytes(4 * 512 * 512))
    noise.save(png := io.BytesIO(), "PNG")
    portrait = base64.b64encode(png.getvalue()).decode()
    file = files.written({"game": game, "name": "Bore", "portrait": portrait, **sheet()})
    evening, elsewhere = Evening(game), Evening(game)
    loads(evening, "characters?insist=true", file).raise_for_status()
    saved = saves(evening, f"characters/{evening.gm.sees('Bore')['id']}")
    loads(elsewhere, "characters?insist=true", saved).raise_for_status()

    bore = evening.gm.sees("Bore")  # who was given a face, which the saved file keeps
    assert elsewhere.gm.sees("Bore")["sheet"] == bore["sheet"] | {"face": bore["face"]}
    assert elsewhere.gm.sees("Bore")["portrait"]


SCENE = '[[scenes]]\ntitle = "a"\n'
NONSENSE = {
    "at line 8, column 9": SCENE * 2 + "[[scenes]]\ntitle = a\n",
    "Scenes › 3": SCENE * 2 + "[[ Scenes ]]\n",
    "no key called “maps”": SCENE * 2 + "[[maps]]\n",
    "2,000 scenes": SCENE * (limits.SCENES + 1),
    "100,000 tables": SCENE * 2 + "notes = [" + "[]," * limits.FILE_TABLES + "]\n",
    "at most 1 MB": SCENE * 2 + "notes = [" + "1," * limits.MB + "]\n",
}


@pytest.mark.parametrize("cause", NONSENSE)
def test_a_long_adventure_is_refused_at_its_first_fault_with_the_rest_unread(cause):
    answer = loads(Evening("buddies"), "adventure", f"{TOP}{NONSENSE[cause]}{SCENE}not even TOML")

    assert cause in answer.json()["message"]


def test_an_adventure_is_checked_while_the_database_is_free(monkeypatch):
    evening = Evening("buddies")

    def read_scene(play, written):
        evening.gm.sends("say", text="Meanwhile")
        return adventure.read_scene(play, written)

    monkeypatch.setattr(adventure_files, "read_scene", read_scene)
    loads(evening, "adventure", TOP + SCENE).raise_for_status()

    assert "Meanwhile" in evening.gm.story[-2]
    assert "Long is ready" in evening.gm.story[-1]
