"""Random evenings of either game, with the things that every table has mixed in."""

from pathlib import PurePosixPath
from random import Random

from inglenook.table import seating
from inglenook.web.rendering import templates
from tests.games.buddies import evenings as buddies
from tests.games.buddies.playing import BuddiesEvening
from tests.games.epos import evenings as epos
from tests.games.epos.table import EposEvening
from tests.photos import painted
from tests.playing import Person
from tests.web.visiting import bearing, visit

EVENINGS = {"buddies": (BuddiesEvening, buddies), "epos": (EposEvening, epos)}


class WebEvening:
    """`seed` decides what happens, and `secrets` only what the first player must not learn."""

    def __init__(self, game, seed, secrets=0):
        kind, module = EVENINGS[game]
        self.evening, self.secrets = kind(), Random(f"secrets {secrets}")
        self.played = module.RandomEvening(self.evening, Random(seed), Random(secrets))
        self.gm, self.players, self.id = self.evening.gm, self.played.players, self.evening.table.id
        with self.evening.table.writing() as transaction:
            key = seating.screen_key(transaction, self.gm.seat)
        self.screen = Person(self.evening.campaigns.member(key))
        self.client = visit(self.evening)

    def plays(self, steps):
        for _ in range(steps):
            self.played.step()

    def keeps_secrets(self):
        gm, other, word = self.gm, self.players[1], f"Secret {self.secrets.random()}"
        gm.sends("say", text=word, audience="gm")
        gm.sends("say", text=word, to=other.seat.id)
        gm.sends("roll", dice=f"d6 # {word}", audience="gm", faces=[self.secrets.randint(1, 6)])
        other.sends("chat", text=f"/w {word}")
        for person in (gm, other):
            person.sends("write_notes", text=word)
        for title in ("The cellar", word):
            gm.sends("add_scene", title=title)
        opened, prepared = list(gm.view["stage"]["scenes"])[-2:]
        gm.sends("edit_scene", scene=opened, field="notes", value=word)
        gm.sends("edit_scene", scene=prepared, field="read_aloud", value=word)
        gm.sends("open_scene", scene=opened)
        picture = {"content": painted((self.secrets.randrange(256), 0, 0))}
        added = self.client.post(f"/api/tables/{self.id}/pictures", **picture, **self.key_of(gm))
        self.unshown = added.json()["image"]

    def key_of(self, person):
        return {"headers": bearing(person.token)}

    def gets(self, person, path, **query):
        return self.client.get(path.replace("ID", self.id), params=query, **self.key_of(person))


def panels_of(game):
    """The name of every panel, the GM's too."""
    paths = [PurePosixPath(each) for each in templates.list_templates()]
    return sorted({p.stem for p in paths if "panels" in p.parts and p.parts[0] in ("panels", game)})
