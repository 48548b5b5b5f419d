"""Campaigns saved by each format's Inglenook still open whole. `freeze.py` made them."""

import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from inglenook.games import GAMES
from inglenook.store import pictures
from inglenook.store.database import Database
from inglenook.table import seating
from inglenook.table.campaigns import Campaigns
from tests.archives import imported
from tests.campaigns.freeze import pages_of
from tests.playing import Person
from tests.web.visiting import visit

HERE = Path(__file__).parent


def from_its_database(folder, game, seats):
    """Everyone's old token still works."""
    campaigns = Campaigns(Database(f"sqlite:///{folder}/inglenook.db"))
    return campaigns, [each["token"] for each in seats.values()]


def from_its_archive(folder, game, seats):
    gm = imported(campaigns := Campaigns(), (folder / f"{game}.inglenook").read_bytes())
    with gm.table.writing() as transaction:
        return campaigns, [seating.new_token(transaction, seat) for seat in seats]


def as_much_as(frozen, now):
    """What there is now, without any keys that have been added since."""
    if isinstance(frozen, dict):
        return {key: as_much_as(frozen[key], now[key]) for key in frozen}
    if isinstance(frozen, list):
        return [as_much_as(*pair) for pair in zip(frozen, now, strict=True)]
    return now


@pytest.mark.parametrize("opened", [from_its_database, from_its_archive])
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("format", sorted(path.name for path in HERE.glob("format-*")))
def test_a_frozen_campaign_opens_whole_and_plays_on(format, game, opened, tmp_path):
    folder = shutil.copytree(HERE / format, tmp_path / "frozen")
    frozen = json.loads((folder / f"{game}.json").read_text("utf-8"))
    campaigns, tokens = opened(folder, game, frozen["seats"])
    gm, *_ = everyone = [Person(campaigns.member(token)) for token in tokens]
    web = visit(SimpleNamespace(campaigns=campaigns))

    with gm.table.reading() as transaction:
        state = transaction.state.model_dump(mode="json")
        assert (
            pictures.load(transaction.connection, transaction.id, frozen["image"])[8:12] == b"WEBP"
        )
    private = frozen["state"]["notes"].pop("private")
    assert as_much_as(frozen["state"], state) == frozen["state"]
    for person in everyone:
        assert person.view["notes"]["private"] == private.get(person.seat.id, "")
        assert person.story == frozen["seats"][person.seat.id]["story"]
        written = frozen["seats"][person.seat.id].get("pages", {})  # format 1 had no notebook
        assert as_much_as(written, pages_of(person)) == written
        assert state["name"] in web.page(person)

    gm.undoes(gm.table.story(gm.seat)[-1])
    before = gm.view["characters"]
    hurt = gm.sends("damage", character=next(iter(before)), amount=1)
    assert gm.view["characters"] != before
    gm.undoes(hurt)
    assert gm.view["characters"] == before
