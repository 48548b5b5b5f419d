import tomllib
from xml.etree import ElementTree

import pytest

from inglenook.engine.refusals import Refusal
from inglenook.engine.stage import BACKDROPS
from inglenook.web.assets import STATIC


def test_each_backdrop_is_a_small_drawing_and_each_drawing_a_backdrop():
    drawings = {each.stem: each.read_bytes() for each in (STATIC / "backdrops").iterdir()}

    assert drawings.keys() == BACKDROPS.keys()
    for drawing in drawings.values():
        assert len(drawing) < 8000
        assert ElementTree.fromstring(drawing).get("viewBox") == "0 0 1600 900"


def test_a_backdrop_comes_from_a_file_is_seen_once_open_and_goes_back_out(client, gm, brand):
    below = {"title": "Below", "backdrop": " Dungeon"}
    written = {"game": "epos", "title": "The heist", "scenes": [below]}
    gm.sends("load_adventure", adventure=written)
    [scene] = gm.view["stage"]["scenes"]
    assert "dungeon" not in str(brand.view)

    gm.sends("open_scene", scene=scene)
    assert brand.view["scene"]["backdrop"] == "dungeon"

    gm.sends("edit_scene", scene=scene, field="backdrop", value="cave")
    gm.sends("edit_page", page=scene, field="text", value="It drips.")
    file = client.gets(gm, "adventure").text
    assert tomllib.loads(file)["scenes"][0]["backdrop"] == "cave"

    with pytest.raises(Refusal, match="Did you mean “forest”"):
        gm.sends("edit_scene", scene=scene, field="backdrop", value="forrest")
