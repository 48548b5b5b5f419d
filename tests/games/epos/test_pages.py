"""Whatever has happened, and whatever is in the address bar, every page can be drawn."""

from random import Random

import pytest

from inglenook.games.epos.house_rules import HouseRules
from tests.games.epos.evenings import RandomEvening
from tests.games.epos.table import EposEvening
from tests.web.visiting import bearing, visit

PANELS = "character test spend make odds fighter skill verdict experience rest house-rules menu"
CHOICES = ["who", "rival", "skill", "modifier", "needs", "until", "picked", "way", "topic"]
ODD = ["", "5", "-99", "1e999", "1,2,x", "Locks", "typed", *HouseRules.by_topic()]


@pytest.mark.parametrize("seed", range(2))
def test_every_page_of_a_random_evening_is_drawn(seed):
    evening, random = EposEvening(), Random(seed)
    playing = RandomEvening(evening, Random(seed))
    with visit(evening) as client:
        for panel in PANELS.split() * 6:
            playing.step()
            view = evening.gm.view
            ids = [*view["characters"], *(each["id"] for each in view["untold"])]
            choices = {name: random.choice([*ids, *ODD]) for name in random.sample(CHOICES, 4)}
            choices |= {"panel": panel, "of": random.choice(ids)}
            for person in (evening.gm, random.choice(playing.players)):
                page = client.get(f"/t/{view['id']}", params=choices, headers=bearing(person.token))
                assert page.status_code == 200
                assert view["name"] in page.text
