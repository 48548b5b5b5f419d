"""A character between tables: its sheet, and the rows of house rules that it cannot do without."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from pydantic import JsonValue

from inglenook.engine.files import at
from inglenook.engine.model import Model, Name, Values
from inglenook.engine.rule_files import read_rules
from inglenook.engine.state import HouseRules, Sheet
from inglenook.engine.words import fold
from inglenook.messages import Message, _, listed

if TYPE_CHECKING:
    from inglenook.engine.game import AnyGame

RuleRows = dict[str, Values]
"""By a house rule's key, some rows of its table."""


class _CarriedExtras(Model):
    """The keys of a character's file that are not on the sheet."""

    house_rules: dict[Name, dict[Name, JsonValue]] = {}
    portrait: str = ""


@dataclass(frozen=True)
class CharacterFile:
    game: "AnyGame"
    sheet: Sheet
    home: HouseRules
    """House rules that have every skill, weapon and so on that the sheet names."""
    portrait: str = ""
    """A picture, in base64."""

    @classmethod
    def read(
        cls, game: "AnyGame", given: Values, rules: HouseRules, like: Sheet | None = None
    ) -> Self:
        """Read a file's keys. Names are looked for in `rules`, the file and the defaults."""
        own, rest = _CarriedExtras.read_own_keys(given)
        sheet = game.sheet.read(game.sheet_of(like) | game.sheet.spelled(rest) if like else rest)
        with at(_("House rules")):
            home = read_rules(game, own.house_rules)
        home = with_rows(rules, cls(game, sheet, home).lacking(rules))
        sheet.model_copy(deep=True).check_against(home)
        return cls(game, sheet, home, own.portrait)

    def written(self) -> Values:
        """The keys of its file. Rows that every new table has are left out."""
        sheet = self.sheet.model_dump(mode="json", exclude_defaults=True, exclude_none=True)
        extras = {"house_rules": self.lacking(self.game.rules()), "portrait": self.portrait}
        return sheet | {key: value for key, value in extras.items() if value}

    def lacking(self, rules: HouseRules) -> RuleRows:
        """The rows that the sheet needs and these rules have not."""
        ours, theirs = (_tables(each) for each in (self.home, rules))
        known = {rule: set(map(fold, rows)) for rule, rows in theirs.items()}

        def named(names: set[str]) -> RuleRows:
            wanted = {rule: names - known[rule] for rule in ours}
            found = {
                rule: {name: row for name, row in rows.items() if fold(name) in wanted[rule]}
                for rule, rows in ours.items()
            }
            return {rule: rows for rule, rows in found.items() if rows}

        names = set(_names(self.sheet.model_dump(mode="json", exclude=set(Sheet.model_fields))))
        # A weapon's row names its skill in turn.
        rows = [row for rows in named(names).values() for row in rows.values()]
        return named(names.union(*(_names(row) for row in rows if isinstance(row, dict))))


def with_rows(rules: HouseRules, added: RuleRows) -> HouseRules:
    if not added:
        return rules
    values = rules.model_dump(mode="json")
    return rules.read(values | {rule: values[rule] | rows for rule, rows in added.items()})


def described(rules: HouseRules, rows: RuleRows) -> Message:
    return listed(
        _("{row} ({rule})", row=name, rule=rules.title_of(rule))
        for rule in rows
        for name in rows[rule]
    )


def _tables(rules: HouseRules) -> RuleRows:
    values = rules.model_dump(mode="json")
    return {rule: rows for rule, rows in values.items() if isinstance(rows, dict)}


def _names(values: Values) -> Iterator[str]:
    """Whatever might name a row: a field's text, or a key of a field that is a table."""
    for value in values.values():
        if isinstance(value, str | dict):
            yield from map(fold, [value] if isinstance(value, str) else value)
