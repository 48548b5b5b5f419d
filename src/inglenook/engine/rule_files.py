"""House rules as a file holds them: whatever it leaves out keeps its default."""

from typing import TYPE_CHECKING

from inglenook.engine.files import at
from inglenook.engine.model import Values, as_key
from inglenook.engine.refusals import Refusal
from inglenook.engine.state import HouseRules
from inglenook.engine.words import match
from inglenook.messages import _

if TYPE_CHECKING:
    from inglenook.engine.game import AnyGame


def read_rules(game: "AnyGame", given: Values) -> HouseRules:
    """In a rule that is a table, a row is added or changed by name, and `false` removes it."""
    values = game.rules().model_dump(mode="json")
    tables = [name for name, rule in values.items() if isinstance(rule, dict)]
    for name, rule in _spelled(given, values).items():
        with at(name.replace("_", " ").capitalize()):
            by_row = name in tables and isinstance(rule, dict)
            values[name] = _over(values[name], rule) if by_row else rule
    rules = game.rules.read(values)
    for name in tables:  # a table of fixed rows puts a missing one back
        if len(getattr(rules, name)) > len(values[name]):
            raise Refusal(_("No row can be taken out of “{rule}”.", rule=name))
    return rules


def rules_written(game: "AnyGame", rules: HouseRules) -> Values:
    """Every rule in full, so that the file means the same if a default ever changes."""
    defaults = game.rules().model_dump(mode="json")
    written = rules.model_dump(mode="json")
    for name, rows in written.items():
        if isinstance(rows, dict):
            kept = set(map(as_key, rows))
            written[name] = rows | {row: False for row in defaults[name] if as_key(row) not in kept}
    return written


def _over(defaults: Values, given: Values) -> Values:
    rows = _spelled(given, defaults)
    for name, row in rows.items():
        if row is False:
            # A mistyped name must not pass for a removal.
            match(name, defaults, _("There is no row called “{name}”."))
        elif isinstance(row, dict) and isinstance(defaults.get(name), dict):
            rows[name] = defaults[name] | _spelled(row, defaults[name])
    # A file that lists every row also sets their order.
    rows = rows if rows.keys() >= defaults.keys() else defaults | rows
    return {name: row for name, row in rows.items() if row is not False}


def _spelled(given: Values, known: Values) -> Values:
    """Names that are known take their known spelling; new ones stay as typed."""
    spellings = {as_key(name): name for name in known}
    spelled: Values = {}
    for typed, value in given.items():
        if (name := spellings.get(as_key(typed), typed)) in spelled:
            raise Refusal(_("“{key}” is given twice.", key=name))
        spelled[name] = value
    return spelled
