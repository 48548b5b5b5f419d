"""An evening of EPOS, in the game's own words."""

from tests.playing import Evening, Person

BRAND = {"strength": 7, "dexterity": 6, "willpower": 5, "intuition": 5, "presence": 4}


class Player(Person):
    def tests(self, skill, *faces, **fields):
        return self.does("test", skill=skill, faces=list(faces) or None, **fields)

    def answers(self, *faces):
        request = next(each for each in self.view["requests"] if each["character"] == self.id)
        return self.tests(request["skill"], *faces, request=request["id"])

    def declares(self, intent=None, target=None, **fields):
        return self.does("declare", intent=intent, target=target and target.id, **fields)

    def throws(self, *faces, split=None):
        points = split and {each.id: n for each, n in split.items()}
        return self.does("throw", faces=list(faces) or None, split=points)

    def spends(self, on, *faces, **fields):
        return self.sends("spend", award=self.award["id"], on=on, faces=list(faces), **fields)

    @property
    def award(self):
        return next((each for each in self.view["awards"] if each["character"] == self.id), None)

    def option(self, name):
        return next(each for each in self.award["options"] if each["name"] == name)

    @property
    def fighter(self):
        return self.view["fight"]["fighters"][self.id]

    @property
    def wounds(self):
        return self.sheet["wounds"]

    @property
    def status(self):
        return self.view["characters"][self.id]["status"]


class EposEvening(Evening):
    person = Player

    def __init__(self, campaigns=None):
        super().__init__("epos", campaigns)

    def meets(self, name, *, hidden=False, **numbers):
        """A foe, played from the GM's seat. It is a plain swordsman unless told otherwise."""
        foe = self.gm.playing(self.adds_foes(name, hidden=hidden)[0])
        plain = {"weapon_skill": 5, "dexterity": 5, "endurance": 10, "reflexes": 10}
        for field, value in (plain | {"weapon": "Sword"} | numbers).items():
            foe.sets(field, value)
        return foe

    def round(self, throws, damage=None):
        """Everyone throws these faces, and the GM applies the result."""
        for fighter, faces in throws.items():
            fighter.throws(*(faces if isinstance(faces, tuple) else [faces]))
        if damage:
            self.gm.sends("amend", damage=damage)
        return self.gm.sends("apply_round")
