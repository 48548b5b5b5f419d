"""Random evenings of any game, with the things that every table has mixed in."""

import os
from functools import cache
from pathlib import PurePosixPath
from pkgutil import resolve_name
from random import Random

from inglenook.engine import forms
from inglenook.games import GAMES
from inglenook.web.rendering import templates
from tests.all_games import promises_of
from tests.photos import painted
from tests.playing import Evening
from tests.tapping import TappingEvening
from tests.web.visiting import bearing, visit

SEEDS = range(int(os.environ.get("SEEDS", 1)))


def tapped(game, seed):
    evening = Evening(game)
    return WebEvening(evening, TappingEvening(evening, Random(seed)))


def with_secrets(game, seed, secrets):
    """`seed` decides what happens, and `secrets` only what the first player must not learn.

    Offers cannot vary a difficulty or a foe's numbers, so a game that has such secrets brings
    evenings of its own.
    """
    stated = promises_of(game)
    if "evenings" in stated:
        evening = resolve_name(stated["table"])()
        played = resolve_name(stated["evenings"])(evening, Random(seed), Random(secrets))
    else:
        evening = Evening(game)
        played = TappingEvening(evening, Random(seed), leaves=["scene", "clocks"])  # secrets
    return WebEvening(evening, played, secrets)


class WebEvening:
    def __init__(self, evening, played, secrets=0):
        self.evening, self.played, self.secrets = evening, played, Random(f"secrets {secrets}")
        self.gm, self.players, self.id = evening.gm, played.players, evening.table.id
        self.game = GAMES[self.gm.view["game"]]
        self.screen = evening.switches_on_a_screen()
        self.client = visit(evening)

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
        for field in forms.fields_of(self.game.sheet):
            if field.kind == "text":
                other.does("edit", field=field.name, value=word)
        for title in ("The cellar", word):
            gm.sends("add_scene", title=title)
        opened, prepared = list(gm.view["stage"]["scenes"])[-2:]
        gm.sends("edit_scene", scene=opened, field="notes", value=word)
        gm.sends("edit_scene", scene=prepared, field="read_aloud", value=word)
        gm.sends("open_scene", scene=opened)
        other.sends("add_page", title=word, text=word)
        gm.sends("add_page", title=word, text="[[A stranger]]")
        known = {"other_name": "A stranger", "text": f"[[{word}|He]] waits.", "secret": word}
        self.page = gm.adds("page", title=f"Lord {word}", kind="person", **known)
        gm.sends("share_page", page=self.page)
        gm.sends("enter", page=self.page)
        gm.sends("chat", text=f"/as Lord {word} Good evening")
        gm.sends(
            "say", text=word, to=[each.seat.id for each in self.players[1:]], speaker=self.page
        )
        gm.sends("add_clock", name=word, secret=True, filled=self.secrets.randrange(6))
        gm.sends("edit_scene", scene=opened, field="chapter", value=word)
        added = self.client.posts(gm, "pictures", painted((self.secrets.randrange(256), 0, 0)))
        self.unshown = added.json()["image"]

    def ends_the_evening(self):
        """With the recap just as it is drafted."""
        recap = self.gets(self.gm, "/api/tables/ID/recap").raise_for_status().json()
        self.gm.sends("end_evening", **recap)
        return recap

    def key_of(self, person):
        return {"headers": bearing(person.token)}

    def gets(self, person, path, **query):
        return self.client.get(path.replace("ID", self.id), params=query, **self.key_of(person))


@cache
def panels_of(game, gm=True):
    """The name of every panel that the GM can open, or else a player."""
    paths = [PurePosixPath(each) for each in templates.list_templates()]
    panels = [it for it in paths if "panels" in it.parts and it.parts[0] in ("panels", game)]
    has = GAMES[game]
    needs = {"rules": has.manual, "house-rules": has.rules.model_fields, "forecast": has.tactics}
    names = {each.stem for each in panels if gm or "gm" not in each.parts}
    return sorted(name for name in names if needs.get(name, True))


def shows_panel(page, name):
    return page.status_code == 200 and f'id="panel-{name}-' in page.text
