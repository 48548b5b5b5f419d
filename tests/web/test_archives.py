import errno
import io
from random import Random

import pytest

from inglenook import limits
from inglenook.games import GAMES
from inglenook.table import seating
from inglenook.table.archives.backups import Backups
from inglenook.web import downloads
from tests.archives import campaign, edited, exported, imported, played, unpacked
from tests.playing import new_campaigns
from tests.serving import HOST_KEY
from tests.web.visiting import bearing, visit

HOST = bearing(HOST_KEY)


def test_only_the_gm_downloads_and_only_the_host_restores_or_deletes(tmp_path):
    evening = campaign()
    web, table = visit(evening, backups=Backups(evening.campaigns, tmp_path)), evening.table.id
    gm, player = bearing(evening.gm.token), bearing(evening.players[0].token)
    archive = web.get(f"/api/tables/{table}/archive", headers=gm).content

    assert web.get(f"/api/tables/{table}/archive", headers=player).status_code == 403
    assert web.post("/api/archives", headers=gm, content=archive).status_code == 401
    assert web.post(f"/api/tables/{table}/delete", headers=gm).status_code == 401
    new = web.post("/api/archives", headers=HOST, content=archive).json()
    web.post(f"/api/tables/{table}/delete", headers=HOST)
    assert [each["id"] for each in evening.campaigns.tables()] == [new["id"]]


def test_only_the_hosts_copies_hold_the_players_private_notes(tmp_path):
    evening = campaign()
    evening.gm.sends("write_notes", text="The dog did it.")
    web = visit(evening, backups=(backups := Backups(evening.campaigns, tmp_path)))
    url, gm = f"/api/tables/{evening.table.id}/archive", bearing(evening.gm.token)
    gms = web.get(url, headers=gm).content
    hosts = [web.get(url, headers=HOST).content]
    menu = f"/t/{evening.table.id}?panel=menu"
    assert "but the players’ private notes" in web.get(menu, headers=gm).text
    web.post("/host", json={"key": HOST_KEY})
    assert "everyone’s private notes too" in web.get(menu).text
    hosts.append(web.get(url).content)
    backups.make()
    backups.delete(evening.table.id)
    hosts += [path.read_bytes() for path in tmp_path.rglob("*.inglenook")]

    assert ["The miller knows" in str(unpacked(each)) for each in hosts] == [True] * 4
    assert "The miller knows" not in str(unpacked(gms))
    assert imported(new_campaigns(), gms).view["notes"]["private"] == "The dog did it."


def test_a_campaign_is_downloaded_from_a_full_disk(monkeypatch):
    evening = campaign()
    monkeypatch.setattr(downloads, "TemporaryFile", lambda dir: FullDisk())
    answer = visit(evening).get(f"/api/tables/{evening.table.id}/archive", headers=HOST)

    assert unpacked(answer.content) == unpacked(exported(evening.table))


class FullDisk(io.BytesIO):
    def write(self, piece):
        raise OSError(errno.ENOSPC, "No space left on device")


def test_an_upload_past_the_limit_is_refused_before_it_is_read():
    too_long = HOST | {"Content-Length": str(limits.ARCHIVE + 1)}
    answer = visit(campaign()).post("/api/archives", headers=too_long, content=b"PK")

    assert answer.status_code == 413
    assert answer.json()["message"] == "An archive may be at most 1,024 MB."


def test_the_host_is_told_when_a_backup_has_failed(tmp_path):
    evening = campaign()
    web = visit(evening, backups=(backups := Backups(evening.campaigns, tmp_path)))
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
            with evening.campaigns.table(id := answer.json()["id"]).writing() as transaction:
                tokens = [seating.new_token(transaction, seat) for seat in transaction.seats]
            for token in tokens:
                assert web.get(f"/t/{id}", headers=bearing(token)).is_success

    assert statuses == {200, 422}
