"""What the API answers is what /openapi.json says that it answers."""

from jsonschema import Draft202012Validator

from tests.promises.evenings import tapped


def test_views_entries_and_refusals_fit_their_descriptions(game):
    table = tapped(game, seed=1)
    document = table.client.get("/openapi.json").json()

    def described(path, method="get", status="200"):
        answer = document["paths"][f"/api/tables/{{id}}{path}"][method]["responses"][status]
        schema = answer["content"]["application/json"]["schema"]
        return Draft202012Validator(schema | {"components": document["components"]})

    def answer_to(**command):
        return table.client.posts(table.gm, "commands", json=command).json()

    for _ in range(4):
        table.plays(20)
        for person in (table.gm, table.players[0], table.screen):
            described("").validate(table.gets(person, "/api/tables/ID").json())
    described("/story").validate(table.gets(table.gm, "/api/tables/ID/story").json())
    described("/commands", "post").validate(answer_to(type="roll", dice="d6"))
    described("/commands", "post", "4XX").validate(answer_to(type="roll", dice="d6", faces=[]))

    view = table.gm.view
    assert not described("").is_valid(view | {"undescribed": 1})
    assert not described("").is_valid(view | {"prompts": [{"id": "bare"}]})
