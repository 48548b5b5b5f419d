import pytest


@pytest.fixture
def scenes(gm):
    cellar, roof = gm.adds("scene", title="The cellar"), gm.adds("scene", title="The roof")
    gm.sends("open_scene", scene=cellar)
    return {"cellar": cellar, "roof": roof}


@pytest.mark.parametrize("following", ["roof", None])
def test_an_unanswered_request_lapses_with_its_scene(gm, brand, scenes, following):
    gm.sends("ask", skill="Notice")

    ended = gm.sends("open_scene", scene=scenes.get(following))
    assert brand.view["requests"] == []
    assert brand.story[-2] == "The roll asked of Brand ends with the scene"

    gm.undoes(ended)
    assert len(brand.view["requests"]) == 1


def test_nothing_is_said_of_a_hidden_foes_roll(evening, gm, brand, scenes):
    gm.sends("ask", skill="Notice", who=evening.adds_foes("Assassin", hidden=True))
    gm.sends("ask", skill="Notice")

    gm.sends("remove_scene", scene=scenes["cellar"])

    assert brand.story[-2:] == [
        "The roll asked of Brand ends with the scene",
        "The scene is over",
    ]
    assert gm.story[-2] == "The roll asked of Assassin ends with the scene"
