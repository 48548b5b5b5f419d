"""A TV joins by a short code, which the GM confirms."""

import re

from inglenook import limits
from tests.playing import Evening
from tests.web.visiting import bearing, visit


def code_on(tv):
    return re.search(r"\d{3} \d{3}", tv.post("/tv").json()["html"])[0]


def confirms(client, person, code):
    return client.posts(person, "screen/code", json={"code": code})


def test_a_code_opens_nothing_until_the_gm_confirms_it_on_any_server(evening):
    tv, onlooker, other_server = (visit(evening) for _ in range(3))
    screen, code = f"/t/{evening.table.id}/screen", code_on(tv)

    assert code_on(tv) == code
    assert "Weir" not in tv.get("/tv").text + tv.post("/tv").text
    assert tv.get(screen, headers=bearing(tv.cookies["inglenook-tv"])).status_code == 401
    assert confirms(other_server, evening.joins("Ann"), code).status_code == 403
    assert confirms(other_server, evening.gm, f" {code} ").status_code == 200

    onlooker.cookies.set("inglenook-tv", code.replace(" ", ""))
    assert "go" not in onlooker.post("/tv").json()
    assert confirms(other_server, Evening("epos", evening.campaigns).gm, code).status_code == 422
    assert tv.post("/tv").json() == {"go": screen[1:]}
    assert "The Mill at the Weir" in tv.get(screen).text

    tv.posts(evening.gm, "seats/screen/remove")
    assert tv.get(screen).status_code == 401


def test_a_code_runs_out_and_the_tv_shows_another(evening):
    tv = visit(evening)
    code, token = code_on(tv), tv.cookies["inglenook-tv"]
    evening.time_passes(minutes=10, seconds=1)

    assert "No TV is waiting" in confirms(tv, evening.gm, code).json()["message"]
    assert not evening.gm.view["shared_screen"]
    assert code_on(tv)
    assert tv.cookies["inglenook-tv"] != token


def test_codes_are_limited_in_number_and_rate(evening, monkeypatch):
    def asks_afresh(client):
        client.cookies.clear()
        return client.post("/tv")

    client, tries = visit(evening), range(limits.TV_TRIES)
    assert [asks_afresh(client).status_code for _ in tries] == [200] * len(tries)
    assert asks_afresh(client).status_code == 429

    for _ in tries:
        assert "6 digits" in confirms(client, evening.gm, "12345").json()["message"]
    assert confirms(client, evening.gm, "123456").status_code == 429

    monkeypatch.setattr(limits, "TV_CODES", len(tries))
    assert "Too many TVs" in asks_afresh(visit(evening)).json()["message"]
