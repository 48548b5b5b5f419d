"""Change every secret of an evening, and nothing that a player can fetch changes with it."""

import pytest

from inglenook.games import GAMES
from tests.promises.evenings import WebEvening, panels_of

API = "/api/tables/ID"


def surfaces(table, game):
    """Everything that the first player, and the shared screen, can fetch."""
    player, cast = table.players[0], list(table.gm.view["characters"])
    wanted = [("/t/ID", {"panel": each, "of": player.id}) for each in panels_of(game)]
    wanted += [("/t/ID", {"panel": "character", "of": id}) for id in cast]
    wanted += [(path, {"q": "secret"}) for path in ("/t/ID", f"{API}/story")]
    wanted += [(f"{API}/story", {"limit": 1000}), (f"{API}/sheet", {"character": player.id})]
    parts = ["", "/chronicle", "/fairness", "/house-rules", "/forecast", "/adventure", "/archive"]
    parts += [f"/characters/{id}" for id in cast] + [f"/pictures/{table.unshown}"]
    wanted += [(API + part, {}) for part in parts] + [(f"/t/ID/sheets/{player.id}", {})]
    answers = [table.gets(player, path, **query) for path, query in wanted]
    answers += [table.gets(table.screen, path) for path in ("/t/ID/screen", API, f"{API}/story")]
    assert max(each.status_code for each in answers) < 500
    with table.client.websocket_connect(f"/t/{table.id}/live", **table.key_of(player)) as socket:
        heard = socket.receive_text()
    return [heard, *(each.content.replace(table.id.encode(), b"ID") for each in answers)]


def refusals(table):
    """What the player is told on trying to undo what they cannot see."""
    player = table.players[0]
    seen = {each["seq"] for each in player.table.story(player.seat, 1000)}
    unseen = sorted(set(range(player.view["revision"] + 2)) - seen)[-10:]
    url, key = f"/api/tables/{table.id}/commands", table.key_of(player)
    return {table.client.post(url, json={"type": "undo", "entry": n}, **key).text for n in unseen}


@pytest.mark.parametrize("seed", [11, 12])
@pytest.mark.parametrize("game", GAMES)
def test_no_surface_gives_away_a_secret(game, seed, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1800000000")  # a PDF holds the time of its making
    one, other = (WebEvening(game, seed, secrets) for secrets in (1, 2))

    for _ in range(2):
        for table in (one, other):
            table.plays(40)
            table.keeps_secrets()
        for mine, theirs in zip(surfaces(one, game), surfaces(other, game), strict=True):
            assert mine == theirs
    assert len(refusals(one) | refusals(other)) == 1
    assert one.gm.story != other.gm.story
