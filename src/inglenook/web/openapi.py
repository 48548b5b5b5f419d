"""What FastAPI cannot work out for /openapi.json: the commands, credentials and refusals."""

from functools import cache
from typing import Any

from fastapi import FastAPI
from pydantic.json_schema import models_json_schema

from inglenook.games import GAMES
from inglenook.table.commands import commands_of

COMMAND = {"$ref": "#/components/schemas/Command"}

_REFUSAL = {
    "description": "A refusal. `remedy` is there if sending `insist: true` would get past it.",
    "content": {
        "application/json": {
            "schema": {
                "type": "object",
                "required": ["message"],
                "properties": {"message": {"type": "string"}, "remedy": {"type": "string"}},
            }
        }
    },
}


def describe(app: FastAPI) -> None:
    generate = app.openapi

    @cache
    def document() -> dict[str, Any]:
        described = generate()
        for path in described["paths"].values():
            for operation in path.values():
                operation["responses"].pop("422", None)
                operation["responses"]["4XX"] = _REFUSAL
        bearer = {"key": {"type": "http", "scheme": "bearer"}}
        components = {"schemas": _commands(), "securitySchemes": bearer}
        return described | {"components": components, "security": [{"key": []}]}

    app.openapi = document  # type: ignore[method-assign]


def _commands() -> dict[str, Any]:
    kinds = dict.fromkeys(kind for game in GAMES for kind in commands_of(game).values())
    references, document = models_json_schema(
        [(kind, "validation") for kind in kinds], ref_template="#/components/schemas/{model}"
    )
    command = {"anyOf": list(references.values()), "type": "object", "required": ["type"]}
    return {**document["$defs"], "Command": command}
