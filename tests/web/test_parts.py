"""What is remembered for speed never shows: a page is the same as if it were made afresh."""

from random import Random

import jinja2
import pytest

from inglenook.games import GAMES
from inglenook.table import transaction
from inglenook.web.parts import Parts
from tests.archives import random_evening
from tests.web.visiting import bearing, visit


def counting(source, **options):
    """Draws `source` as a part, and lists each time that it really was rendered."""
    jinja, renders = jinja2.Environment(loader=jinja2.DictLoader({"part": source})), []
    jinja.globals["note"] = lambda: renders.append(1) or ""
    parts = Parts(jinja, **options)
    return lambda view, **given: parts.draw("part", view, **given), renders


def test_a_part_is_drawn_again_only_when_something_that_it_reads_has_changed():
    draw, renders = counting("{{ note() }}{{ who }}{{ view.get('secret', '') if view.gm }}")

    assert draw({"gm": False, "revision": 1}, who="Ann") == "Ann"
    assert draw({"gm": False, "revision": 2}, who="Ann") == "Ann"
    assert len(renders) == 1
    assert draw({"gm": True, "secret": " lies"}, who="Ann") == "Ann lies"
    assert draw({"gm": True, "secret": " sings"}, who="Ann") == "Ann sings"
    assert draw({"gm": True}, who="Ann") == "Ann"
    assert draw({"gm": True}, who="Ben") == "Ben"


def test_the_part_that_was_wanted_longest_ago_makes_room():
    draw, renders = counting("{{ note() }}{{ letter * 1000 }}", room=2500)
    for letter in "abaca":
        draw({}, letter=letter)
    assert len(renders) == 3

    draw({}, letter="b")
    assert len(renders) == 4


@pytest.mark.parametrize("game", GAMES)
def test_through_a_random_evening_every_page_is_as_if_nothing_were_remembered(game, monkeypatch):
    playing = random_evening(game, Random(2))
    web, everyone = visit(playing.evening), [playing.gm, *playing.players[:2]]

    def page(person):
        return web.get(f"/t/{person.table.id}", headers=bearing(person.token)).raise_for_status()

    for _ in range(12):
        for _ in range(4):
            playing.step()
        for person, remembered in [(each, page(each).text) for each in everyone]:
            with monkeypatch.context() as patch:
                patch.setattr(Parts, "_remember", lambda *_: None)
                patch.setattr("inglenook.web.parts._mark", lambda *_: b"")
                transaction._shared_views.cache_clear()
                assert page(person).text == remembered
