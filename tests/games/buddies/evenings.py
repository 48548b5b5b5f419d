"""Random evenings of Epic Buddies, with every command of the game.

Choices depend on `random` and on what is announced, never on a secret's value. Whatever is secret
is drawn from `secrets`, so two evenings can be played that differ in nothing else.
"""

from collections import Counter
from random import Random

from inglenook.dice.sources import NeedsDie
from inglenook.engine.refusals import Refusal
from inglenook.games.buddies import GAME as BUDDIES
from inglenook.games.buddies.rolls.outcomes import OUTCOMES
from inglenook.games.buddies.talents import APTITUDES, TALENTS

THINGS = ["Rope", "Spoons", "Catapult", "Turnips", "Knitting", "Lamp <b>"]
AILMENTS = ["Poisoned", "Bound"]


class RandomEvening:
    def __init__(self, evening, random, secrets=None):
        self.evening, self.random, self.secrets = evening, random, secrets or Random(0)
        self.gm = evening.gm
        self.players = [evening.plays(name) for name in ("Mara", "Pip", "Grum")]
        self.lurker = evening.adds_foes(f"Lurker {self.secrets.random()}", hidden=True)[0]
        """A foe who is never revealed."""
        evening.adds_foes("Crab", count=2)
        self.entries = []
        self.accepted = Counter()

    def step(self):
        """Someone tries something. Returns who, the command, and its entry or refusal."""
        person, command = self.choose()
        try:
            answer = self._submit(person, command)
        except Refusal as refusal:
            return person, command, refusal
        self.entries.append(answer["seq"])
        self.accepted[command["type"]] += 1
        return person, command, answer

    def _submit(self, person, command):
        try:
            return person.table.submit(person.seat, command)
        except NeedsDie:  # the roll answers an opposed request, so the Storyteller throws again
            return person.table.submit(person.seat, command | {"faces": [*command["faces"], 3]})

    def choose(self):
        random, view = self.random, self.gm.view
        if random.random() < 0.12:
            return self._secret(view)
        cast = [each for id, each in view["characters"].items() if id != self.lurker]
        party = [each for each in cast if not each["npc"]]
        who, other = random.choice(cast + party), random.choice(cast)
        cards = [each for each in view["moment"] if not each["secret"]]
        cards = [each for each in cards if each["help"] and each["help"]["open"]] or cards
        if (waiting := self._waiting(view, cast)) and random.random() < 0.3:
            options = waiting
        elif cards and random.random() < 0.4:
            options = self._about_a_roll(random.choice(cards), who)
        else:
            groups = [self._rolls] * 4 + [self._turns] * 2 + [self._gear, self._sheets, self._table]
            options = random.choice(groups)(view, who, other)
        # What has never happened yet is tried first, so that rare commands come up too.
        untried = [each for each in options if each[0] not in self.accepted]
        type, fields = random.choice(untried if untried and self._coin() else options)
        owner = next((each for each in self.players if each.id == who["id"]), self.gm)
        person = random.choice([self.gm, self.gm, owner, owner, random.choice(self.players)])
        return person, {"type": type, "insist": random.random() < 0.3, **fields}

    def _waiting(self, view, cast):
        """What can be done only now and then."""
        cards = view["moment"]
        known = [each for each in view["prompts"] if not each["secret"]]
        dues = [each for each in known if each["kind"] == "due"]
        awards = [each["offers"][0] for each in known if each["kind"] == "award"]
        blows = [each["attempt"] for each in known if each["kind"] == "damage"]
        offers = [each for each in cards if each["help"]]
        bound = [each for each in cast if "Bound" in each["conditions"]]
        return [
            *[
                ("step_back", {"attempt": each["id"]})
                for each in offers
                if each["help"]["volunteer"]
            ],
            *[("award_sp", each["command"]) for each in awards],
            *[("dismiss", {"attempts": [id]}) for id in sorted(blows)],
            *[("suffer", {"character": each["character"]}) for each in dues],
            *[("drop_condition", {"character": each["id"], "name": "Bound"}) for each in bound],
        ]

    def _talent(self):
        return self.random.choice(list(TALENTS))

    def _skill(self, who):
        return self.random.choice([each["name"] for each in who["epic_skills"]] or ["Hunch"])

    def _coin(self):
        return self.random.random() < 0.5

    def _rolls(self, view, who, other):
        me, random = {"character": who["id"]}, self.random
        face = {"faces": [random.choice([1, 2, 3, 4, 5, 5, 5, 6])]}
        asked = [
            {"character": each["character"], "request": each["id"]} for each in view["requests"]
        ]
        return [
            *[("roll_talent", me | face | {"talent": self._talent()})] * 5,
            ("roll_talent", me | face | {"talent": self._talent(), "reaction": True}),
            ("roll_talent", me | {"talent": self._talent(), "against": other["id"]}),
            ("roll_talent", random.choice(asked or [me])),
            ("ask", {"talent": self._talent(), "who": [who["id"]], "reaction": self._coin()}),
            ("ask", {"talent": self._talent(), "against": other["id"]}),
            ("grant_win", random.choice([me, *asked])),
            ("use_skill", me | {"skill": self._skill(who)}),
            ("oracle", {"question": "Is it raining?", "likelihood": "Likely"}),
        ]

    def _about_a_roll(self, card, who):
        roll, last = {"attempt": card["id"]}, {"attempt": [card, *card["helps"]][-1]["id"]}
        both = roll | {"character": who["id"]}
        return [
            *[("buddy", both | {"talent": self._talent()})] * 3,
            ("buddy", both | {"skill": self._skill(who)}),
            *[("step_in", both)] * 2,
            ("step_in", both | {"talent": self._talent()}),
            ("ask_for_help", roll | {"buddy": self.random.choice([None, who["id"]])}),
            ("let_stand", roll),
            ("own_buddy", roll),
            ("epic_roll", last),
            ("oppose", both | {"reaction": self._coin()}),
            ("damage", both | {"amount": 20}),
            ("heal", both | {"amount": 30}),
        ]

    def _turns(self, view, who, other):
        me = {"character": who["id"]}
        if not view["encounter"]:
            return [("start_encounter", {}), ("rest", {"lengthy": self._coin()}), ("wake", {})]
        return [
            *[("end_turn", {})] * 6,
            ("give_turn", me),
            ("skip", me | {"waive": bool(who["skip"])}),
            ("take_part", me | {"leave": who["takes_part"]}),
            ("move", me | {"later": self._coin()}),
            ("add_condition", me | {"name": "Poisoned"}),
            *[("end_encounter", {"clear": self._coin()})] * 2,
        ]

    def _gear(self, view, who, other):
        carried = [each["name"] for each in who["sheet"]["inventory"]]
        thing = {"character": who["id"], "item": self.random.choice(carried or THINGS)}
        return [
            ("add_item", thing | {"item": self.random.choice(THINGS), "quantity": 2}),
            ("mark_key", thing | {"key": self._coin()}),
            ("drop_item", thing | {"quantity": self.random.choice([None, 1, 50])}),
            ("give_item", thing | {"to": other["id"]}),
            *[
                (type, thing | fields)
                for type in ("equip", "load")
                for fields in ({}, {"item": None})
            ],
        ]

    def _sheets(self, view, who, other):
        me, random = {"character": who["id"]}, self.random
        skill = {"name": "Hunch", "talent": self._talent(), "cost": random.randrange(4)}
        return [
            ("damage", me | {"amount": random.choice([10, 30, 90, 500])}),
            ("heal", me | {"amount": random.choice([10, 500])}),
            ("add_condition", me | {"name": random.choice(AILMENTS)}),
            ("drop_condition", me | {"name": random.choice(who["conditions"] or AILMENTS)}),
            ("set_skill", me | {"skill": skill}),
            ("set_skill", me | {"skill": skill, "replaces": self._skill(who)}),
            ("edit", me | {"field": "skill_points", "value": random.randrange(-1, 5)}),
            ("edit", me | {"field": "order_of_play", "value": random.randrange(9)}),
        ]

    def _table(self, view, who, other):
        random = self.random
        sheet = {"name": "Newcomer", "talents": random.sample(list(TALENTS), len(TALENTS))}
        cell = f"grid.{random.choice(APTITUDES)}.{random.randrange(6)}"
        gone = [("remove", {"character": who["id"]})] if who["npc"] else []
        return [
            ("make", {"sheet": sheet}),
            ("make_npc", {"sheet": sheet, "hidden": self._coin()}),
            ("add_foes", {"preset": random.choice(view["presets"])["id"]}),
            ("reveal", {"character": who["id"], "hidden": not who["hidden"]}),
            ("name_party", {"name": random.choice(["", "The Spoonbills"])}),
            ("set_rule", {"field": "solo", "value": self._coin()}),
            ("set_rule", {"field": cell, "value": random.choice(OUTCOMES)}),
            *[("undo", {"entry": random.choice(self.entries[-4:] or [1])})] * 3,
            *gone,
        ]

    def _secret(self, view):
        """Something that no player may learn anything from."""
        secrets, lurker = self.secrets, {"character": self.lurker}
        player = self.random.choice(self.players)
        roll = {"type": "roll_talent", "character": player.id, "talent": self._talent()}
        face = {"faces": [secrets.randint(1, 6)]}
        foe = {
            "character": self.random.choice(
                [each["id"] for each in view["characters"].values() if each["npc"]]
            )
        }
        edit = {"type": "edit", **foe}
        person, command = self.random.choice(
            [
                (self.gm, roll | face | {"audience": "gm"}),
                (player, roll | {"audience": "blind"}),
                (self.gm, roll | face | lurker),
                (self.gm, {"type": "damage", **lurker, "amount": secrets.randrange(30)}),
                (
                    self.gm,
                    edit | lurker | {"field": "order_of_play", "value": secrets.randrange(9)},
                ),
                (self.gm, edit | {"field": "notes", "value": str(secrets.random())}),
                (self.gm, edit | {"field": "money", "value": secrets.randrange(10**6)}),
                (player, {"type": "damage", **lurker, "amount": 1}),
            ]
        )
        if (
            command.get("audience") == "blind"
            and not view["characters"].get(player.id, {"out": 1})["out"]
        ):
            self.evening.table_will_throw(*face["faces"])
        return person, command


def commands_of_the_game():
    return {each.model_fields["type"].default for each in BUDDIES.commands}
