"""Campaigns to archive, and ways to look inside an archive or spoil it."""

import io
import json
import zipfile
from random import Random

import sqlalchemy as sa
from PIL import Image

from inglenook.games import GAMES
from inglenook.store import parts, pictures
from inglenook.store.schema import metadata
from inglenook.table.archives import exporting, importing
from inglenook.table.archives.reading import Archive
from tests.games.buddies import evenings as buddies
from tests.games.buddies.playing import BuddiesEvening
from tests.games.epos import evenings as epos
from tests.games.epos.playing import EposEvening
from tests.playing import Evening, Person, new_campaigns


def campaign(game="epos", campaigns=None):
    """A short campaign with something of everything. Its two `players` have characters."""
    evening = Evening(game, campaigns)
    names = [each["name"] for each in evening.gm.view["ready_made"][:2]]
    first, second = evening.players = [evening.plays(name) for name in names]
    evening.adds_foes("Lurker", hidden=True)
    evening.adds_foes("Miller’s dog")
    evening.gm.sends("say", text="I <3 you & <b>, Ζωή 🎲")
    first.sends("say", text="I pocket the ring", audience="gm")
    first.sends("write_notes", text="The miller knows.")
    first.sends("add_page", title="Debts", text="[[The miller]] owes me.")
    evening.gm.sends("add_page", title="The miller", text="He limps.", secret="He lies, Ζωή 🎲")
    second.sends("roll", dice="2d6+4dF+open")
    second.undoes(second.does("damage", amount=3))
    first.does("damage", amount=2)
    with evening.table.writing() as transaction:
        pictures.add(transaction.connection, transaction.id, "mill", picture())
    return evening


def random_evening(game, random, campaigns=None):
    if game == "epos":
        return epos.RandomEvening(EposEvening(campaigns), random)
    return buddies.RandomEvening(BuddiesEvening(campaigns), random)


def played(game, seed, steps, campaigns=None):
    """A random evening, left in the middle of a fight."""
    playing = random_evening(game, Random(seed), campaigns)
    evening, fight = playing.evening, "fight" if game == "epos" else "encounter"
    for _ in range(steps):
        playing.step()
    while not evening.gm.view[fight]:
        playing.step()
    evening.players = playing.players
    return evening


def picture():
    Image.new("RGB", (8, 8), "teal").save(file := io.BytesIO(), "WEBP")
    return file.getvalue()


def exported(table):
    exporting.write(table, file := io.BytesIO())
    return file.getvalue()


def kept(campaigns):
    """All that is stored of a house's only table, but for its id and what lets anyone in."""
    stored = rows(campaigns.database)
    del stored["keys"], stored["settings"]
    game, state = (
        stored["tables"][0]["game"],
        {row["key"]: row["value"] for row in stored.pop("parts")},
    )
    stored["tables"][0]["state"] = GAMES[game].state.read(parts.joined(state))
    del stored["tables"][0]["id"], stored["tables"][0]["invite"]
    stored["pages"] = [row | {"revision": 0} for row in stored["pages"]]
    unkept = {"table_id": "", "key": None, "digest": None}
    return {name: [row | unkept for row in found] for name, found in stored.items()}


def assert_a_round_trip_changes_nothing(evening):
    archive, elsewhere = exported(evening.table), new_campaigns()
    gm = imported(elsewhere, archive)

    assert kept(elsewhere) == kept(evening.campaigns)
    assert as_read(exported(gm.table)) == as_read(archive)


def as_read(archive):
    """A state that an earlier format stored leaves out the fields that have come since."""
    members = unpacked(archive)
    campaign = json.loads(members["campaign.json"])
    campaign["state"] = GAMES[campaign["game"]].state.read(campaign["state"])
    return members | {"campaign.json": campaign}


def imported(campaigns, archive, key=None, folders=()):
    """The GM of the new table."""
    return Person(importing.restore(campaigns, Archive(io.BytesIO(archive), folders), key))


def unpacked(archive):
    with zipfile.ZipFile(io.BytesIO(archive)) as packed:
        return {name: packed.read(name) for name in packed.namelist()}


def packed(members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def edited(archive, edit):
    """The archive after `edit(campaign, entries)`, as someone might do by hand."""
    members = unpacked(archive)
    campaign = json.loads(members["campaign.json"])
    entries = [json.loads(line) for line in members["story.jsonl"].splitlines()]
    edit(campaign, entries)
    story = "".join(json.dumps(entry) + "\n" for entry in entries)
    return packed(members | {"campaign.json": json.dumps(campaign), "story.jsonl": story})


def rows(database):
    """Every row in a database, by the name of its table."""
    with database.reading() as connection:
        return {
            name: [
                dict(row)
                for row in connection.execute(
                    sa.select(table).order_by(*table.primary_key)
                ).mappings()
            ]
            for name, table in metadata.tables.items()
        }
