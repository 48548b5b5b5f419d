"""The notebook keeps the same promises as the rest of a table."""

from random import Random

from jsonschema import Draft202012Validator

from inglenook.errors import InglenookError
from inglenook.games import GAMES
from inglenook.table.commands import commands_of
from tests.archives import assert_a_round_trip_changes_nothing
from tests.notebook.writing import NotebookEvening
from tests.promises.nonsense import VALUES
from tests.promises.notebooks import SEARCHES, with_a_secret
from tests.web.visiting import bearing, visit


def surfaces(evening):
    wanted = [("", {}), ("/story", {}), ("/chronicle", {}), ("/notebook.zip", {})]
    wanted += [(f"/notebook/{id}", {}) for id in [*evening.pages, "party", "notes"]]
    paths = ("/notebook", "/search", "/suggestions")
    wanted += [(path, {"q": words}) for path in paths for words in SEARCHES]
    client, id, key = visit(evening), evening.table.id, bearing(evening.ann.token)
    for path, query in wanted:
        answer = client.get(f"/api/tables/{id}{path}", params=query, headers=key)
        yield path, answer.status_code, answer.content.replace(id.encode(), b"ID")


def test_no_page_link_search_or_suggestion_gives_away_a_secret():
    one, other = with_a_secret("Wolf"), with_a_secret("Otter")
    given = list(surfaces(one))

    assert given == list(surfaces(other))
    assert [status for _path, status, _text in given].count(404) == 5
    assert {status for _path, status, _text in given} == {200, 404}
    assert one.gm.finds("wolf") != other.gm.finds("wolf")


def test_the_notebooks_answers_fit_their_descriptions():
    evening = with_a_secret("Wolf")
    client = visit(evening)
    document = client.get("/openapi.json").json()

    for path in ("/notebook", "/notebook/{page}", "/search", "/suggestions"):
        route = f"/api/tables/{{id}}{path}"
        answer = document["paths"][route]["get"]["responses"]["200"]["content"]["application/json"]
        described = Draft202012Validator(answer["schema"] | {"components": document["components"]})
        address = route.format(id=evening.table.id, page=evening.pages[1])
        for person in (evening.gm, evening.ann):
            described.validate(client.get(f"{address}?q=a", headers=bearing(person.token)).json())


def test_nonsense_does_a_notebook_no_harm_and_it_comes_through_an_archive():
    evening, random, accepted = with_a_secret("Wolf"), Random(1), set()
    for page in evening.pages[:5]:
        evening.gm.edits(page, "text", "- [ ] Find the [[Inn]]\n\n1. Rain\n2. Hail")
    people = [evening.gm, evening.gm, evening.ann]
    kinds = {name: it for name, it in commands_of("epos").items() if "page" in it.model_fields}
    kinds |= {name: commands_of("epos")[name] for name in ("add_page", "undo")}
    likely = {
        "field": ["title", "text", "secret", "kind", "folder", "aliases", "other_name", "known_to"],
        "value": ["Inn", "a/b#c]]", "- [ ] [[Inn]]\n\n1. [[..//]]\n2. %%", ["Inn"], "place"],
        "part": ["text", "secret"],
        "title": ["Inn", "[[#]]"],
        "to": [[evening.ann.seat.id], ["gm"], ["all"]],
        "picture": [None],
        "character": [evening.ann.id],
        "preset": [evening.gm.view["presets"][0]["id"]],
    }
    vey, lamp = evening.gm.writes("Vey", kind="person"), evening.gm.writes("Lamp", kind="thing")
    fitting = {"enter": vey, "leave": vey, "add_stats": vey, "give_thing": lamp}
    any_page = [*evening.pages, "party", "notes"]

    for _ in range(700):
        type, person = random.choice([*kinds, "edit_page", "edit_page"]), random.choice(people)
        fields = kinds[type].model_fields
        named = [name for name in fields if fields[name].is_required()]
        named += random.sample(sorted(fields.keys() - {"type"}), random.randrange(3))
        likely["entry"] = [person.table.snapshot(person.seat).record.revision]
        likely["page"] = any_page + ([fitting[type]] * 10 if type in fitting else [])
        pools = {name: likely.get(name, [0]) if random.random() < 0.8 else VALUES for name in named}
        try:
            person.sends(type, **{name: random.choice(pool) for name, pool in pools.items()})
        except InglenookError:
            continue
        accepted.add(type)

    assert accepted == set(kinds)
    for person in people[1:]:
        assert [person.opens(each.id).title for each in person.reader.titles()] == person.titles
        assert person.searches("inn").total
    assert_a_round_trip_changes_nothing(evening)


def test_a_thing_is_given_in_any_game_with_gear_or_without(game):
    evening = NotebookEvening(game)
    ready_made = [*GAMES[game].ready_made]
    gm, ann = evening.gm, evening.plays(ready_made[0]) if ready_made else evening.makes("Ann")

    gm.sends("give_thing", page=gm.writes("Lamp", kind="thing"), character=ann.id)

    assert (ann.story[-1], ann.titles) == (f"{ann.sheet['name']} is given Lamp", ["Lamp"])
