"""What a browser remembers."""

import pytest

from inglenook.table import seating
from inglenook.table.archives.backups import Backups
from tests.playing import Evening
from tests.serving import HOST_KEY
from tests.web.visiting import bearing, visit


@pytest.fixture
def backups(evening, tmp_path):
    return Backups(evening.campaigns, tmp_path)


@pytest.fixture
def client(evening, backups):
    return visit(evening, backups=backups)


def joins(client, evening):
    joining = {"key": evening.gm.view["invite"], "name": "Ann"}
    return "/" + client.post("/join", json=joining).json()["go"]


def renewed(answer):
    given = answer.headers.get_list("set-cookie")
    return {each.partition("=")[0] for each in given if f"Max-Age={400 * 86_400}" in each}


def test_cookies_are_renewed_as_they_are_used(client, evening):
    id, page = evening.table.id, joins(client, evening)
    client.post("/screen", json={"key": evening.switches_on_a_screen().token})

    assert renewed(client.get(page)) == {f"inglenook-seat-{id}"}
    assert renewed(client.get(f"{page}/screen")) == {f"inglenook-screen-{id}"}
    client.post("/host", json={"key": HOST_KEY})
    assert renewed(client.get(page)) == {f"inglenook-seat-{id}", "inglenook-host"}
    assert renewed(client.get("/")) == {"inglenook-host"}


def test_a_renewed_cookie_stays_secure_and_a_program_is_given_none(evening):
    client, page = visit(evening, public_url="https://table.test/"), f"/t/{evening.table.id}"
    cookie = {"Cookie": f"inglenook-seat-{evening.table.id}={evening.gm.token}"}

    assert "set-cookie" not in client.get(page, headers=bearing(evening.gm.token)).headers
    assert "Secure" in client.get(page, headers=cookie).headers["set-cookie"]


def test_dead_cookies_are_cleared_and_another_servers_are_left(client, evening, backups):
    deleted, left, elsewhere = *(Evening("epos", evening.campaigns) for _ in "12"), Evening("epos")
    page, *_ = [joins(client, each) for each in (evening, deleted, left)]
    client.cookies.set(f"inglenook-seat-{elsewhere.table.id}", "its token", "table.test")
    backups.delete(deleted.table.id)
    with left.table.writing() as transaction:
        seating.remove_seat(transaction, left.gm.seat, "1-0")
    client.get(page)
    client.get(f"/t/{elsewhere.table.id}", headers={"Accept": "text/html"})

    assert set(client.cookies) == {f"inglenook-seat-{e.table.id}" for e in (evening, elsewhere)}


def test_a_host_of_many_tables_keeps_fifty_cookies_and_loses_no_seat(client, evening):
    client.post("/host", json={"key": HOST_KEY})
    as_ann = joins(client, evening)
    pages = [client.post("/tables", json={"game": "epos"}).json()["go"] for _ in range(60)]

    assert len(client.cookies) == 50 + 1
    assert "Who will you be, Ann?" in client.get(as_ann).text
    assert all("Scan to join" in client.get(f"/{page}").text for page in pages)


def test_a_browser_with_too_many_sheds_them_in_answers_that_nginx_takes(client, evening):
    page = joins(client, evening)
    for n in range(130):
        client.cookies.set(f"inglenook-seat-{n:012}", "a" * 24, "table.test")
    answers = [client.get(page).raise_for_status() for _ in range(9)]

    assert len(client.cookies) == 50
    assert all(len(str(each.headers.raw)) < 4096 for each in answers)


def test_a_cookie_of_any_spelling_does_no_harm(client, evening):
    odd = (
        b'inglenook-seat-=1; inglenook-seat-a b,"=\xff; inglenook-screen-\xe9=; inglenook-host=\xff'
    )
    own = f"; inglenook-seat-{evening.table.id}={evening.gm.token}".encode()

    assert client.get(f"/t/{evening.table.id}", headers={b"Cookie": odd + own}).is_success


def test_the_hosts_cookie_opens_no_shared_screen_and_helps_no_wrong_token(client, evening):
    client.post("/host", json={"key": HOST_KEY})
    page = f"/t/{evening.table.id}"

    assert client.get(page).is_success
    assert client.get(f"{page}/screen").status_code == 401
    assert client.get(page, headers=bearing(HOST_KEY)).status_code == 401
