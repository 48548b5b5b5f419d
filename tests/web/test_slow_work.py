"""However much slow work one seat asks for, another table's is done at once."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest

from inglenook.engine import files
from inglenook.engine.refusals import Refusal
from inglenook.limits import JOBS
from inglenook.sheets.pen import Pen
from inglenook.table import forecasts, pictures
from inglenook.web.workers import USUAL_INTERVAL
from tests.files import example
from tests.photos import painted
from tests.playing import Evening
from tests.web.visiting import bearing, visit

# What is asked for, and the function that takes the time.
WORK = {
    "picture": ("POST", "pictures", painted("red"), pictures, "converted"),
    "file": ("POST", "characters", example("epos").read_bytes(), files, "parse"),
    "PDF": ("GET", "sheet", None, Pen, "finish"),
    "forecast": ("GET", "forecast", None, forecasts, "_worked_out"),
}


class Stuck:
    """Stands in for a function. Its first call waits to be let go, and from then on all fail."""

    def __init__(self, function):
        self.function = function
        self.begun, self.let_go = threading.Event(), threading.Event()

    def __call__(self, *arguments):
        if not self.begun.is_set():
            self.begun.set()
            self.let_go.wait(60)
        if self.let_go.is_set():
            raise Refusal("That will do.")
        return self.function(*arguments)


@pytest.mark.parametrize("kind", WORK)
def test_a_table_waits_only_for_its_own_slow_work(kind, monkeypatch):
    method, path, content, home, function = WORK[kind]
    stuck = Stuck(getattr(home, function))
    greedy = Evening("epos")
    other = Evening("epos", greedy.campaigns)
    for evening in (greedy, other):
        evening.plays("Brand")
        evening.adds_foes("Rough")
    monkeypatch.setattr(home, function, lambda *arguments: stuck(*arguments))  # for a method too

    def asks(evening):
        url = f"/api/tables/{evening.table.id}/{path}"
        return client.request(method, url, content=content, headers=bearing(evening.gm.token))

    with visit(greedy) as client, ThreadPoolExecutor(JOBS + 2) as devices:
        try:
            flood = [devices.submit(asks, greedy) for _ in range(JOBS + 1)]
            one_too_many = next(as_completed(flood, 30)).result()
            assert stuck.begun.wait(30)

            assert devices.submit(asks, other).result(30).status_code == 200
            assert sum(each.done() for each in flood) == 1
            assert sys.getswitchinterval() < USUAL_INTERVAL / 10
        finally:
            stuck.let_go.set()

    assert sys.getswitchinterval() == pytest.approx(USUAL_INTERVAL, rel=0.01)
    assert one_too_many.status_code == 429
    assert "at most 20 pictures, files" in one_too_many.json()["message"]
