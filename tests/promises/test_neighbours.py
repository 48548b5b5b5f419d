"""Whatever one seat reads or searches for, another table plays on."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from inglenook.engine import views
from inglenook.store.journal import Journal
from inglenook.table import search, story
from tests.hosting.clients import eventually
from tests.playing import Evening
from tests.web.visiting import bearing, visit

THREADS = 40  # that answer requests


@pytest.mark.parametrize(
    ("path", "slow"),
    [
        ("/t/{}", (views, "view")),
        ("/t/{}?q=rain", (search, "sleep")),
        ("/t/{}/screen", (views, "view")),
        ("/api/tables/{}", (views, "view")),
        ("/api/tables/{}/story?q=rain", (search, "sleep")),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_another_table_plays_while_reading_takes_for_ever(path, slow, monkeypatch):
    greedy = Evening("epos")
    other = Evening("epos", greedy.campaigns).gm
    hog = greedy.switches_on_a_screen() if "screen" in path else greedy.joins("Hog")
    function, stuck, let_go = getattr(*slow), [], threading.Event()

    def for_ever(*given):
        if other.seat not in given:
            stuck.append(given)
            let_go.wait(60)
        return function(*given)

    def plays():
        web.posts(other, "commands", json={"type": "say", "text": "Still here"})
        return web.page(other)

    with visit(greedy) as web, ThreadPoolExecutor(THREADS + 2) as devices:
        monkeypatch.setattr(*slow, for_ever)
        asked = {"url": path.format(greedy.table.id), "headers": bearing(hog.token)}
        try:
            flood = [devices.submit(web.get, **asked) for _ in range(THREADS + 1)]
            eventually(lambda: stuck)
            assert "Still here" in devices.submit(plays).result(20)
            assert len(stuck) == 1
        finally:
            let_go.set()
        assert {each.result().status_code for each in flood} == {200}


def test_a_long_story_is_searched_and_read_a_stretch_at_a_time(monkeypatch):
    monkeypatch.setattr(search, "STRETCH", 4)
    monkeypatch.setattr(story, "BATCH", 4)
    gm, sizes, rows = Evening("epos").gm, [], Journal._rows
    for n in range(1, 31):
        gm.sends("say", text=f"Rainfall {'even' if n % 2 == 0 else 'odd'}")

    def counted(*given, **named):
        sizes.append(len(found := rows(*given, **named)))
        return found

    def seqs(limit, **where):
        return [each.seq for each in story.read(gm.table, gm.seat, limit, **where)]

    monkeypatch.setattr(Journal, "_rows", counted)
    assert seqs(100, search="rainfall even") == list(range(2, 31, 2))
    assert seqs(3, search="even", before=12) == [6, 8, 10]
    assert seqs(3, search="even", after=12) == [14, 16, 18]
    assert seqs(3, search="rainfalls") == []
    assert max(sizes) == 4
