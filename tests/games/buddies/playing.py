"""An evening of Epic Buddies, in the game's own words."""

from tests.playing import Evening, Person


class Player(Person):
    def rolls(self, talent=None, *, face, **fields):
        return self.does("roll_talent", talent=talent, faces=[face], **fields)

    def answers(self, type, **fields):
        """Send a command about the newest roll."""
        return self.sends(type, attempt=self.card["id"], **fields)

    def steps_in(self, **fields):
        return self.answers("step_in", character=self.id, **fields)

    def buddies(self, *, with_talent=None, face=None, **fields):
        faces = [face] if face else None
        return self.answers("buddy", character=self.id, talent=with_talent, faces=faces, **fields)

    def acting_for(self, other):
        return self.playing(other.id)

    @property
    def card(self):
        """The newest roll of the moment."""
        return self.view["moment"][0]

    @property
    def offers(self):
        """Whom they are invited to help."""
        view = self.view
        invitations = [each for each in view["prompts"] if each["kind"] == "offer"]
        return [view["characters"][each["character"]]["name"] for each in invitations]

    @property
    def waiting(self):
        """The words of all that waits for them, the most urgent first."""
        return [each["text"] for each in self.view["prompts"] if each["waits"]]

    @property
    def me(self):
        return self.view["characters"][self.id]

    @property
    def sp(self):
        return self.sheet["skill_points"]

    @property
    def pack(self):
        return {each["name"]: each["quantity"] for each in self.sheet["inventory"]}


class BuddiesEvening(Evening):
    person = Player

    def __init__(self, campaigns=None):
        super().__init__("buddies", campaigns)

    def meets(self, name, preset="Regular", **how):
        """The Storyteller, playing a new NPC."""
        (id,) = self.adds_foes(name, preset=preset, **how)
        return self.gm.playing(id)

    @property
    def acting(self):
        view = self.gm.view
        return view["characters"][view["encounter"]["acting"]]["name"]

    def next_turns(self, count):
        """Pass the turn so many times, and say who got it."""
        return [self.gm.sends("end_turn") and self.acting for _ in range(count)]


def ranked(*first):
    """All seven Talents, beginning with these."""
    rest = ["Fingercraft", "Force", "Nature", "Speechcraft", "Finesse", "Range", "Mindcraft"]
    return [*first, *(each for each in rest if each not in first)]
