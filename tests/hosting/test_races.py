"""Two taps at the same moment, each arriving at a different server."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from inglenook.store.database import Database
from inglenook.table.campaigns import Campaigns
from tests.games.buddies.playing import BuddiesEvening
from tests.games.epos.playing import EposEvening
from tests.hosting.clients import Client, eventually
from tests.playing import LoadedDice
from tests.rigged import AT_THE_LOCK
from tests.serving import Server, together


class Club:
    def __init__(self, url, servers):
        self.campaigns, self.servers = Campaigns(Database(url), LoadedDice()), servers

    def race(self, *taps):
        """Both commands queue while the table is held. Returns the answers, any refusal last."""
        table, before = taps[0][0].table, self._arrivals()
        with ThreadPoolExecutor() as pool, table.writing():
            answers = [
                pool.submit(Client(server, person.token, table.id).sends, **command)
                for server, (person, command) in zip(self.servers, taps, strict=True)
            ]
            eventually(lambda: self._arrivals() == before + 2 or any(it.done() for it in answers))
            assert not any(each.done() for each in answers), "It did not wait for the table."
        return sorted((each.result() for each in answers), key=lambda each: each.status_code)

    def _arrivals(self):
        return sum(each.log.read_text().count(AT_THE_LOCK) for each in self.servers)


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def club(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    url = f"sqlite:///{folder}/inglenook.db"
    if request.param == "postgresql":
        url = request.getfixturevalue("postgres").new_url()
    server = partial(Server, folder, "--database", url, rigs=["logged_locks"])
    with together(server(), server()) as servers:
        yield Club(url, servers)


def test_of_two_buddies_at_once_one_helps_and_the_other_loses_nothing(club):
    evening = BuddiesEvening(club.campaigns)
    pip, mara, grum = (evening.plays(name) for name in ("Pip", "Mara", "Grum"))
    evening.adds_foes("Crab")
    evening.gm.sends("start_encounter")
    pip.rolls("Finesse", face=5)
    before = mara.sp + grum.sp
    helps = {"type": "buddy", "attempt": pip.card["id"], "talent": "Range", "faces": [5]}
    first, second = club.race(*((each, helps | {"character": each.id}) for each in (mara, grum)))

    assert first.is_success
    assert "has had a Buddy" in second.json()["message"]
    assert mara.sp + grum.sp == before + 1


def test_a_request_that_two_devices_answer_is_rolled_once(club):
    evening = EposEvening(club.campaigns)
    brand = evening.plays("Brand")
    evening.gm.sends("ask", skill="Sword")
    request = brand.view["requests"][0]["id"]
    answer = {"type": "test", "character": brand.id, "skill": "Sword", "request": request}
    first, second = club.race((brand, answer), (brand, answer))

    assert "no longer asked for" in second.json()["message"]
    assert first.json()["seq"] == brand.view["revision"]


def test_a_player_who_throws_as_the_round_is_closed_has_one_throw(club):
    evening = EposEvening(club.campaigns)
    brand, _ = evening.plays("Brand"), evening.plays("Ysa")
    evening.adds_foes("Chief")
    start = evening.gm.sends("start_fight")["seq"]
    club.race(
        (brand, {"type": "throw", "character": brand.id}), (evening.gm, {"type": "close_round"})
    )

    since = [each for each in brand.table.story(brand.seat) if each["seq"] > start]
    throws = [line["who"] for each in since for line in each["lines"] if line["dice"]]
    assert throws == ["Brand"]
    assert brand.view["fight"]["closed"]


def test_two_edits_of_one_sheet_both_stay(club):
    evening = BuddiesEvening(club.campaigns)
    mara = evening.plays("Mara")
    damage = {"type": "edit", "character": mara.id, "field": "damage", "value": 30}
    rope = {"type": "add_item", "character": mara.id, "item": "Long rope"}
    club.race((evening.gm, damage), (mara, rope))

    assert (mara.sheet["damage"], mara.pack["Long rope"]) == (30, 1)


def test_of_two_edits_of_one_field_the_later_writer_is_told(club):
    evening = BuddiesEvening(club.campaigns)
    mara = evening.plays("Mara")
    edit = {"type": "edit", "character": mara.id, "field": "tagline", "was": mara.sheet["tagline"]}
    _, later = club.race((evening.gm, edit | {"value": "Bold"}), (mara, edit | {"value": "Shy"}))

    told = f"Someone else has just changed this to “{mara.sheet['tagline']}”."
    assert (later.json()["message"], later.json()["remedy"]) == (told, "Keep mine")
