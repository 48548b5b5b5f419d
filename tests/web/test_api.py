import json
from contextlib import ExitStack

import pytest
from starlette.websockets import WebSocketDisconnect

from inglenook.table.campaigns import Campaigns
from tests.playing import Evening
from tests.serving import HOST_KEY
from tests.web.visiting import bearing, visit

SAY = {"type": "say", "text": "Hello"}


@pytest.fixture
def evening():
    return Evening("epos")


@pytest.fixture
def client(evening):
    with visit(evening) as client:
        yield client


@pytest.fixture
def api(evening):
    return f"/api/tables/{evening.table.id}"


@pytest.mark.parametrize("game", ["epos", "buddies"])
def test_a_program_makes_a_table_joins_it_and_plays(client, game):
    wanted = {"game": game, "name": "Fireside"}
    made = client.post("/api/tables", json=wanted, headers=bearing(HOST_KEY)).json()
    joined = client.post("/api/join", json={"invite": made["invite"], "name": "Ann"}).json()
    api, ann = f"/api/tables/{joined['table']}", bearing(joined["token"])
    roll = {"type": "roll", "dice": "open+5", "faces": [10, 1, 8]}
    once = ann | {"Idempotency-Key": "1"}
    answers = [client.post(f"{api}/commands", json=roll, headers=once).json() for _ in range(2)]
    story = client.get(f"{api}/story?limit=1", headers=bearing(made["token"])).json()

    assert joined["table"] == made["id"]
    assert answers[0] == answers[1]
    assert story["entries"][0]["lines"][0]["result"] == "7"
    assert client.get(api, headers=ann).json()["revision"] == 2
    assert not client.cookies


def test_a_program_reads_on_from_the_last_entry_that_it_has(client, evening, api):
    first, *later = [evening.gm.sends("say", text=text)["seq"] for text in ("One", "Two", "Three")]

    def after(seq, **more):
        story = client.get(
            f"{api}/story", params={"after": seq, **more}, headers=bearing(evening.gm.token)
        )
        return [each["seq"] for each in story.json()["entries"]]

    assert after(first) == later
    assert after(first, limit=1) == later[:1]
    assert after(later[-1]) == []


def test_every_command_is_described(client):
    schemas = client.get("/openapi.json").json()["components"]["schemas"]
    commands = [schemas[each["$ref"].split("/")[-1]] for each in schemas["Command"]["anyOf"]]

    assert {"say", "roll", "test", "roll_talent"} < {
        each["properties"]["type"]["const"] for each in commands
    }


@pytest.mark.parametrize(
    ("body", "status", "reason"),
    [
        (b"{", 422, "not valid JSON"),
        (b"[" * 100_000, 422, "not valid JSON"),
        (b'{"type": "say", "text": "\\ud800"}', 422, "not valid JSON"),
        (b'{"type": "undo", "entry": 1' + b"0" * 40 + b"}", 422, "not in the story"),
        (b" " * (8 * 1024 * 1024 + 1), 413, "at most 8 MB"),
        (iter([b" " * 8 * 1024 * 1024, b" "]), 413, "at most 8 MB"),
        (b'{"type": "roll", "dice": "1001d6"}', 422, "1,000"),
        (b'{"type": "roll", "dice": "' + b"(" * 51 + b"1" + b")" * 51 + b'"}', 422, "50"),
        (b'{"type": "rename", "name": "' + b"a" * 201 + b'"}', 422, "200 characters"),
    ],
    ids=range(9),
)
def test_bad_input_is_refused_with_its_cause(client, evening, api, body, status, reason):
    answer = client.post(f"{api}/commands", content=body, headers=bearing(evening.gm.token))

    assert answer.status_code == status
    assert reason in answer.json()["message"]


@pytest.mark.parametrize("limit", ["0", "1001", "many"])
def test_the_story_is_read_a_thousand_entries_at_most(client, evening, api, limit):
    answer = client.get(f"{api}/story?limit={limit}", headers=bearing(evening.gm.token))

    assert answer.status_code == 422


def test_wrong_keys_are_throttled_and_a_good_one_never_is(client, evening, api):
    statuses = [client.get(api, headers=bearing(f"guess-{n}")).status_code for n in range(60)]

    assert (statuses[0], 429 in statuses) == (401, True)
    assert client.get(api).status_code == 401
    assert client.get(api, headers=bearing(evening.gm.token)).status_code == 200
    joining = {"invite": evening.gm.view["invite"], "name": "Ann"}
    assert client.post("/api/join", json=joining).status_code == 200


def test_a_seat_may_send_a_burst_of_300_and_slows_nobody_else(evening, api):
    client, ann = visit(evening, rate=0.001), bearing(evening.joins("Ann").token)
    answers = [client.post(f"{api}/commands", json={}, headers=ann) for _ in range(301)]

    assert [each.status_code for each in answers] == [422] * 300 + [429]
    assert "300 commands" in answers[-1].json()["message"]
    assert client.post(f"{api}/commands", json=SAY, headers=bearing(evening.gm.token)).is_success


@pytest.mark.parametrize(
    "origin", ["http://evil.test", "null", "http://table.test:81", "http://table.test.evil.test"]
)
def test_another_sites_forms_and_sockets_are_refused(client, evening, api, origin):
    cookie = {"Cookie": f"inglenook-seat-{evening.table.id}={evening.gm.token}"}
    foreign = cookie | {"Origin": origin}

    assert client.post(f"{api}/commands", json=SAY, headers=foreign).status_code == 403
    with (
        pytest.raises(WebSocketDisconnect),
        client.websocket_connect(f"ws://table.test/t/{evening.table.id}/live", headers=foreign),
    ):
        pass
    own = cookie | {"Origin": "http://table.test"}
    assert client.post(f"{api}/commands", json=SAY, headers=own).is_success


def test_the_socket_tells_the_revision_until_a_page_says_what_it_shows(client, evening):
    live = f"/t/{evening.table.id}/live"
    with client.websocket_connect(live, headers=bearing(evening.joins("Ann").token)) as socket:
        assert socket.receive_text() == "1"
        evening.campaigns.table(evening.table.id).submit(evening.gm.seat, SAY | {"audience": "gm"})
        assert socket.receive_text() == "2"


def test_fetching_a_link_claims_nothing(client, evening):
    for door in ("/join", "/rejoin", "/host", "/"):
        assert "The Mill" not in client.get(door).text

    assert not client.cookies
    assert evening.gm.view["seats"] == []


def test_a_page_keeps_its_seat_behind_a_proxy_that_asks_for_a_password(client, evening, api):
    cookie = {"Cookie": f"inglenook-seat-{evening.table.id}={evening.gm.token}"}

    assert client.get(api, headers=cookie | {"Authorization": "Basic YW5uOm1pbGw="}).is_success
    assert client.get(api, headers=cookie | bearing("wrong")).status_code == 401


def test_a_command_that_windows_saved_reads_like_any_other(client, evening, api):
    saved = json.dumps(SAY).encode("utf-8-sig")
    client.post(f"{api}/commands", content=saved, headers=bearing(evening.gm.token))

    assert evening.gm.story == ["Hello"]


@pytest.mark.parametrize(("route", "more"), [("/api/tables", {}), ("/tables", {"adventure": True})])
def test_a_tap_that_is_sent_again_makes_one_table(client, evening, route, more):
    def made(key):
        wanted = {"game": "epos", "name": "Fireside", **more}
        headers = bearing(HOST_KEY) | {"Idempotency-Key": key}
        client.post(route, json=wanted, headers=headers).raise_for_status()
        return evening.campaigns.tables()

    assert made("one") == made("one")
    assert len(made("two")) == 3


def test_plain_http_is_another_site_to_a_table_behind_https(evening, api):
    client = visit(evening, public_url="https://table.test/")

    for origin, status in (("http://table.test", 403), ("https://table.test", 200)):
        headers = bearing(evening.gm.token) | {"Origin": origin}
        assert client.post(f"{api}/commands", json=SAY, headers=headers).status_code == status


def test_no_script_cache_or_other_site_gets_at_a_seat(client, evening):
    joined = client.post("/join", json={"key": evening.gm.view["invite"], "name": "Ann"})
    headers = client.get(f"/{joined.json()['go']}").raise_for_status().headers

    assert {"HttpOnly", "SameSite=lax"} < set(joined.headers["set-cookie"].split("; "))
    assert headers["cache-control"] == "no-store"
    policy = set(headers["content-security-policy"].split("; "))
    assert {"default-src 'self'", "frame-ancestors 'none'"} < policy


def test_a_seat_has_twenty_sockets_and_a_page_without_one_can_still_poll(client, evening):
    page, ann = f"/t/{evening.table.id}", bearing(evening.joins("Ann").token)

    def hears(headers):
        with client.websocket_connect(f"{page}/live", headers=headers) as socket:
            return socket.receive_text()

    with ExitStack() as sockets:
        for _ in range(20):
            sockets.enter_context(client.websocket_connect(f"{page}/live", headers=ann))
        with pytest.raises(WebSocketDisconnect):
            hears(ann)
        assert client.get(page, headers=ann).is_success
        assert hears(bearing(evening.gm.token)) == "1"
    assert hears(ann) == "1"


def test_the_socket_of_a_device_that_is_shut_out_closes(client, evening, api):
    ann, gm = evening.joins("Ann"), bearing(evening.gm.token)
    seat, live = f"{api}/seats/{ann.seat.id}", f"/t/{evening.table.id}/live"
    found = evening.campaigns.rejoin(client.post(f"{seat}/rejoin", headers=gm).json()["code"])
    with (
        client.websocket_connect(live, headers=bearing(ann.token)) as lost,
        client.websocket_connect(live, headers=bearing(found.token)) as kept,
    ):
        client.post(f"{seat}/shut-out", headers=gm).raise_for_status()
        assert "websocket.close" in (lost.receive()["type"] for _ in range(3))
        evening.gm.sends("say", text="Hello")
        assert "3" in (kept.receive_text() for _ in range(3))


def test_a_tab_left_open_at_one_seat_sends_nothing_from_another(client, evening, api):
    ann, bo = evening.joins("Ann"), evening.joins("Bo")
    client.cookies.set(f"inglenook-seat-{evening.table.id}", bo.token)
    answers = [
        client.post(f"{api}/commands", json=SAY, headers={"Inglenook-Seat": each.seat.id})
        for each in (ann, bo)
    ]

    assert [each.status_code for each in answers] == [401, 200]


def test_every_answer_says_that_it_is_the_tables_even_a_crash(client, api, monkeypatch):
    monkeypatch.setattr(Campaigns, "tables", lambda campaigns: 1 / 0)
    with pytest.raises(ZeroDivisionError):  # and so it is logged
        client.get("/")
    served = type(client)(client.app, raise_server_exceptions=False)
    foreign = served.post("/join", headers={"Origin": "http://evil.test"})
    answers = [served.get("/"), served.get(api), foreign]

    assert [each.status_code for each in answers] == [500, 401, 403]
    assert all(each.headers["inglenook"] and each.json()["message"] for each in answers)
