"""The odds panel: exact chances under one table's house rules, from nothing that is secret."""

from collections.abc import Mapping

from inglenook.dice import open_odds
from inglenook.engine.model import Values
from inglenook.engine.table_view import AnyView

VALUES = range(11)
LEADS = range(-4, 5)


def panel(seen: AnyView, choices: Mapping[str, str]) -> Values:
    view = seen.plain()
    rules = view["rules"]
    tested = sorted({rules["unlearned"], *VALUES})
    return {
        "throw": [(total, open_odds.chance(total)) for total in range(-10, 24)],
        "negative": 1 - open_odds.at_least(0),
        "mean": sum(total * open_odds.chance(total) for total in range(-99, 100)),
        "tests": [
            (value, [open_odds.at_least(each - value) for each in rules["difficulties"].values()])
            for value in tested
        ],
        "experience": [
            (
                value,
                [open_odds.at_least(value + rules[it]) for it in ("skill_step", "attribute_step")],
            )
            for value in VALUES
        ],
        "combat": [(lead, _to_hit(lead, rules["reflexes_break_ties"])) for lead in LEADS],
    }


def _to_hit(lead: int, reflexes_break_ties: bool) -> list[float]:
    """With so many more points placed than the target: if no quicker, and if quicker."""
    return [open_odds.opposed_at_least(least - lead) for least in (1, 1 - reflexes_break_ties)]
