"""Random evenings of EPOS, with every command of the game in them.

Choices come from `random`. Given `secrets` as well, whatever players must not learn comes from
that instead, and the GM announces only what `random` decides. Two evenings with equal `random` and
different `secrets` must then look the same to every player.
"""

from inglenook.dice.open_d10 import throw_open
from inglenook.dice.sources import RandomDice
from inglenook.errors import InglenookError
from inglenook.games.epos.attributes import ATTRIBUTES
from tests.games.epos.playing import BRAND

SKILLS = ["Sword", "Climb", "Notice", "Track", "Heal", "Lore", "Brawl", "Dexterity"]
INTENTS = ["attack"] * 4 + ["defend", "move", "flee", "simple", "throw", "concentrate", "shoot"]
SECRET = "Secret"


def play_at_random(evening, random, steps, secrets=None):
    """Seat three players and play. Returns the `RandomEvening`, with its `players`."""
    playing = RandomEvening(evening, random, secrets)
    for _ in range(steps):
        playing.step()
    return playing


class RandomEvening:
    def __init__(self, evening, random, secrets=None):
        self.evening, self.gm, self.random = evening, evening.gm, random
        self.guarded, self.secrets = secrets is not None, secrets or random
        self.players = [evening.plays(name) for name in ("Brand", "Ysa", "Hild")]
        self.sent, self.refusals, self.entries = set(), [], []
        self.view = self.gm.view
        self.adds_foes()

    def step(self):
        """Somebody tries something. Returns the last entry that came of it, if any."""
        self.view, before = self.gm.view, len(self.entries)
        self.random.choice(FIGHTING if self.view["fight"] else PEACEFUL)(self)
        return self.entries[-1] if len(self.entries) > before else None

    def send(self, person, type, **fields):
        try:
            self.entries.append(person.sends(type, **fields))
            self.sent.add(type)
        except InglenookError as refusal:
            if person is not self.gm:
                self.refusals.append(str(refusal))

    def pick(self, things):
        return self.random.choice([*things] or ["0-0"])

    def chance(self, chance=0.5):
        return self.random.random() < chance

    def cast(self, **wanted):
        everyone = self.view["characters"].items()
        return [id for id, each in everyone if wanted.items() <= each.items()]

    def anyone(self):
        return self.pick(self.cast())

    def actor(self, id):
        """Usually the character's player, sometimes the GM, now and then the wrong player."""
        holder = (self.view["characters"].get(id) or {}).get("holder") or {}
        theirs = [each for each in self.players if each.seat.id == holder.get("id")] or [self.gm]
        return self.pick([*theirs * 8, self.gm, self.pick(self.players)])

    def faces(self, *, secret=False):
        seeds = self.random.random(), self.secrets.random()
        return throw_open(RandomDice(seeds[secret])).faces

    def faces_for(self, ids):
        foes = self.cast(npc=True)
        return [face for id in ids for face in self.faces(secret=id in foes)]

    def difficulty(self):
        return self.pick([None, self.secrets.randrange(20)])

    def adds_foes(self):
        hidden = self.chance(0.3)
        name = f"{SECRET} {self.secrets.random()}" if hidden and self.chance() else ""
        preset, count = self.pick(self.view["presets"])["id"], self.pick([1, 2])
        self.send(self.gm, "add_foes", preset=preset, name=name, count=count, hidden=hidden)
        if self.guarded:  # so sturdy that it falls when the GM says, however the dice go
            for id in [id for id in self.gm.view["characters"] if id not in self.cast()]:
                for field in ("weapon_skill", "dexterity", "reflexes", "endurance"):
                    value = self.secrets.randrange(20) + (field == "endurance") * 600
                    self.send(self.gm, "edit", character=id, field=field, value=value)
            self.entries.clear()

    def reveals(self):
        cast = self.view["characters"]
        id = self.pick(id for id in self.cast(npc=True) if SECRET not in cast[id]["name"])
        self.send(self.gm, "reveal", character=id, hidden=id in self.cast(hidden=False))

    def removes(self):
        self.send(self.gm, "remove", character=self.pick(self.cast(npc=True)))
        self.send(self.gm, "clear_foes")

    def makes_a_character(self):
        sheet, player = {"name": "Tam", "attributes": BRAND}, self.pick(self.players)
        if self.chance(0.3):
            self.send(player, "make", sheet=sheet)
        else:
            way = self.pick(["years", "no dice"])
            self.send(player, "create", sheet=sheet, skills=SKILLS[:5], way=way)

    def edits(self):
        id = self.pick(self.cast(npc=False))
        field = self.pick(["skills.Sword", "skills.Climb", "wounds", "age"])
        self.send(self.actor(id), "edit", character=id, field=field, value=self.pick(range(9)))

    def changes_a_rule(self):
        rules = {"always_a_point": True, "least_damage": 0, "wounded_from": 25, "years": 2}
        rules |= {} if self.guarded else {"verdicts_at_once": self.chance()}
        field = self.pick(rules)
        self.send(self.gm, "set_rule", field=field, value=rules[field])

    def tests(self):
        id, audience = self.anyone(), self.pick(["all", "all", "gm", "blind"])
        self._test(id, self.pick(SKILLS), audience=audience)

    def answers(self):
        for request in self.view["requests"][:2]:
            fields = {"request": request["id"], "audience": "blind" if request["blind"] else "all"}
            self._test(request["character"], request["skill"], **fields)

    def _test(self, id, skill, audience, **fields):
        actor, blind = self.actor(id), audience == "blind"
        faces = self.faces(secret=blind or id in self.cast(npc=True))
        by_hand = None if blind and actor is not self.gm else faces
        if by_hand is None:
            self.evening.table_will_throw(*faces)
        self.send(
            actor, "test", character=id, skill=skill, audience=audience, faces=by_hand, **fields
        )
        self.evening.campaigns.dice.coming.clear()

    def asks(self):
        who = self.pick([[], [self.pick(self.cast(npc=False))]])
        terms = self.pick([{"difficulty": self.difficulty()}] * 2 + [{"rival": self.anyone()}])
        manner = self.pick([{}, {}, {"blind": True}, {"at_once": "secretly"}, {"modifier": -2}])
        self.evening.table_will_throw(*(self.secrets.randrange(2, 10) for _ in range(50)))
        self.send(self.gm, "ask", who=who, skill=self.pick(SKILLS), **terms, **manner)
        self.evening.campaigns.dice.coming.clear()

    def judges(self):
        test = self.pick(each["id"] for each in self.view["untold"])
        if self.chance():
            self.send(self.gm, "set_difficulty", test=test, difficulty=self.secrets.randrange(20))
        if self.chance(0.3):
            self.send(self.gm, "keep_quiet", test=test)
        else:
            said = self.pick([True, False] if self.guarded else [True, False, None, None])
            self.send(self.gm, "judge", test=test, succeeds=said)

    def wounds(self):
        id, type = self.anyone(), self.pick(["damage", "heal"])
        amount = self.pick([1, 3, 5, 5000 if id in self.cast(npc=True) else 12])
        self.send(self.actor(id), type, character=id, amount=amount)

    def recovers(self):
        id = self.pick(self.cast(npc=False))
        patient, faces = self.anyone(), self.faces()
        if patient in self.cast(npc=False):
            self.send(self.gm, "damage", character=patient, amount=2)
        self.send(self.actor(id), "first_aid", character=id, patient=patient, faces=faces)
        if self.chance():
            self.send(self.gm, "rest")

    def dies(self):
        id = self.anyone()
        self.send(self.gm, "death", character=id, dead=id in self.cast(dead=False))

    def awards(self):
        id = self.pick(self.cast(npc=False))
        linked, later = self.pick([[], SKILLS[:3]]), self.chance()
        self.send(self.gm, "award", who=[id], dice=self.pick([1, 6]), linked=linked, later=later)
        self.send(self.gm, "potential", character=id, attribute=self.pick(ATTRIBUTES))
        if self.chance():
            self.send(self.gm, "hand_out")

    def spends(self):
        for award in self.view["awards"][:2]:
            if self.chance(0.3):
                self.send(self.gm, self.pick(["void_award", "allow_source"]), award=award["id"])
            self.evening.table_will_throw(*(self.pick(range(2, 11)) for _ in range(60)))
            on, until = self.pick([*SKILLS, *ATTRIBUTES]), self.pick([None, 12])
            self.send(
                self.actor(award["character"]), "spend", award=award["id"], on=on, until=until
            )
            self.evening.campaigns.dice.coming.clear()

    def starts_a_fight(self):
        self.send(self.gm, "start_fight")

    def ends_the_fight(self):
        self.send(self.gm, "end_fight", insist=True)

    def fighter(self):
        return self.pick(self.view["fight"]["fighters"])

    def declares(self):
        id, target = self.fighter(), self.pick([None, None, self.fighter(), self.anyone()])
        self.send(self.actor(id), "declare", character=id, intent=self.pick(INTENTS), target=target)

    def throws(self):
        id = self.fighter()
        split = {self.fighter(): self.pick(range(4)) for _ in range(2)} if self.chance() else None
        faces, insist = self.faces_for([id]), id in self.cast(npc=True)
        self.send(self.actor(id), "throw", character=id, split=split, faces=faces, insist=insist)

    def rules_on_someone(self):
        what = self.pick(["immobile", "unaware", "cover", "far", "modifier"])
        value = self.pick([-2, 0, 1]) if what == "modifier" else self.chance()
        self.send(self.gm, "circumstance", character=self.fighter(), **{what: value})

    def steps_out(self):
        id, how = self.anyone(), self.pick(["surrendered", "aside", "", ""])
        self.send(self.actor(id), "step_out", character=id, how=how)

    def takes_sides(self):
        self.send(self.gm, "take_sides", character=self.anyone(), ally=self.chance())

    def sets_the_order(self):
        first = [self.fighter()] if self.guarded or self.chance() else []
        self.send(self.gm, "order", first=first)

    def moves_the_round_on(self):
        fight = self.view["fight"]
        fighters = [id for id in self.cast() if id in fight["fighters"]]
        if not fight["closed"]:
            waiting = [id for id in fighters if not fight["fighters"][id]["ready"]]
            self.send(self.gm, "close_round", faces=self.faces_for(waiting))
            return
        ruled = fighters if self.guarded else fighters[: self.pick([0, 0, 2])]
        if damage := {a: {b: self.pick([0] * 8 + [2]) for b in ruled} for a in ruled}:
            self.send(self.gm, "amend", damage=damage)
        self.send(self.gm, "apply_round", end=self.chance(0.1))

    def undoes(self):
        if self.entries:
            entry = self.pick(self.entries[-3:])["seq"]
            self.send(self.pick([self.gm, self.gm, *self.players]), "undo", entry=entry)


_ = RandomEvening
ALWAYS = [_.adds_foes, _.reveals, _.removes, _.edits, _.changes_a_rule, _.tests, _.answers]
ALWAYS += [_.asks, _.judges, _.wounds, _.dies, _.awards, _.spends, _.steps_out, _.undoes]
PEACEFUL = ALWAYS + [_.starts_a_fight, _.recovers, _.spends] * 2 + [_.makes_a_character]
FIGHTING = ALWAYS + [_.declares, _.throws, _.moves_the_round_on] * 7
FIGHTING += [_.rules_on_someone, _.sets_the_order, _.takes_sides, _.ends_the_fight]
