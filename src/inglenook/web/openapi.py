"""What FastAPI cannot work out for /openapi.json: commands, views, credentials and refusals."""

from collections.abc import Iterator
from functools import cache
from typing import Any, get_type_hints

from fastapi import FastAPI
from pydantic import BaseModel, create_model
from pydantic.json_schema import models_json_schema

from inglenook.engine.entry_view import EntryView
from inglenook.engine.game import AnyGame
from inglenook.engine.notebook.views import Found, Pages, PageView, Suggestions
from inglenook.engine.prompts import Prompt
from inglenook.engine.table_view import TableView
from inglenook.engine.view import View, withheld
from inglenook.games import GAMES
from inglenook.table.commands import commands_of
from inglenook.table.recaps.drafting import Recap
from inglenook.table.vaults.reports import VaultProgress, VaultReport

_SCHEMAS = "#/components/schemas/"
COMMAND = {"$ref": f"{_SCHEMAS}Command"}


class Story(View):
    entries: list[EntryView]


class Refused(View):
    message: str
    remedy: str | None = withheld()
    """For an objection that this seat may overrule: how it is offered to."""
    insist: str | None = withheld()
    """Sent as the command's `insist`, this overrules just what the message names."""
    needs: str | None = withheld()
    """The die that a roll by hand still needs."""
    keypad: str | None = withheld()


OF_A_COMMAND = [
    {"name": "id", "in": "path", "required": True, "schema": {"type": "string"}},
    {"name": "idempotency-key", "in": "header", "required": False, "schema": {"type": "string"}},
]


def answers(schema: str) -> dict[int | str, dict[str, Any]]:
    """For a route's `responses`."""
    return {200: _json(schema)}


def _json(schema: str) -> dict[str, Any]:
    return {"content": {"application/json": {"schema": {"$ref": _SCHEMAS + schema}}}}


def describe(app: FastAPI) -> None:
    generate = app.openapi

    @cache
    def document() -> dict[str, Any]:
        described = generate()
        for path in described["paths"].values():
            for operation in path.values():
                operation["responses"].pop("422", None)
                operation["responses"]["4XX"] = {"description": "A refusal.", **_json("Refused")}
        bearer = {"key": {"type": "http", "scheme": "bearer"}}
        components = {"schemas": _schemas(), "securitySchemes": bearer}
        return described | {"components": components, "security": [{"key": []}]}

    app.openapi = document  # type: ignore[method-assign]


def _schemas() -> dict[str, Any]:
    commands = dict.fromkeys(kind for game in GAMES for kind in commands_of(game).values())
    views = [_view_of(game) for game in GAMES.values()]
    answers = (
        Story,
        Refused,
        Pages,
        PageView,
        Found,
        Suggestions,
        Recap,
        VaultReport,
        VaultProgress,
    )
    models: list[type[BaseModel]] = [*commands, *views, *answers]
    references, document = models_json_schema(
        [(model, "validation") for model in models],
        ref_template=_SCHEMAS + "{model}",
    )
    any_command = [references[each, "validation"] for each in commands]
    return {
        **document["$defs"],
        "Command": {"anyOf": any_command, "type": "object", "required": ["type"]},
        "View": {"anyOf": [references[each, "validation"] for each in views]},
    }


def _view_of(game: AnyGame) -> type[BaseModel]:
    """A game's view is made of whatever its functions say that they return."""
    functions = (game.views.glance, game.views.numbers, game.views.request, game.views.table)
    parts = [get_type_hints(each).get("return", View) for each in functions]
    table: Any = TableView
    any_prompt: Any = Prompt
    for kind in _kinds_of(Prompt):
        if kind.__module__.startswith(game.state.__module__.rpartition(".")[0]):
            any_prompt |= kind
    return create_model(
        f"{game.key.title()}View",
        __base__=table[game.sheet, game.rules, *parts],
        __doc__=f"What a seat sees of a table of {game.title}.",
        prompts=(list[any_prompt], ...),
    )


def _kinds_of(prompt: type[Prompt]) -> Iterator[type[Prompt]]:
    for kind in prompt.__subclasses__():
        yield kind
        yield from _kinds_of(kind)
