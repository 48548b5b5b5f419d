"""Freeze a campaign of each game in today's format: `python -m tests.campaigns.freeze`.

Do this once for each format. From then on its files never change, and must always open.
"""

import io
import json
import sys
from pathlib import Path

from inglenook.games import GAMES
from inglenook.store import pages
from inglenook.store.database import Database
from inglenook.table import pictures
from inglenook.table.archives.exporting import save
from inglenook.table.campaigns import Campaigns
from inglenook.table.notebook.reading import Reader
from inglenook.table.transaction import FORMAT
from tests.archives import picture, played
from tests.playing import Clock, LoadedDice


def pages_of(person):
    """All that they can read in the notebook."""
    reader = Reader(person.table, person.seat)
    return {each.id: reader.page(each.id).plain() for each in reader.contents(limit=1000).pages}


def freeze(folder):
    folder.mkdir()
    database = Database(f"sqlite:///{folder}/inglenook.db")
    for game in GAMES:
        campaigns = Campaigns(database, LoadedDice(), clock=Clock())
        evening = played(game, seed=1, steps=150, campaigns=campaigns)
        gm, player = evening.gm, evening.players[0]
        gm.sends("load_adventure")
        gm.sends("open_scene", scene=next(iter(gm.view["stage"]["scenes"])))
        image = pictures.add(gm.table, gm.seat, io.BytesIO(picture()))["image"]
        letter = gm.adds("page", title="A letter", kind="handout", text="Come.", secret="Bait.")
        gm.sends("share_page", page=letter, to=[player.seat.id])
        player.sends("add_page", title="My suspects", text="The writer of [[A letter]].")
        player.sends("write_notes", text="The miller lies.")
        player.sends("write_notes", text="We owe the ferryman.", party=True)
        player.sends("say", text="I pocket the ring, Ζωή 🎲", audience="gm")
        with evening.table.reading() as transaction:
            state = transaction.stored_state()
            state["notes"]["private"] = pages.own_notes(transaction.connection, transaction.id)
        save(evening.table, folder / f"{game}.inglenook")
        seats = {
            each.seat.id: {"token": each.token, "story": each.story, "pages": pages_of(each)}
            for each in (evening.gm, *evening.players)
        }
        expected = json.dumps({"state": state, "seats": seats, "image": image}, ensure_ascii=False)
        (folder / f"{game}.json").write_text(expected + "\n", "utf-8")


if __name__ == "__main__":
    if (folder := Path(__file__).parent / f"format-{FORMAT}").exists():
        sys.exit(f"Format {FORMAT} is frozen already.")
    freeze(folder)
