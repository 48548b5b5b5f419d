from random import Random

import pytest

from tests.games.buddies.evenings import RandomEvening
from tests.games.buddies.playing import BuddiesEvening
from tests.web.visiting import bearing, visit

PANELS = ["character", "skills", "act", "rank", "roll", "order", "rest", "make", "build", "oracle"]


@pytest.mark.parametrize("solo", [False, True])
def test_every_page_can_be_drawn_whatever_has_happened_and_shows_no_hidden_foe(solo):
    evening, random = BuddiesEvening(), Random(solo)
    played, client = RandomEvening(evening, random), visit(evening)
    if solo:
        evening.gm.sends("hand_over", character=played.players[0].id, seat="gm")
        evening.house_rule("solo", True)

    for _ in range(30):
        played.step()
        view, panel = evening.gm.view, random.choice(PANELS)
        rolls = [each["id"] for each in view["moment"]]
        of = random.choice(rolls if panel == "roll" and rolls else list(view["characters"]))
        for person in (evening.gm, random.choice(played.players)):
            page = client.get(
                f"/t/{view['id']}", params={"panel": panel, "of": of}, headers=bearing(person.token)
            )
            assert page.status_code == 200
            assert ("Lurker" in page.text) == (person is evening.gm)
