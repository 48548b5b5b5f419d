"""A table in memory, with people at it, so that tests read like play."""

from contextlib import closing
from copy import copy
from datetime import timedelta
from functools import cache
from unittest.mock import patch

from inglenook.dice.sources import RandomDice
from inglenook.engine.story import Line
from inglenook.store.database import Database
from inglenook.table import seating
from inglenook.table.campaigns import Campaigns


def new_database():
    """One in memory; the `on_each_database` fixture puts another function here."""
    statements = _as_the_migrations_leave_it()

    def copy(connection):
        for each in statements:
            connection.exec_driver_sql(each)

    with patch("inglenook.store.upgrades.upgrade", copy):
        return Database()


@cache
def _as_the_migrations_leave_it():
    """Running them for each new database would take longer than most tests do."""
    with closing(Database()) as database, database.reading() as connection:
        _begin, *statements, _commit = connection.connection.driver_connection.iterdump()
    return statements


def new_campaigns():
    return Campaigns(new_database(), LoadedDice(), clock=Clock())


class Clock:
    """Time passes only when a test says so."""

    now = 1_800_000_000.0

    def __call__(self):
        return self.now

    def passes(self, **time):
        self.now += timedelta(**time).total_seconds()


class LoadedDice:
    """The table's dice: faces that a test has lined up, and then seeded ones."""

    def __init__(self):
        self.coming = []
        self._seeded = RandomDice(seed=1)

    def throw(self, sides):
        return self.coming.pop(0) if self.coming else self._seeded.throw(sides)


class Person:
    """Someone at the table. `id` is their character's, once they have one."""

    def __init__(self, member):
        self.table, self.seat, self.token = member
        self.id = None

    def sends(self, type, **fields):
        return self.table.submit(self.seat, {"type": type, **fields})

    def does(self, type, **fields):
        """Send a command about their own character."""
        return self.sends(type, character=self.id, **fields)

    def sets(self, field, value, **fields):
        return self.does("edit", field=field, value=value, **fields)

    def adds(self, what, **fields):
        """Add a scene, a page or a clock, and give its id."""
        return f"{self.sends(f'add_{what}', **fields)['seq']}-1"

    def undoes(self, entry):
        return self.sends("undo", entry=entry["seq"])

    def prompts(self, kind):
        return [each for each in self.view["prompts"] if each["kind"] == kind]

    def offer(self, label):
        """The most urgent offer with this label, or None."""
        offers = (offer for each in self.view["prompts"] for offer in each["offers"])
        return next((each for each in offers if each["label"] == label), None)

    def taps(self, label, **fields):
        return self.sends(**self.offer(label)["command"], **fields)

    def playing(self, id):
        """This seat, with another character."""
        person = copy(self)
        person.id = id
        return person

    @property
    def view(self):
        return self.table.view(self.seat)

    @property
    def sheet(self):
        return self.view["characters"][self.id]["sheet"]

    def sees(self, name):
        """What they see of the character with this name, or None."""
        return next((c for c in self.view["characters"].values() if c["name"] == name), None)

    @property
    def story(self):
        """The lines that they can read, as plain text."""
        entries = self.table.story(self.seat, limit=1000)
        return [str(Line(**line)) for entry in entries for line in entry["lines"]]


class Evening:
    person = Person

    def __init__(self, game, campaigns=None):
        self.campaigns = campaigns or new_campaigns()
        self.gm = self.person(self.campaigns.new_table(game, "The Mill at the Weir"))
        self.table = self.gm.table

    def joins(self, name):
        return self.person(self.campaigns.join(self.gm.view["invite"], name))

    def plays(self, ready_made):
        """Someone joins and takes this ready-made character."""
        return self._with_character(ready_made, "take", name=ready_made)

    def makes(self, name, **sheet):
        """Someone joins and makes this character."""
        return self._with_character(name, "make", sheet={"name": name, **sheet})

    def adds_foes(self, name, *, preset=None, count=1, hidden=False):
        """The GM adds foes from a preset (by default the first), and their ids come back."""
        before = self.gm.view
        chosen = next(each for each in before["presets"] if preset in (None, each["name"]))
        self.gm.sends("add_foes", preset=chosen["id"], name=name, count=count, hidden=hidden)
        return [id for id in self.gm.view["characters"] if id not in before["characters"]]

    def switches_on_a_screen(self):
        """The shared screen, which has a seat like anyone else."""
        with self.table.writing() as transaction:
            key = seating.screen_key(transaction, self.gm.seat)
        return self.person(self.campaigns.member(key))

    def time_passes(self, **time):
        self.campaigns.clock.passes(**time)

    def house_rule(self, field, value, **fields):
        return self.gm.sends("set_rule", field=field, value=value, **fields)

    def table_will_throw(self, *faces):
        self.campaigns.dice.coming.extend(faces)

    def _with_character(self, character, type, **fields):
        person = self.joins(f"{character}’s player")
        person.sends(type, **fields)
        person.id = person.sees(character)["id"]
        return person
