"""Change every secret of an evening, and nothing that a player can fetch changes with it."""

import re
from contextlib import ExitStack

import pytest

from inglenook.table.discord import errands
from tests.discord.stand_in import StandIn, sends_all
from tests.promises.evenings import SEEDS, panels_of, shows_panel, with_secrets
from tests.web.sockets import opens

API = "/api/tables/ID"


def panels(table, player):
    """Every panel that a player asks for: their own open, and the GM's do not."""
    game = table.game.key
    wanted = [(each, player.id) for each in panels_of(game)]
    wanted += [("character", id) for id in table.gm.view["characters"]]
    theirs = panels_of(game, gm=False)
    for panel, of in wanted:
        page = table.gets(player, "/t/ID", panel=panel, of=of)
        assert (page.status_code, shows_panel(page, panel)) == (200, panel in theirs), panel
        yield page


def given(table, player):
    wanted = [(path, {"q": "secret"}) for path in ("/t/ID", f"{API}/story")]
    wanted += [
        ("/t/ID", choices) for choices in ({"find": "secret"}, {"shelf": "all"}, {"stage": "on"})
    ]
    wanted += [(f"{API}/story", {"limit": 1000}), (f"{API}/sheet", {"character": player.id})]
    parts = ["", "/chronicle", "/fairness", "/house-rules", f"/characters/{player.id}"]
    parts += ["/notebook.zip"]
    wanted += [(API + part, {}) for part in parts] + [(f"/t/ID/sheets/{player.id}", {})]
    wanted += [(API + part, {"q": "secret"}) for part in ("/notebook", "/search", "/suggestions")]
    wanted += [(f"{API}/notebook", {}), (f"{API}/notebook/{table.page}", {})]
    for path, query in wanted:
        yield table.gets(player, path, **query).raise_for_status()
    for path in ("/t/ID/screen", API, f"{API}/story"):
        yield table.gets(table.screen, path).raise_for_status()


def denied(table, player):
    own = [id for id, each in player.view["characters"].items() if each["yours"]]
    parts = ["/forecast", "/adventure", "/archive", f"/pictures/{table.unshown}"]
    parts += ["/notebook-import", "/recap", "/discord"]
    parts += [f"/characters/{id}" for id in table.gm.view["characters"] if id not in own]
    for part in parts:
        answer = table.gets(player, API + part)
        assert answer.status_code in (403, 404), part
        yield answer


def surfaces(table):
    """Everything that the first player, and the shared screen, can fetch."""
    player = table.players[0]
    answers = [*panels(table, player), *given(table, player), *denied(table, player)]
    return [each.content.replace(table.id.encode(), b"ID") for each in answers]


def frames(table):
    """All that their sockets are sent while more secrets are made, one at a time."""
    with table.client, ExitStack() as stack:
        pages = [opens(stack, table.client, each) for each in (table.players[0], table.screen)]
        pages.append(opens(stack, table.client, table.players[0], "stage=on"))
        for _ in range(2):
            table.gm.sends("say", text=f"Secret {table.secrets.random()}", audience="gm")
            for page in pages:
                page.at(table.gm.view["revision"])
    sent = "".join(frame for page in pages for frame in page.frames).replace(table.id, "ID")
    marks = {}  # they depend on the table's id, so only their pattern can be compared
    return re.sub(r"\b[0-9a-f]{12,16}\b", lambda it: str(marks.setdefault(it[0], len(marks))), sent)


def glimpse(table):
    """Cheap enough to take after every step, since a prompt may wait for only one."""
    return table.players[0].view | {"id": "ID"}


class Channel:
    """A table's channel on Discord."""

    def __init__(self, table, discord):
        self.id, self.discord, self.site = table.id, discord, table.client.app.state.site
        self.site.poster.origins = [discord.origin]
        self.site.poster.connect(self.site.campaigns.member(table.gm.token), discord.webhook)

    def sent(self):
        sends_all(self.site)
        return str(self.discord.heard).replace(self.id, "ID")


@pytest.fixture
def discords(monkeypatch):
    monkeypatch.setattr(errands, "GATHER", 0)
    with StandIn() as one, StandIn() as other:
        yield one, other


def refusals(table):
    """What the player is told on trying to undo what they cannot see."""
    player = table.players[0]
    seen = {each["seq"] for each in player.table.story(player.seat, 1000)}
    unseen = sorted(set(range(player.view["revision"] + 2)) - seen)[-10:]
    url, key = f"/api/tables/{table.id}/commands", table.key_of(player)
    return {table.client.post(url, json={"type": "undo", "entry": n}, **key).text for n in unseen}


@pytest.mark.parametrize("seed", [11 + each for each in SEEDS])
def test_no_surface_gives_away_a_secret(game, seed, discords, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1800000000")  # a PDF holds the time of its making
    one, other = tables = [with_secrets(game, seed, secrets) for secrets in (1, 2)]
    channels = [*map(Channel, tables, discords)]

    for table in tables:
        table.keeps_secrets()
    for step in range(80):
        for table in tables:
            table.plays(1)
        assert glimpse(one) == glimpse(other)
        if step % 4 == 0:
            assert channels[0].sent() == channels[1].sent()
    for table in tables:
        table.keeps_secrets()
    assert one.ends_the_evening() == other.ends_the_evening()

    assert channels[0].sent() == channels[1].sent()
    assert "The cellar" in discords[0].channel
    for mine, theirs in zip(surfaces(one), surfaces(other), strict=True):
        assert mine == theirs
    assert frames(one) == frames(other)
    assert len(refusals(one) | refusals(other)) == 1
    assert one.gm.story != other.gm.story
