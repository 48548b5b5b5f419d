"""When Discord, the network or the server fails."""

import logging

import pytest

from inglenook.table.discord import errands, webhook
from tests.archives import unpacked
from tests.discord.stand_in import HANG, TOKEN, StandIn, catches_up, sends_all
from tests.playing import Evening
from tests.serving import HOST_KEY
from tests.web.visiting import bearing

FAILING = "Posts to Discord are failing"


def told(discord):
    return discord.channel.splitlines()[1:]


def heard_after(table, waits):
    """How many requests Discord has had after each of these waits."""
    counts = []
    for seconds in waits:
        table.waits(seconds)
        counts.append(len(table.discord.heard))
    return counts


@pytest.mark.parametrize(
    "answer", [(429, {"retry_after": 29.5, "global": False}), (429, None, {"Retry-After": "30"})]
)
def test_it_rests_for_as_long_as_discord_asks(table, discord, answer):
    discord.answers.append(answer)
    table.narrates("One")
    table.waits()
    table.narrates("Two")
    table.restarts()
    table.waits(29)

    assert len(discord.heard) == 2
    assert FAILING not in table.gm_sees()
    table.waits(1)
    assert told(discord) == ["One"]
    table.waits()
    assert told(discord) == ["One", "Two"]


def test_a_global_limit_rests_every_channel(table, discord):
    other = Evening("epos", table.campaigns)
    discord.answers.append((429, {"retry_after": 30, "global": True}))
    table.site.poster.connect(table.campaigns.member(other.gm.token), discord.webhook)
    table.waits()
    table.narrates("One")
    table.waits(29)

    assert len(discord.heard) == 2


def test_it_stops_before_the_limit_that_discords_headers_give(table, discord):
    discord.headers = {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "7.5"}
    table.narrates("word " * 600)

    assert heard_after(table, [2, 7, 1]) == [2, 2, 3]


@pytest.mark.parametrize("status", [401, 403, 404])
def test_a_deleted_webhook_is_never_tried_again_and_the_gm_is_told(table, discord, status):
    discord.answers.append((status, {"code": 10015}))
    for _ in range(3):
        table.narrates("Lost")
        table.waits(600)

    assert len(discord.heard) == 2
    assert FAILING in table.gm_sees()
    assert "It may have been deleted" in table.gm_sees(panel="discord")
    assert FAILING not in table.connects().gm_sees()


def test_a_post_that_a_moderator_has_deleted_does_no_harm(table, discord):
    slip = table.narrates("A slip.")
    table.waits()
    discord.posts.popitem()
    table.gm.undoes(slip)
    table.waits()

    assert told(discord) == ["▸ The GM takes back some words"]


def test_while_discord_fails_it_tries_ever_less_often_and_loses_nothing(table, discord):
    discord.answers += [(500,), (502,), (503,)]
    table.narrates("One")
    tries = [each - 1 for each in heard_after(table, [1] * 7)]  # less the greeting
    table.narrates("Two")

    assert tries == [1, 2, 2, 3, 3, 3, 3]
    assert FAILING in table.gm_sees()
    table.waits()
    table.waits()
    assert told(discord) == ["One", "Two"]
    assert FAILING not in table.gm_sees()


def test_a_refused_post_holds_up_no_other(table, discord):
    discord.answers.append((400, {"code": 200000}))
    table.narrates("Rude")
    table.waits()
    assert "Discord refused the last post" in table.gm_sees(panel="discord")

    table.narrates("Polite")
    table.waits()
    assert told(discord) == ["Polite"]


def test_no_redirect_is_followed(table, discord):
    with StandIn() as elsewhere:
        discord.answers.append((307, None, {"Location": elsewhere.webhook}))
        table.narrates("One")
        table.waits()

    assert elsewhere.heard == []
    assert FAILING in table.gm_sees()


def test_an_origin_that_is_no_longer_listed_gets_nothing(table, discord):
    table.options["webhook_origins"] = ()
    table.restarts()
    table.narrates("One")
    table.waits()

    assert told(discord) == []
    assert FAILING in table.gm_sees()


def test_a_post_that_is_never_answered_is_sent_again(table, discord, monkeypatch):
    discord.answers.append(HANG)
    table.narrates("One")
    with monkeypatch.context() as impatient:
        impatient.setattr(webhook, "PATIENCE", 0.5)
        table.waits()
    assert "Discord cannot be reached" in table.gm_sees(panel="discord")

    table.waits()
    assert discord.heard[-1].body["content"] == "One"
    assert FAILING not in table.gm_sees()


def test_one_server_sends_and_another_takes_over_if_it_dies(on_each_database, table, discord):
    table.narrates("One")
    table.time_passes(seconds=2)
    assert errands.take(table.campaigns.table(table.table.id), "", {}).content == "One"
    table.restarts()
    catches_up(table.site, table.table.id)
    assert told(discord) == []

    table.waits(errands.CLAIM)
    assert told(discord) == ["One"]


def test_the_address_is_in_no_page_log_journal_or_archive(posting, discord, caplog):
    caplog.set_level(logging.DEBUG)
    table = posting()
    ann = table.joins("Ann")
    before = table.gm.view
    table.connects()
    with StandIn() as dead:
        table.site.poster.origins = (dead.origin,)
        answer = table.asks(webhook=dead.webhook)
    sends_all(table.site)

    api, client = f"/api/tables/{table.table.id}", table.client
    archive = client.get(f"{api}/archive", headers=bearing(HOST_KEY)).content
    seen = [str(unpacked(archive))]
    seen += [answer.text, caplog.text, table.gm_sees(panel="discord"), str(ann.view)]
    seen += [client.gets(table.gm, "discord").text]
    assert "Discord cannot be reached" in "".join(seen)
    assert TOKEN not in "".join(seen)
    assert table.gm.view == before
