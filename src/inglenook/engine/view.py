"""The base of everything that a seat is shown."""

from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict, Field, GetJsonSchemaHandler, model_serializer
from pydantic.json_schema import JsonSchemaValue
from pydantic_core.core_schema import CoreSchema, SerializerFunctionWrapHandler

from inglenook.engine.model import Values


class View(BaseModel):
    """What one seat may see of something. What the GM sees besides is a subclass, or `withheld`."""

    __slots__ = ("dumped",)  # for `dumps`

    lively: ClassVar[bool] = False
    """Whether something in it changes with most taps. Pages then follow its parts one by one."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, defer_build=True, use_attribute_docstrings=True
    )

    def plain(self) -> Values:
        """As the API gives it and templates get it, in the reader's language."""
        return self.model_dump(mode="json", fallback=str)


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
