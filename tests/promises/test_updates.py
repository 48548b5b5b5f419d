"""A page that is kept current by updates is the same as one that is freshly loaded."""

import gc
import json
import os
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from random import Random

import pytest
from pydantic_core import to_json

from inglenook.engine.dumps import dump
from inglenook.engine.refusals import Refusal
from inglenook.languages import ENGLISH, GERMAN
from inglenook.messages import reading_in
from inglenook.table.snapshots import Snapshots
from inglenook.web.presenters.page import SeatPage
from inglenook.web.presenters.paging import STRETCH
from tests.playing import Evening
from tests.promises.evenings import tapped
from tests.tapping import TappingEvening
from tests.web.sockets import opens
from tests.web.visiting import bearing, visit

SEEDS = range(4, 4 + int(os.environ.get("SEEDS", 1)))


@contextmanager
def from_the_database(site):
    """Pages that are loaded meanwhile share nothing that was worked out for the open ones."""
    kept, site.campaigns.snapshots = site.campaigns.snapshots, Snapshots()
    yield
    site.campaigns.snapshots = kept


@pytest.mark.parametrize("seed", SEEDS)
def test_through_a_random_evening_every_seats_page_is_as_if_freshly_loaded(game, seed):
    table, random = tapped(game, seed), Random(seed)
    gm, everyone = table.gm, [table.gm, table.screen, *table.players]
    with table.client, ExitStack() as stack:
        pages = [opens(stack, table.client, each, "side=notebook") for each in everyone]
        site = table.client.app.state.site
        site.refresh(site.hub.members())  # or the players would be seen to come at any moment
        pages.append(opens(stack, table.client, table.players[0], "stage=on"))
        table.keeps_secrets()
        for _ in range(20):
            table.plays(random.randint(1, 3))
            [last] = gm.table.story(gm.seat, 1)
            if last["can_undo"] and random.random() < 0.2:
                gm.sends("undo", entry=last["seq"], insist=True)
            revision = gm.view["revision"]

            with from_the_database(site):
                for page in pages:
                    assert page.at(revision) == page.afresh()


def meddles(evening, random):
    """The GM does something that no prompt offers."""
    view = evening.gm.view
    id, character = random.choice([*view["characters"].items()])
    numbers = [(rule, it) for rule, it in view["rules"].items() if type(it) is int]
    commands = [
        {"type": "edit", "character": id, "field": "name", "value": "Guard"},
        {"type": "reveal", "character": id, "hidden": not character["hidden"]},
        {"type": "hand_over", "character": id, "seat": random.choice(view["seats"])["id"]},
        {"type": "damage", "character": id, "amount": 3},
        {"type": "undo", "entry": view["revision"]},
        *({"type": "set_rule", "field": rule, "value": it + 1} for rule, it in numbers[:2]),
    ]
    with suppress(Refusal):
        evening.gm.sends(**random.choice(commands), insist=True)


@pytest.mark.parametrize("seed", SEEDS)
def test_what_is_remembered_from_tap_to_tap_never_changes_a_view(game, seed):
    evening, random = Evening(game), Random(seed)
    playing = TappingEvening(evening, random)
    readers = [(evening.gm, GERMAN), *((it, ENGLISH) for it in (evening.gm, *playing.players[:2]))]
    for _ in range(80):
        if random.random() < 0.25:
            meddles(evening, random)
        else:
            playing.step()
        unremembered = replace(evening.table, snapshots=Snapshots())
        for person, language in readers:
            with reading_in(language):
                seen = evening.table.seen_by(person.seat)

                assert to_json(dump(seen)) == to_json(unremembered.view(person.seat))


def test_an_update_leaves_out_what_the_page_has():
    evening = Evening("buddies")
    mara = evening.plays("Mara")
    with visit(evening) as client, ExitStack() as stack:
        page = opens(stack, client, mara)
        for words in ("Night falls.", "An owl calls.", "The door opens."):
            html = page.at(evening.gm.sends("say", text=words)["seq"])

    assert "Night falls." in html
    assert "The door opens." in page.frames[-1]
    assert "Night falls." not in page.frames[-1]
    assert len(page.frames[-1]) < len(html) / 3


def test_a_tap_leaves_no_page_for_the_garbage_collector(game):
    """The server seldom looks for garbage, so such pages would pile up."""
    table = tapped(game, seed=4)
    with table.client, ExitStack() as stack:
        pages = [opens(stack, table.client, each) for each in (table.gm, *table.players)]
        gc.collect()
        gc.disable()
        stack.callback(gc.enable)
        table.plays(10)
        for page in pages:
            page.at(table.gm.view["revision"])

        assert not [each for each in gc.get_objects() if type(each) is SeatPage]


def test_a_page_with_a_panel_open_is_only_told_to_fetch_itself():
    evening = Evening("buddies")
    with visit(evening) as client, ExitStack() as stack:
        page = opens(stack, client, evening.gm, "panel=invite")
        said = evening.gm.sends("say", text="Night falls.")

        assert json.loads(page.socket.receive_text()) == said["seq"]


def test_the_gms_page_lists_few_of_many_and_finds_the_rest():
    evening = Evening("epos")
    gm, scenes = evening.gm, [{"title": f"Room {n}"} for n in range(3 * STRETCH)]
    brand = evening.plays("Brand")
    first, second, *_ = evening.adds_foes("Lurker", count=50, hidden=True)
    gm.sends("load_adventure", adventure={"game": "epos", "title": "Rooms", "scenes": scenes})
    gm.sends("ask", skill="Notice", who=[second])

    def page(person=gm, **choices):
        address = f"/t/{evening.table.id}"
        return visit(evening).get(address, params=choices, headers=bearing(person.token)).text

    assert "46 more are hidden" in page()
    assert "unseen" not in page(brand).replace('class="unseen"', "")
    assert f'id="cast-{first}"' not in page()
    assert f'id="unseen-{first}"' in page(panel="unseen", **{"unseen-from": "40"})
    assert f'id="sheet-{first}-panel"' in page(panel="character", of=first)
    assert page(panel="scenes").count('<li id="scenes-') == STRETCH
    assert page(panel="scenes", **{"scenes-find": "room 119"}).count('<li id="scenes-') == 1
    assert (len(gm.view["stage"]["scenes"]), len(gm.view["characters"])) == (3 * STRETCH, 51)
