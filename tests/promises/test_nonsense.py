"""Whatever is sent or chosen, the answer is a result or a refusal, and every page still opens."""

import os
import re
from contextlib import suppress
from random import Random

import pytest

from inglenook.errors import InglenookError
from inglenook.games import GAMES
from inglenook.table.commands import commands_of
from inglenook.web.rendering import templates
from tests.promises.evenings import WebEvening, panels_of

ODD = ["", " ", "gm", "0", "-1", "a.b", "²", "<b>", "🐴", "9" * 30, "items", "x" * 201, "1-1,,2"]
VALUES = [*ODD, None, True, False, 0, 1, 2, 5, -3, 10**6, 10**30, 0.5, [], {}, [[]], {"": {}}]
SEEDS = range(int(os.environ.get("SEEDS", 1)))


def words_in(value, path=""):
    """Every key, dotted path and short value in a view: what a command might well name."""
    if isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from (str(key), f"{path}{key}")
            yield from words_in(each, f"{path}{key}.")
    elif isinstance(value, str) and len(value) < 30:
        yield value


def guess(field, view, random):
    character = random.choice(list(view["characters"].values()))
    if field in ("character", "target", "to", "patient", "against") and random.random() < 0.9:
        return character["id"]
    if field == "field":
        return random.choice([*words_in(random.choice([character["sheet"], view["rules"]]))])
    words = [*words_in(random.choice([character, view]))]
    ids = [each for each in words if re.fullmatch(r"\d+-\d+", each)]
    word = random.choice(random.choice([words, ids]))
    return random.choice([word, word, [word], {word: 1}, *random.sample(VALUES, 3)])


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
def test_nonsense_is_refused_or_does_no_harm(game, seed):
    table, random = WebEvening(game, seed), Random(seed)
    table.keeps_secrets()
    table.plays(40)
    commands = [each for each in commands_of(game).items() if each[0] != "remove"]
    commands += [each for each in commands if each[0] in ("edit", "set_rule")] * 15

    view = table.gm.view
    for _ in range(600):
        (type, kind), person = (
            random.choice(commands),
            random.choice([table.gm, *table.players[:1]]),
        )
        needed = [name for name, field in kind.model_fields.items() if field.is_required()]
        named = [*needed, *random.sample(sorted(kind.model_fields), random.randrange(2))]
        command = {name: guess(name, view, random) for name in named} | {"type": type}
        with suppress(InglenookError):
            person.table.submit(person.seat, {"insist": True} | command)
            view = table.gm.view
            for reader in (table.gm, table.players[0]):
                of = command.get("character", table.players[0].id)
                panel = "house-rules" if type == "set_rule" else "character"
                assert table.gets(reader, "/t/ID", panel=panel, of=of).is_success, command


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
def test_every_panel_opens_whatever_has_been_chosen(game, seed):
    table, random = WebEvening(game, seed), Random(seed)
    table.keeps_secrets()
    sources = [templates.loader.get_source(templates, n)[0] for n in templates.list_templates()]
    sources += [each.read_text("utf-8") for each in GAMES[game].folder.rglob("*.py")]
    names = sorted(
        {*re.findall(r"""choices\.get\(["'](\w+)""", " ".join(sources))} - {"before", "after"}
    )

    for panel in panels_of(game):
        table.plays(3)
        view = table.gm.view
        words = [*words_in(view)]
        for person in (table.gm, table.players[0]):
            pools = [ODD, words, list(view["characters"])]
            chosen = {name: random.choice(random.choice(pools)) for name in names}
            assert table.gets(person, "/t/ID", **chosen | {"panel": panel}).is_success
