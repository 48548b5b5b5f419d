"""Jinja, made to serve regions, and spared the work that it need not do for our templates."""

from collections.abc import Callable, MutableMapping
from functools import lru_cache
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context
from jinja2.utils import missing
from markupsafe import Markup, escape

from inglenook.engine.dumps import Dump
from inglenook.messages import Message
from inglenook.web.watching import NameReader, Watched

_PAGE = ""  # no template can write this name
SHORT = 40  # characters; such texts are ids and names, which come up again and again
_escaped = lru_cache(2048)(escape)

Names = dict[str, Any] | NameReader


class _Context(Context):
    """It holds only a template's own names, since Jinja copies them all at every include."""

    def __init__(
        self,
        environment: jinja2.Environment,
        parent: dict[str, Any],
        name: str | None,
        blocks: dict[str, Any],
        globals: MutableMapping[str, Any] | None = None,
    ) -> None:
        super().__init__(environment, parent, name, blocks)

    def resolve_or_missing(self, key: str) -> Any:
        for names in (self.vars, self.parent, self.environment.globals):
            if key in names:
                return names[key]
        page = self.parent.get(_PAGE, {})
        return page.get(key, missing)

    def call(self, called: Callable[..., Any], /, *args: Any, **named: Any) -> Any:
        """Jinja takes longer to find out whether a function wants the context than most run."""
        if hasattr(called, "jinja_pass_arg"):
            return super().call(called, *args, **named)
        if named:
            named.pop("_loop_vars", None)
            named.pop("_block_vars", None)
        return called(*args, **named)


class _Compiler(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline("escape = environment.as_html")


class Environment(jinja2.Environment):
    context_class, code_generator_class = _Context, _Compiler

    def drawn(self, name: str, given: dict[str, Any], page: Names) -> str:
        """The template knows what it is given, and the names of its page."""
        template = self.get_template(name)
        context = _Context(self, {_PAGE: page, **given}, name, template.blocks)
        try:
            return "".join(template.root_render_func(context))
        except Exception:
            self.handle_exception()

    @staticmethod
    def as_html(value: Any) -> str:
        """What `{{ }}` writes. Most of that is HTML already, which `escape` would wrap again."""
        if type(value) is Markup:
            return value
        if type(value) is Message:
            return value.__html__() if value.values else _escaped(value.sentence)
        return _escaped(value) if type(value) is str and len(value) < SHORT else escape(value)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """One plain dict for all. Jinja's ChainMap makes every include and import slow."""
        return super().make_globals(d) if d else self.globals

    def getattr(self, obj: Any, attribute: str) -> Any:
        """Keys come first, so that a view's "items" is its items and not the dict's method."""
        kind = type(obj)
        if (kind is dict or kind is Dump) and attribute in obj:
            return obj[attribute]
        if kind is Watched and (value := obj.get(attribute, missing)) is not missing:
            return value
        try:
            return getattr(obj, attribute)
        except AttributeError:
            return super().getattr(obj, attribute)
