"""Who may do what. A new route or command fails here until its permission is stated."""

import pytest
from fastapi.routing import iter_route_contexts
from starlette.websockets import WebSocketDisconnect

from inglenook.engine.refusals import NotYours
from inglenook.games import GAMES
from inglenook.store.seats import claim_id
from inglenook.table import claims, seating, tvs
from inglenook.table.archives.backups import Backups
from inglenook.table.commands import commands_of
from inglenook.table.transaction import NoAccess
from tests.all_games import promises_of
from tests.photos import painted
from tests.playing import Evening
from tests.serving import HOST_KEY
from tests.web.visiting import bearing, visit

HOST, GM, SCREEN = {"host"}, {"gm"}, {"screen"}
PLAYING = GM | {"player"}  # of a character: its own player
SEATED = PLAYING | SCREEN | {"other player"}
EVERYONE = SEATED | HOST | {"stranger", "other gm", "removed", "invited"}

ROUTES = {
    "GET /health": EVERYONE,
    "GET /openapi.json": EVERYONE,
    "GET /faces/{face}.svg": EVERYONE,
    "GET /": EVERYONE,
    "GET /host": EVERYONE,
    "GET /join": EVERYONE,
    "GET /rejoin": EVERYONE,
    "GET /screen": EVERYONE,
    "GET /tv": EVERYONE,
    "POST /tv": EVERYONE,
    "POST /language": EVERYONE,
    # These take their key in the body.
    "POST /host": HOST,
    "POST /join": {"invited"},
    "POST /join/look": {"invited"},
    "POST /join/claim": {"invited"},
    "POST /join/withdraw": {"invited"},
    "POST /rejoin/look": set(),
    "POST /api/join": {"invited"},
    "POST /rejoin": set(),  # only a rejoin code
    "POST /screen": SCREEN,
    "GET /api/tables": HOST,
    "POST /api/tables": HOST,
    "POST /tables": HOST,
    "POST /tables/{id}/gm": HOST,
    "POST /api/archives": HOST,
    "POST /archives": HOST,
    "POST /api/tunnel": HOST,
    "POST /backups/restore": HOST,
    "POST /backups/aside": HOST,
    "POST /api/tables/{id}/delete": HOST,
    "GET /api/tables/{id}": SEATED,
    "GET /api/tables/{id}/story": SEATED,
    "GET /api/tables/{id}/notebook": SEATED,
    "GET /api/tables/{id}/notebook/{page}": SEATED,
    "GET /api/tables/{id}/search": SEATED,
    "GET /api/tables/{id}/suggestions": SEATED,
    "GET /api/tables/{id}/chronicle": SEATED,
    "GET /api/tables/{id}/fairness": SEATED,
    "GET /api/tables/{id}/house-rules": SEATED,
    "GET /api/tables/{id}/sheet": PLAYING,
    "GET /api/tables/{id}/characters/{character}": PLAYING,
    "GET /api/tables/{id}/pictures/{image}": SEATED,
    "POST /api/tables/{id}/commands": SEATED - SCREEN,
    "POST /api/tables/{id}/characters": SEATED - SCREEN,
    "POST /api/tables/{id}/pictures": PLAYING,
    "GET /api/tables/{id}/adventure": GM,
    "GET /api/tables/{id}/archive": GM | HOST,
    "GET /api/tables/{id}/forecast": GM,
    "GET /api/tables/{id}/recap": GM,
    "GET /api/tables/{id}/notebook.zip": SEATED,
    "GET /api/tables/{id}/notebook-import": GM,
    "POST /api/tables/{id}/notebook": GM,
    "POST /api/tables/{id}/adventure": GM,
    "POST /api/tables/{id}/house-rules": GM,
    "GET /api/tables/{id}/discord": GM,
    "POST /api/tables/{id}/discord": GM,
    "POST /api/tables/{id}/invite": GM,
    "POST /api/tables/{id}/screen": GM,
    "POST /api/tables/{id}/screen/code": GM,
    "POST /api/tables/{id}/seats/{seat}/rejoin": GM,
    "POST /api/tables/{id}/seats/{seat}/remove": GM,
    "POST /api/tables/{id}/seats/{seat}/shut-out": GM,
    "POST /api/tables/{id}/claims/{claim}/admit": GM,
    "POST /api/tables/{id}/claims/{claim}/refuse": GM,
    "GET /t/{id}": SEATED - SCREEN,
    "GET /t/{id}/fairness": SEATED,
    "GET /t/{id}/forecast/{part}": GM,
    "GET /t/{id}/sheets/{character}": PLAYING,
    "GET /t/{id}/screen": SCREEN,
    "GET /t/{id}/screen/pictures/{image}": SCREEN,
    "SOCKET /t/{id}/live": SEATED,
    "SOCKET /t/{id}/screen/live": SCREEN,
}

# Who may send the commands of every table. A game states its own in promises.toml.
PLAYERS_SEND = """say roll chat take bring hand_over edit write_notes pause remove_portrait undo
    add_page edit_page tick_box remove_page roll_on_page oracle inspire"""
GM_SENDS = """remove add_foes reveal keep_preset forget_preset set_rule load_rules rename
    withdraw resume show_picture caption_picture remove_picture show_invite load_adventure
    add_scene open_scene edit_scene illustrate_scene suggest_roll prepare_foes drop_from_scene
    bring_foes remove_scene correct illustrate_page share_page take_back_page tell_paragraph
    enter leave improvise add_stats give_thing add_clock tick_clock edit_clock remove_clock
    set_elsewhere leave_foes move_scene end_evening"""


class Crowd:
    """A table, and one of each kind of visitor."""

    def __init__(self, game):
        self.evening = evening = Evening(game)
        ready_made = [evening.plays(name) for name in list(GAMES[game].ready_made)[:2]]
        self.player, self.other = ready_made or [evening.makes(name) for name in ("Ann", "Bo")]
        self.removed = evening.joins("Gone")
        self.other_gm = Evening(game, evening.campaigns).gm
        with evening.table.writing() as transaction:
            seating.remove_seat(transaction, evening.gm.seat, self.removed.seat.id)
        self.screen = evening.switches_on_a_screen()
        self.keys = {
            "stranger": "",
            "invited": evening.gm.view["invite"],
            "host": HOST_KEY,
            "other gm": self.other_gm.token,
            "removed": self.removed.token,
            "screen": self.screen.token,
            "other player": self.other.token,
            "player": self.player.token,
            "gm": evening.gm.token,
        }


class Walk(Crowd):
    """Makes a well-formed request of any route, so that only its key can be at fault."""

    def __init__(self, folder):
        super().__init__("epos")
        self.backups = Backups(self.evening.campaigns, folder)
        self.restarts()
        self.api, self.gm = f"/api/tables/{self.evening.table.id}", bearing(self.keys["gm"])
        self.evening.gm.sends("add_scene", title="The cellar")
        self.query = {"character": self.player.id}
        portrait = {"params": self.query, "content": painted("red"), "headers": self.gm}
        with self.evening.table.writing() as transaction:
            claim = claim_id(claims.make(transaction, self.other.seat.id))
        self.places = self.query | {
            "claim": claim,
            "id": self.evening.table.id,
            "seat": self.other.seat.id,
            "image": self.client.post(f"{self.api}/pictures", **portrait).json()["image"],
            "part": "brief",
            "page": "party",
            "face": "person-12",
        }

    def restarts(self):
        """The server forgets how many wrong keys it has been given."""
        self.client = visit(self.evening, backups=self.backups)

    def status(self, route, who):
        method, path = route.format(**self.places).split()
        headers = bearing(self.keys[who])
        self.client.cookies.clear()
        if method == "SOCKET":
            try:
                with self.client.websocket_connect(path, headers=headers) as socket:
                    return 200 if socket.receive_text().isdigit() else 500
            except WebSocketDisconnect:
                return 403
        body = self._body(path, self.keys[who]) if method == "POST" else {}
        answer = self.client.request(method, path, params=self.query, headers=headers, **body)
        return answer.status_code

    def _body(self, path, key):
        last = path.rpartition("/")[2]
        saved = {"archives": "archive", "characters": f"characters/{self.player.id}"}
        if last in (*saved, "adventure"):
            file = self.client.get(f"{self.api}/{saved.get(last, last)}", headers=self.gm)
            return {"content": file.content}
        if last == "house-rules":
            return {"content": 'game = "epos"\nunlearned = -3'}
        if last == "notebook":
            return {"files": {"file": ("Vey.md", "Tall.")}}
        if last == "code":
            return {"json": {"code": tvs.new_code(self.evening.campaigns, seating.new_key())}}
        if last == "pictures":
            return {"content": painted("blue")}
        joining = {"invite" if path.startswith("/api") else "key": key, "name": "Ann"}
        bodies = {
            "restore": {},
            "aside": {},
            "language": {"language": "de"},
            "discord": {"webhook": None},
            "tunnel": {"address": None},
            "commands": {"type": "say", "text": "Hello"},
            "tables": {"game": "epos", "name": "Another"},
            "join": joining,
            "claim": {"key": key, "seat": self.other.seat.id},
        }
        return {"json": bodies.get(last, {"key": key})}


def test_every_route_has_a_stated_permission():
    found = {
        f"{method} {route.path}"
        for route in iter_route_contexts(visit(Evening("epos")).app.routes)
        for method in (route.methods or {"SOCKET"}) - {"HEAD"}
        if not route.path.startswith("/static")
    }

    assert found == set(ROUTES)


@pytest.fixture(scope="module")
def unchanging(tmp_path_factory):
    """For the routes that only read."""
    return Walk(tmp_path_factory.mktemp("backups"))


@pytest.mark.parametrize("route", ROUTES)
def test_a_route_opens_to_those_it_should_and_to_nobody_else(route, unchanging, tmp_path):
    walk = Walk(tmp_path) if route.startswith("POST") else unchanging
    walk.restarts()
    before = walk.evening.campaigns.tables(), walk.evening.gm.view

    for who in sorted(EVERYONE - ROUTES[route]):
        assert walk.status(route, who) in (401, 403, 404), who
    assert (walk.evening.campaigns.tables(), walk.evening.gm.view) == before
    for who in sorted(ROUTES[route]):
        assert walk.status(route, who) == 200, who


def test_every_command_is_refused_to_all_but_its_stated_senders(game):
    crowd, commands, stated = Crowd(game), commands_of(game), promises_of(game)
    of_players = {*PLAYERS_SEND.split(), *stated["players_send"].split()}
    assert set(commands) == of_players | {*GM_SENDS.split(), *stated["gm_sends"].split()}

    def turned_away(person, type):
        """Before its fields are even read."""
        try:
            crowd.evening.table.submit(person.seat, {"type": type, "faces": "unreadable"})
        except ValueError as refusal:
            return isinstance(refusal, NotYours | NoAccess)

    for type in commands:
        assert turned_away(crowd.removed, type), type
        assert turned_away(crowd.screen, type), type
        assert turned_away(crowd.player, type) is (type not in of_players), type
        assert turned_away(crowd.evening.gm, type) is False, type
