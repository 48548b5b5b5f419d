"""What is kept out: wrong keys, floods, other sites and stale tabs."""

import pytest
from starlette.websockets import WebSocketDisconnect

from inglenook.table.campaigns import Campaigns
from tests.web.visiting import bearing, visit

SAY = {"type": "say", "text": "Hello"}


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
    assert client.posts(evening.gm, "commands", json=SAY).is_success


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


def test_fetching_a_link_claims_nothing(client, evening):
    for door in ("/join", "/rejoin", "/host", "/"):
        assert "The Mill" not in client.get(door).text

    assert not client.cookies
    assert evening.gm.view["seats"] == []


def test_a_page_keeps_its_seat_behind_a_proxy_that_asks_for_a_password(client, evening, api):
    cookie = {"Cookie": f"inglenook-seat-{evening.table.id}={evening.gm.token}"}

    assert client.get(api, headers=cookie | {"Authorization": "Basic YW5uOm1pbGw="}).is_success
    assert client.get(api, headers=cookie | bearing("wrong")).status_code == 401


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
