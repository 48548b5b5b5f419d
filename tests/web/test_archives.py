from random import Random

import pytest

from inglenook import limits
from inglenook.games import GAMES
from inglenook.table import seating
from inglenook.table.archives.backups import Backups
from tests.archives import campaign, edited, exported, played
from tests.serving import HOST_KEY
from tests.web.visiting import bearing, visit

HOST = bearing(HOST_KEY)


def test_only_the_gm_downloads_and_only_the_host_restores_or_deletes(tmp_path):
    evening = campaign()
    web, table = visit(evening, backups=Backups(evening.house, tmp_path)), evening.table.id
    gm, player = bearing(evening.gm.token), bearing(evening.players[0].token)
    archive = web.get(f"/api/tables/{table}/archive", headers=gm).content

    assert web.get(f"/api/tables/{table}/archive", headers=player).status_code == 403
    assert web.post("/api/archives", headers=gm, content=archive).status_code == 401
    assert web.post(f"/api/tables/{table}/delete", headers=gm).status_code == 401
    new = web.post("/api/archives", headers=HOST, content=archive).json()
    web.post(f"/api/tables/{table}/delete", headers=HOST)
    assert [each["id"] for each in evening.house.tables()] == [new["id"]]


def test_an_upload_past_the_limit_is_refused_before_it_is_read():
    too_long = HOST | {"Content-Length": str(limits.ARCHIVE + 1)}
    answer = visit(campaign()).post("/api/archives", headers=too_long, content=b"PK")

    assert answer.status_code == 413
    assert answer.json()["message"] == "An archive may be at most 1,024 MB."


def test_the_host_is_told_when_a_backup_has_failed(tmp_path):
    evening = campaign()
    web = visit(evening, backups=(backups := Backups(evening.house, tmp_path)))
    web.post("/host", json={"key": HOST_KEY})
    backups.rolling.write_text("A file is in the folder’s way.")
    backups.make()
    assert "could not be backed up" in web.get("/").text

    backups.rolling.unlink()
    backups.make()
    assert "could not be backed up" not in web.get("/").text


def places(value):
    """Every (holder, key) inside a value."""
    keys = value if type(value) is dict else range(len(value)) if type(value) is list else ()
    return [place for key in keys for place in [(value, key), *places(value[key])]]


def slip(random):
    """One careless edit by hand, somewhere in the state or the latest entries."""

    def edit(campaign, entries):
        parts = [part for name, part in campaign["state"].items() if name != "presets"]
        part = random.choice([campaign["seats"], entries[-3:], *filter(places, parts)])
        holder, key = random.choice(places(part))
        holder[key] = random.choice([None, 0, -1, 10**6, "", "9-9", [], {}])
        if random.random() < 0.2:
            del holder[key]

    return edit


@pytest.mark.parametrize("game", GAMES)
def test_whatever_archive_is_accepted_opens_for_every_seat(game):
    evening, random, statuses = played(game, seed=3, steps=20), Random(1), set()
    web, archive = visit(evening), exported(evening.table)
    for _ in range(60):
        answer = web.post("/api/archives", headers=HOST, content=edited(archive, slip(random)))
        statuses.add(answer.status_code)
        if answer.is_success:
            with evening.house.table(id := answer.json()["id"]).writing() as sitting:
                tokens = [seating.new_token(sitting, seat) for seat in sitting.seats]
            for token in tokens:
                assert web.get(f"/t/{id}", headers=bearing(token)).is_success

    assert statuses == {200, 422}
