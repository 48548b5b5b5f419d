"""The base of everything that a seat is shown."""

from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict, Field, GetJsonSchemaHandler, model_serializer
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import to_json
from pydantic_core.core_schema import CoreSchema, SerializerFunctionWrapHandler

from inglenook.engine.model import Values
from inglenook.engine.once import cached_property


class View(BaseModel):
    """What one seat may see of something. What the GM sees besides is a subclass, or `withheld`."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, defer_build=True, use_attribute_docstrings=True
    )

    def plain(self) -> Values:
        """As the API gives it and templates get it, in the reader's language."""
        return self.model_dump(mode="json", fallback=str)


class Dump(Values):
    """Plain values that many seats and taps share, so nobody changes them."""

    @cached_property
    def fingerprint(self) -> int:
        return hash(to_json(self))


def withheld() -> Any:
    """The default of a field that is not even named to those who are not given it."""
    return Field(None, exclude_if=lambda value: value is None)


class Flat(View):
    """A view with a game's own views in it, whose keys stand beside its own in JSON."""

    inline: ClassVar[tuple[str, ...]]

    @model_serializer(mode="wrap")
    def _flattened(self, dump: SerializerFunctionWrapHandler) -> Values:
        values: Values = dump(self)
        for name in self.inline:
            values |= values.pop(name, {})
        return values

    @classmethod
    def __get_pydantic_json_schema__(
        cls, core: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        described = handler(core)
        own = handler.resolve_ref_schema(described)
        for name in cls.inline:
            part = own["properties"].pop(name)
            parts = [handler.resolve_ref_schema(each) for each in part.get("anyOf", [part])]
            own["properties"] |= parts[0].get("properties", {})
            if name in own["required"]:
                own["required"].remove(name)
                own["required"] += parts[0].get("required", [])
        return described
