"""An evening of any game, played by people who know no rules and only tap what they are offered."""

import pytest

from inglenook.errors import InglenookError
from inglenook.games import GAMES

NAMES = ("Ann", "Bo", "Cy")
ENOUGH_FOES = 3
STRETCH = 30  # taps


class TappingEvening:
    """`leaves` names the kinds of prompt that nobody taps."""

    def __init__(self, evening, random, leaves=()):
        self.gm, self.random, self.leaves = evening.gm, random, leaves
        self.tapped = []
        """Who sent what, in order."""
        self.seen = self.gm.view
        """The last view that anybody looked at."""
        game = GAMES[self.seen["game"]]
        self.players = [self._seated(evening, name) for name in NAMES]
        if game.adventure:
            self.gm.sends("load_adventure")
        else:
            for title in ("Dusk", "Midnight", "The small hours"):
                self.gm.sends("add_scene", title=title)

    def step(self):
        """Somebody taps. The table is restless for a stretch, and then sees things through."""
        intent = len(self.tapped) % (3 * STRETCH) >= STRETCH
        person, prompt = self._next_prompt(patient=intent or self.random.random() < 0.6)
        offers = ready(prompt)
        likeliest = [each for each in offers if each["main"] and intent]
        self._tap(person, self.random.choice(likeliest or offers))

    def _seated(self, evening, name):
        person = evening.joins(name)
        offers = {each["id"]: ready(each) for each in person.view["prompts"]}
        making = {"command": {"type": "make", "sheet": {"name": name}}}
        self._tap(person, self.random.choice(offers.get("pick") or [making]))
        person.id = next(id for id, each in person.view["characters"].items() if each["yours"])
        return person

    def _next_prompt(self, patient):
        """The patient take what waits, and first of all what has a likeliest step."""
        everyone, anything = [self.gm, *self.players], []
        for person in self.random.sample(everyone, len(everyone)):
            self.seen = person.view
            prompts = self._prompts_of(self.seen)
            if patient and (due := [each for each in prompts if is_due(each)]):
                return person, self.random.choice([due[0], *due])
            anything += [(person, each) for each in prompts]
        assert anything, f"Nobody is offered anything after {self.last_taps}"
        waiting = [(person, each) for person, each in anything if patient and each["waits"]]
        return self.random.choice(waiting or anything)

    def _prompts_of(self, view):
        ids = [each["id"] for each in view["prompts"]]
        assert len(set(ids)) == len(ids), f"Two prompts share an id: {ids}"
        foes = [each for each in view["characters"].values() if each["npc"] and not each.get("out")]
        left = {*self.leaves, *(["foes"] if len(foes) >= ENOUGH_FOES else [])}
        if len(self.tapped) % 5:  # these are tapped seldom, or no fight would run its course
            left |= {"people", "lingering"}
        return [each for each in view["prompts"] if ready(each) and each["kind"] not in left]

    def _tap(self, person, offer):
        self.tapped.append((person.seat.name, offer["command"]))
        try:
            person.table.submit(person.seat, offer["command"])
        except InglenookError as refusal:
            pytest.fail(f"An offer is refused with “{refusal}”, as the last of {self.last_taps}")

    @property
    def last_taps(self):
        return "".join(f"\n{name}: {command}" for name, command in self.tapped[-12:])


def ready(prompt):
    """The offers that can be sent just as they are."""
    return [each for each in prompt["offers"] if "asks" not in each and "barred" not in each]


def is_due(prompt):
    return prompt["waits"] and any(each["main"] for each in ready(prompt))
