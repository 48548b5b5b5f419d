"""Models as forms to fill in, for a game that does not draw its own.

Only plain kinds of field can be drawn. A game with any other brings its own templates and paper.
"""

from functools import cache
from typing import Any, Literal, get_args

from pydantic import JsonValue

from inglenook import limits
from inglenook.engine.adventure import CHOSEN_IN_PLAY
from inglenook.engine.game import AnyGame
from inglenook.engine.model import Model, Text, Values
from inglenook.engine.paper import Block, Fact, Lines, Prose, Scores
from inglenook.engine.state import Sheet
from inglenook.engine.view import View
from inglenook.messages import Message, _, labels, listed, verbatim

Kind = Literal["phrase", "text", "number", "switch", "choice", "list"]

_KINDS: dict[str, Kind] = {"string": "phrase", "integer": "number", "boolean": "switch"}
_LINES_FOR_PROSE = 4


class FormField(View):
    name: str
    kind: Kind
    label: Message
    hint: Message
    default: JsonValue
    required: bool
    least: int
    most: int
    options: dict[str, Message]


class Forms(View):
    sheet: list[FormField]
    """All but the name and the tagline, which every sheet has."""
    roll: list[FormField]
    """Whatever a roll may be asked for with, or corrected in."""


def of_game(game: AnyGame) -> Forms:
    asked = fields_of(game.ask) if game.ask else []
    roll = {each.name: each for each in asked if each.name not in (*CHOSEN_IN_PLAY, "note")}
    for command in game.commands:
        if command.correctable:
            roll |= {it.name: it for it in fields_of(command) if it.name in command.correctable}
    return Forms(sheet=_own_fields(game.sheet), roll=list(roll.values()))


@cache
def fields_of(model: type[Model]) -> list[FormField]:
    schema = model.model_json_schema()
    described = (_field(model, name, each) for name, each in schema["properties"].items())
    return [each for each in described if each]


def undrawn(sheet: type[Sheet]) -> list[str]:
    """The fields that are of no plain kind."""
    drawn = {each.name for each in fields_of(sheet)}
    return [name for name in sheet.model_fields if name not in drawn]


def _own_fields(sheet: type[Sheet]) -> list[FormField]:
    return [each for each in fields_of(sheet) if each.name not in Sheet.model_fields]


def _field(model: type[Model], name: str, schema: Values) -> FormField | None:
    schema = schema | schema.get("anyOf", [{}])[0]  # a value that may be left out
    declared = model.model_fields[name]
    if (kind := _kind(schema, declared.metadata)) is None:
        return None
    return FormField(
        name=name,
        kind=kind,
        label=Message(declared.title or name.replace("_", " ").capitalize()),
        hint=Message(declared.description) if declared.description else verbatim(""),
        default=schema.get("default"),
        required=declared.is_required(),
        least=schema.get("minimum", -limits.NUMBER),
        most=schema.get("maximum", limits.NUMBER),
        options=labels(*(Message(str(each)) for each in schema.get("enum", []))),
    )


def _kind(schema: Values, marks: list[Any]) -> Kind | None:
    if "enum" in schema:
        return "choice" if schema.get("type") == "string" else None
    if get_args(Text)[1] in marks:
        return "text"
    if schema.get("items", {}).get("type") == "string":
        return "list"
    return _KINDS.get(schema.get("type", ""))


def blocks(sheet: type[Sheet], values: Values) -> list[Block]:
    """A paper sheet with these values. With none, it is blank."""
    scores, facts, prose = list[Fact](), list[Fact](), list[Block]()
    for field in _own_fields(sheet):
        label, value = str(field.label), str(_on_paper(field, values.get(field.name)))
        if field.kind in ("text", "list"):
            prose.append(Prose(label, value, _LINES_FOR_PROSE))
        else:
            (scores if field.kind == "number" else facts).append(Fact(label, value))
    short = Scores(str(_("Scores")), scores), Lines(str(_("Details")), facts, across=2)
    return [*(each for each in short if each.entries), *prose]


def _on_paper(field: FormField, value: Any) -> Message:
    if value is None or value == []:
        return verbatim("")
    if field.kind == "switch":
        return _("Yes") if value else _("No")
    return listed(value) if field.kind == "list" else field.options.get(value, verbatim(value))
