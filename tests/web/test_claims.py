"""The way back in: somebody claims a seat, and the GM lets them in."""

import re

import pytest

from inglenook.table import claims
from tests.web.visiting import bearing, visit


@pytest.fixture
def bob(evening):
    bob = evening.joins("Bob")
    evening.gm.sends("say", text="The ruby is false", to=bob.seat.id)
    return bob


class Caller:
    """A browser with the invite."""

    def __init__(self, evening):
        self.evening, self.client = evening, visit(evening)
        self.invite, self.claim = evening.gm.view["invite"], None

    def posts(self, path, again=None, **fields):
        headers = {"Idempotency-Key": again} if again else {}
        return self.client.post(path, json={"key": self.invite, **fields}, headers=headers).json()

    def claims(self, person, again=None):
        shown = self.posts("/join/claim", again, seat=person.seat.id)["html"]
        self.number = int(re.search(r'claim-number">(\d+)', shown)[1])
        return self

    def looks(self):
        return " ".join(self.posts("/join/look").values())

    def is_answered(self, verdict, by=None):
        self.claim = self.claim or waiting(self.evening)[self.number]
        return visit(self.evening).posts(by or self.evening.gm, f"claims/{self.claim}/{verdict}")

    @property
    def story(self):
        return self.client.get(f"/api/tables/{self.evening.table.id}/story").text


def waiting(evening):
    with evening.table.reading() as transaction:
        return {
            claims.number(each.id): each.id for each in claims.waiting(transaction, evening.gm.seat)
        }


@pytest.mark.usefixtures("on_each_database")
def test_bob_has_his_whispers_back_once_the_gm_says_so_and_not_before(evening, bob):
    caller = Caller(evening)
    assert "Are you Bob?" in caller.posts("/join", name=" bob ")["html"]
    caller.claims(bob)

    assert "Waiting for the GM" in caller.looks()
    assert "ruby" not in caller.story
    assert evening.campaigns.tokens(list(caller.client.cookies.values())) == {}
    assert caller.is_answered("admit", by=bob).status_code == 403
    assert [caller.is_answered("admit").status_code for _ in range(2)] == [200, 200]
    assert caller.looks() == f"t/{evening.table.id}"
    assert "ruby" in caller.story
    assert list(caller.client.cookies) == [f"inglenook-seat-{evening.table.id}"]
    assert [each["name"] for each in evening.gm.view["seats"]] == ["Bob"]
    assert bob.story == ["Bob sits down at the table", "The ruby is false (whispered to Bob)"]


def test_another_bob_gets_a_seat_of_his_own_and_is_offered_it_when_he_comes_back(evening, bob):
    Caller(evening).posts("/join", name="Bob", new=True)
    evening.joins("Bobby")
    asked = Caller(evening).posts("/join", name="Bob")["html"]

    assert re.findall(r"Yes, I am (.*?)\s*<", asked) == ["Bob", "Bob 2"]


def test_a_join_whose_answer_was_lost_is_not_asked_who_it_is(evening):
    answers = [Caller(evening).posts("/join", again="tap", name="Ann") for _ in range(2)]

    assert answers == [{"go": f"t/{evening.table.id}"}] * 2


def test_a_program_that_joins_under_a_taken_name_is_seated_at_once(evening, bob):
    joining = {"invite": evening.gm.view["invite"], "name": "Bob"}
    token = visit(evening).post("/api/join", json=joining).json()["token"]

    assert evening.campaigns.member(token).seat.name == "Bob 2"


def test_nobody_can_claim_the_gms_seat_or_the_screens(evening):
    evening.switches_on_a_screen()

    for seat in ("gm", "screen", "nobody"):
        assert "no longer there" in Caller(evening).posts("/join/claim", seat=seat)["message"]
    assert "go" in Caller(evening).posts("/join", name="GM")


def test_letting_one_in_turns_the_other_away(evening, bob):
    eve, real = Caller(evening).claims(bob), Caller(evening).claims(bob)
    eve.claim = waiting(evening)[eve.number]
    real.is_answered("admit")

    assert "no longer waiting" in eve.is_answered("admit").text
    assert "did not let you into that seat" in eve.looks()
    assert "ruby" not in eve.story


def test_no_two_claims_to_a_seat_have_one_number(evening, bob, monkeypatch):
    monkeypatch.setattr(claims, "number", lambda id: int(id, 16) % 5)

    assert sorted(Caller(evening).claims(bob).number for _ in range(5)) == [0, 1, 2, 3, 4]


def test_a_claim_that_is_sent_again_is_one_claim(evening, bob):
    numbers = {Caller(evening).claims(bob, again="tap").number for _ in range(2)}

    assert numbers == waiting(evening).keys()
    assert len(numbers) == 1


def test_a_seat_is_claimed_five_times_in_ten_minutes_however_they_end(evening, bob):
    caller = Caller(evening)
    for _ in range(5):
        assert "Your name" in caller.claims(bob).posts("/join/withdraw")["html"]

    assert waiting(evening) == {}
    assert "5 times in 10 minutes" in caller.posts("/join/claim", seat=bob.seat.id)["message"]
    Caller(evening).claims(evening.joins("Ann"))
    evening.time_passes(minutes=11)
    caller.claims(bob)


@pytest.mark.parametrize("admitted", [False, True])
def test_a_claim_runs_out(evening, bob, admitted):
    caller = Caller(evening).claims(bob)
    caller.is_answered("admit", by=evening.gm if admitted else bob)
    evening.time_passes(minutes=11)

    assert "no longer waiting" in caller.is_answered("admit").text
    assert "has run out" in caller.looks()
    assert not caller.client.cookies


@pytest.mark.parametrize("deed", ["invite", "seats/{}/remove", "seats/{}/shut-out"])
def test_a_claim_ends_with_its_invite_or_its_seats_keys(evening, bob, deed):
    caller = Caller(evening).claims(bob)
    caller.is_answered("admit")
    visit(evening).posts(evening.gm, deed.format(bob.seat.id)).raise_for_status()
    caller.invite = evening.gm.view["invite"]

    assert "Your name" in caller.looks()
    assert "ruby" not in caller.story


def test_a_rejoin_code_outlasts_a_lost_answer_but_serves_no_other_browser(evening, bob):
    phone, stranger, table = visit(evening), visit(evening), evening.table.id
    seat, gm = f"/api/tables/{table}/seats/{bob.seat.id}", bearing(evening.gm.token)
    code = {"key": visit(evening).post(f"{seat}/rejoin", headers=gm).json()["code"]}
    for browser in (phone, stranger):
        browser.post("/rejoin/look", json=code).raise_for_status()
    phone.post("/rejoin", json=code)
    del phone.cookies[f"inglenook-seat-{table}"]  # as if the answer had never come

    assert "Welcome back, Bob" in phone.post("/rejoin/look", json=code).json()["html"]
    assert "ruby" in phone.get(phone.post("/rejoin", json=code).json()["go"]).text
    assert stranger.post("/rejoin", json=code).status_code == 401

    visit(evening).post(f"{seat}/shut-out?all=true", headers=gm).raise_for_status()
    assert phone.post("/rejoin", json=code).status_code == 401
