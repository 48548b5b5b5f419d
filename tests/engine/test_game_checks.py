"""Whatever is wrong with a game's folder is named when it is loaded."""

import shutil
import sys

import pytest

from inglenook.engine.game_checks import BrokenGame
from inglenook.games import found_in
from inglenook.table.commands import commands_of
from tests.all_games import INVENTED, installed

NIGHT_POST = INVENTED["night_post"].folder
FOR_IT = 'game = "draft"\n'
UNTYPED = """from inglenook.engine.game import Views
GAME = Game(views=Views(numbers=lambda night, courier: {"name": "Fog"}),"""
VIEWS = """
from inglenook.engine.game import Views
from inglenook.engine.view import View
class Seen(View):
    hours: int
class SeenByTheGm(Seen):
    {key}: str
def seen(*given) -> Seen | None: ...
GAME = Game(views=Views({view}=seen),"""


@pytest.fixture
def loads(tmp_path, monkeypatch):
    """Loads a copy of Night Post, with these words of it changed and these files added."""
    monkeypatch.syspath_prepend(tmp_path)
    folder = shutil.copytree(NIGHT_POST, tmp_path / "drafts/draft")

    def load(old="", new="", files=()):
        source = (NIGHT_POST / "__init__.py").read_text("utf-8")
        assert old in source
        for name, text in {"__init__.py": source.replace(old, new), **dict(files)}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, "utf-8")
        return found_in("drafts")["draft"]

    yield load
    for name in ("drafts", "drafts.draft"):
        sys.modules.pop(name, None)


def test_a_folder_is_found_with_whatever_content_it_has(loads):
    files = {"content/ready_made/wren.toml": FOR_IT + 'name = "Wren"', "content/rules.md": "# Fog"}
    game = loads(files=files | {"content/ready_made/._wren.toml": "\0 left by a Mac"})

    assert (game.key, list(game.ready_made), game.manual.name) == ("draft", ["Wren"], "rules.md")
    assert (game.adventure, game.ask, game.presets()) == (None, None, [])


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("GAME =", "NIGHT_POST =", "needs GAME = Game"),
        ("Path(__file__).parent", "Path(__file__)", "needs GAME = Game"),
        ('"post"', '"roll"', "Every table has a command called “roll”"),
        ('"post"', '"deliver"', "2 commands are called “deliver”"),
        ('Literal["post"] = "post"', "str", "Post needs a name"),
        ("    senders = GM_ONLY\n", "", "Post does not name its “senders”"),
        ("def run", "def go", "Deliver has no “run”"),
        ('("way",)', '("road",)', "Deliver has no field “road”"),
        ("Make[CourierSheet], ", "", "Nobody can make a character"),
        ("(CourierSheet, BaseCharacter)", "(CourierSheet)", "both its sheet and BaseCharacter"),
        ("    secret:", "    hidden:", "cannot have a field called “hidden”"),
        ("    hours: int", "    rules: int = 0\n    hours: int", "state's “rules”"),
        ("list[Name]", "list[list[Name]]", "“pockets” is of no plain kind.* templates/sheet.html"),
        ("GAME = Game(", VIEWS.format(view="table", key="notes"), "“table” view .* key “notes”"),
        ("GAME = Game(", VIEWS.format(view="glance", key="sheet"), "“glance” view .* key “sheet”"),
        ("GAME = Game(", UNTYPED, "“numbers” view does not say which View"),
    ],
    ids=lambda each: each[-24:],
)
def test_what_is_missing_or_collides_is_named(loads, old, new, named):
    with pytest.raises(BrokenGame, match=named):
        loads(old, new)


def test_every_broken_file_is_named_at_once(loads):
    files = {
        "content/ready_made/wren.toml": FOR_IT + 'name = "Wren"\nlegs = 4',
        "content/presets/fog.toml": FOR_IT + "name = Fog",
        "content/adventure.toml": FOR_IT + 'title = "No scenes"',
        "content/ready-made/pip.toml": FOR_IT + 'name = "Pip"',
    }
    with pytest.raises(BrokenGame) as broken:
        loads(files=files)

    first, stray, wren, fog, adventure = str(broken.value).split("\n  ")
    assert first == "The game in drafts.draft cannot be played:"
    assert stray.startswith("Nothing reads content/ready-made/pip.toml.")
    assert wren.startswith("content/ready_made/wren.toml: Legs:")
    assert fog.startswith("content/presets/fog.toml: This is not valid TOML")
    assert adventure.startswith("content/adventure.toml: Scenes:")


def test_no_command_of_every_table_can_be_replaced(loads):
    with installed():
        common = commands_of("night_post").keys() - {"make", "post", "deliver"}
    namesakes = "".join(f"class _{it}(Post):\n    type: str = '{it}'\n" for it in common)
    added = ", ".join(f"_{each}" for each in common)
    source = (NIGHT_POST / "__init__.py").read_text("utf-8").replace("GAME =", f"{namesakes}GAME =")

    with pytest.raises(BrokenGame) as broken:
        loads(files={"__init__.py": source.replace("Post, Deliver]", f"{added}]")})
    assert str(broken.value).count("Every table has a command called") == len(common)
