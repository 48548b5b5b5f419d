"""An evening of any game, played by people who know no rules and only tap what they are offered."""

import pytest

from inglenook.errors import InglenookError
from inglenook.games import GAMES

NAMES = ("Ann", "Bo", "Cy")
ENOUGH_FOES = 3


class TappingEvening:
    """`leaves` names the kinds of prompt that nobody taps."""

    def __init__(self, evening, random, leaves=()):
        self.gm, self.random, self.leaves = evening.gm, random, leaves
        self.tapped = []
        """Who sent what, in order."""
        game = GAMES[self.gm.view["game"]]
        self.players = [self._seated(evening, name) for name in NAMES]
        if game.adventure:
            self.gm.sends("load_adventure")
        else:
            for title in ("Dusk", "Midnight", "The small hours"):
                self.gm.sends("add_scene", title=title)

    def step(self):
        """Somebody taps: mostly on what waits, and mostly on the likeliest offer."""
        person, prompt = self._next_prompt(patient=self.random.random() < 0.85)
        offers = ready(prompt)
        self._tap(person, self.random.choices(offers, [1 + 4 * it["main"] for it in offers])[0])

    def _seated(self, evening, name):
        person = evening.joins(name)
        picks = [
            it for each in person.view["prompts"] if each["id"] == "pick" for it in ready(each)
        ]
        making = {"command": {"type": "make", "sheet": {"name": name}}}
        self._tap(person, self.random.choice(picks or [making]))
        person.id = next(id for id, each in person.view["characters"].items() if each["yours"])
        return person

    def _next_prompt(self, patient):
        everyone, anything = [self.gm, *self.players], []
        for person in self.random.sample(everyone, len(everyone)):
            prompts = self._prompts_of(person.view)
            if patient and (waiting := [each for each in prompts if each["waits"]]):
                return person, self.random.choice([waiting[0], *waiting])
            anything += [(person, each) for each in prompts]
        assert anything, f"Nobody is offered anything after {self.last_taps}"
        return self.random.choice(anything)

    def _prompts_of(self, view):
        ids = [each["id"] for each in view["prompts"]]
        assert len(set(ids)) == len(ids), f"Two prompts share an id: {ids}"
        foes = [each for each in view["characters"].values() if each["npc"] and not each.get("out")]
        left = {*self.leaves, *(["foes"] if len(foes) >= ENOUGH_FOES else [])}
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
