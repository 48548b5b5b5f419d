"""Whatever is sent or chosen, the answer is a result or a refusal, and every page still opens."""

import html
import json
import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from inglenook import web
from inglenook.errors import InglenookError
from inglenook.table.commands import commands_of
from tests.promises.evenings import SEEDS, panels_of, shows_panel, tapped
from tests.promises.nonsense import ODD, VALUES


def words_in(value, path=""):
    """Every key, dotted path and short value in a view: what a command might well name."""
    if isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from (str(key), f"{path}{key}")
            yield from words_in(each, f"{path}{key}.")
    elif isinstance(value, str) and len(value) < 30:
        yield value


class Fool:
    """Makes up commands from what the GM sees."""

    def __init__(self, table, random):
        self.table, self.random = table, random
        self.kinds = commands_of(table.game.key)
        self.types = [each for each in self.kinds if each != "remove"] + ["edit", "set_rule"] * 15
        self.looks()

    def looks(self):
        self.view = self.table.gm.view
        self.words = [*words_in(self.view)]
        self.ids = [each for each in self.words if re.fullmatch(r"\d+-\d+", each)]

    def commands(self, count):
        """Each with its sender: an odd edit, every kind of command once, and then any at all."""
        gm, player = self.table.gm, self.table.players[0]
        yield gm, {"type": "edit", "character": player.id, "field": "tagline", "value": "<b>🐴"}
        for type in dict.fromkeys(self.types):
            yield gm, self.completed({"type": type})
        for _ in range(count):
            person = self.random.choice([gm, gm, player])
            yield person, self.completed(self.begun(person))

    def begun(self, person):
        """One from nothing, or an offer."""
        random, command = self.random, {"type": self.random.choice(self.types)}
        if random.random() < 0.25:
            offers = [it for each in person.view["prompts"] for it in each["offers"]]
            return random.choice([each["command"] for each in offers] or [command])
        return command

    def completed(self, command):
        """With what it still needs, and perhaps more, made up."""
        random = self.random
        fields = self.kinds[command["type"]].model_fields
        named = [name for name in fields if fields[name].is_required() and name not in command]
        named += random.sample(sorted(fields.keys() - {"type"}), random.randrange(2))
        return {"insist": True} | command | {name: self.guess(name) for name in named}

    def guess(self, field):
        random = self.random
        character = random.choice(list(self.view["characters"].values()))
        if field in ("character", "target", "to", "patient", "against") and random.random() < 0.9:
            return character["id"]
        prepared = {"page": [self.table.page], "clock": [*self.view["stage"]["clocks"]]}
        if prepared.get(field) and random.random() < 0.7:
            return random.choice(prepared[field])
        if field == "field":
            holder = random.choice([character["sheet"], self.view["rules"] or character["sheet"]])
            return random.choice([*words_in(holder)])
        word = random.choice(random.choice([[*words_in(character)], self.words, *[self.ids] * 2]))
        return random.choice([word, word, [word], {word: 1}, *random.sample(VALUES, 3)])


@pytest.mark.parametrize("seed", SEEDS)
def test_nonsense_is_refused_or_does_no_harm(game, seed):
    table, random = tapped(game, seed), Random(seed)
    table.plays(30)
    table.keeps_secrets()
    fool, readers, accepted = Fool(table, random), (table.gm, table.players[0]), Counter()

    for person, command in fool.commands(500):
        try:
            person.table.submit(person.seat, command)
        except InglenookError:
            continue
        accepted[type := command["type"]] += 1
        fool.looks()
        # Pages are most of the cost, and it is edits that put odd values on them.
        if accepted[type] == 1 or type in ("edit", "set_rule"):
            panel = "house-rules" if type == "set_rule" else "character"
            of = command.get("character", table.players[0].id)
            for reader in readers:
                assert shows_panel(table.gets(reader, "/t/ID", panel=panel, of=of), panel), command

    own = {each.type_name() for each in table.game.commands}
    assert 60 <= accepted.total() <= 400
    assert accepted["edit"]
    assert len(own & {*accepted}) >= len(own) / 4
    assert len({*accepted} - own) >= 10


def choices_in(game):
    """The name of everything that a page reads from its address."""
    folders = Path(web.__file__).parent, game.folder
    paths = [it for each in folders for it in each.rglob("*") if it.suffix in (".py", ".html")]
    source = " ".join(each.read_text("utf-8") for each in paths)
    names = re.findall(r"""choices(?:\.get\(|\[)["'](\w+)""", source)
    return sorted({*names} - {"before", "after"})


def carried(page, attribute, key):
    """The values of this key in what a page's buttons and forms send or choose."""
    found = re.findall(rf'data-{attribute}="([^"]+)"', page.text)
    return {json.loads(html.unescape(each)).get(key) for each in found} - {None}


@pytest.mark.parametrize("seed", SEEDS)
def test_every_panel_opens_whatever_has_been_chosen_and_no_button_is_dead(game, seed):
    table, random = tapped(game, seed), Random(seed)
    table.keeps_secrets()
    names = choices_in(table.game)
    opens = {table.gm: panels_of(game), table.players[0]: panels_of(game, gm=False)}
    assert "of" in names

    for panel in panels_of(game):
        table.plays(3)
        view = table.gm.view
        pools = [ODD, [*words_in(view)], list(view["characters"])]
        for person, theirs in opens.items():
            chosen = {name: random.choice(random.choice(pools)) for name in names}
            page = table.gets(person, "/t/ID", **chosen | {"panel": panel})
            assert (page.status_code, shows_panel(page, panel)) == (200, panel in theirs), panel
            assert carried(page, "choose", "panel") <= {*theirs}, panel
            assert carried(page, "send", "type") <= {*commands_of(game)}, panel
