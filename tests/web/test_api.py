"""The HTTP API, as a program uses it."""

import json

import pytest

from tests.serving import HOST_KEY
from tests.web.visiting import bearing

SAY = {"type": "say", "text": "Hello"}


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
def test_bad_input_is_refused_with_its_cause(client, evening, body, status, reason):
    answer = client.posts(evening.gm, "commands", body)

    assert answer.status_code == status
    assert reason in answer.json()["message"]


@pytest.mark.parametrize("limit", ["0", "1001", "many"])
def test_the_story_is_read_a_thousand_entries_at_most(client, evening, limit):
    answer = client.gets(evening.gm, f"story?limit={limit}")

    assert answer.status_code == 422


def test_a_command_that_windows_saved_reads_like_any_other(client, evening):
    saved = json.dumps(SAY).encode("utf-8-sig")
    client.posts(evening.gm, "commands", saved)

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
