"""The properties at the top of a note. Each is read alone, so a broken one spoils no other."""

import re
from collections.abc import Mapping

_FRONT_MATTER = re.compile(r"\s*+---[ \t]*\n((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|\Z)")
_NEXT_PROPERTY = re.compile(r"^(?=[^\s-])", re.MULTILINE)
_MOST_BRACKETS = 200  # PyYAML's time grows by the square of their depth
_LONGEST = 100_000  # characters in one property


class FrontMatter:
    """Whatever is not taken out is left as it was written."""

    def __init__(self, note: str) -> None:
        found = _FRONT_MATTER.match(note)
        self.body = note[found.end() :] if found else note
        self._properties = _NEXT_PROPERTY.split(found[1]) if found else []

    def get(self, key: str) -> object:
        """Text, or lists and mappings of text. None if it is missing or is not valid YAML."""
        place = self._place_of(key)
        return None if place is None else _value(self._properties[place])

    def remove(self, key: str) -> None:
        if (place := self._place_of(key)) is not None:
            del self._properties[place]

    def rest(self) -> str:
        """As a block of code, or nothing."""
        written = "".join(self._properties).strip("\n")
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", written))])
        return f"{fence}yaml\n{written}\n{fence}" if written.strip() else ""

    def _place_of(self, key: str) -> int | None:
        keys = [each.partition(":")[0].strip().lower() for each in self._properties]
        return keys.index(key) if key in keys else None


def with_front_matter(properties: Mapping[str, object], body: str) -> str:
    import yaml

    written = yaml.dump(properties, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False)
    return f"---\n{written}---\n{body}\n"


def _value(written: str) -> object:
    import yaml

    nesting = sum(map(written.count, ("[", "{", "- -", "? ")))
    if nesting > _MOST_BRACKETS or len(written) > _LONGEST:
        return None
    try:
        # The base loader builds no objects, and leaves "no" and "007" as the words that they are.
        read = yaml.load(written, yaml.CBaseLoader)
    except (yaml.YAMLError, RecursionError):
        return None
    return next(iter(read.values()), None) if isinstance(read, dict) else None
