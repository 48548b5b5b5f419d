"""What a number of wounds means."""

from typing import Literal

from inglenook.games.epos.house_rules import HouseRules
from inglenook.messages import _, labels

Condition = Literal["", "Wounded", "Down", "Dying"]
CONDITION_LABELS = labels(_("Unhurt"), _("Hurt"), _("Wounded"), _("Down"), _("Dying"), _("Dead"))


def share(endurance: int, per_cent: int) -> int:
    """Rounded up, so that "from half of 11" begins at 6."""
    return -(-endurance * per_cent // 100)


def thresholds(endurance: int, rules: HouseRules) -> dict[Condition, int]:
    """The wounds from which each condition holds, the worst first."""
    return {
        "Dying": max(1, share(endurance, rules.dying_from)),
        "Down": max(1, share(endurance, rules.down_from)),
        "Wounded": max(1, share(endurance, rules.wounded_from)),
    }


def condition(wounds: int, endurance: int, rules: HouseRules) -> Condition:
    for name, least in thresholds(endurance, rules).items():
        if wounds >= least:
            return name
    return ""
