"""What people read for the names in the default tables. A name that a table made up stays."""

from inglenook.engine.view import View
from inglenook.messages import Message, _, labels, verbatim

SKILL_LABELS = labels(
    *(_("Brawl"), _("Climb"), _("Swim"), _("Axe"), _("Smithing")),
    *(_("Sword"), _("Dagger"), _("Spear"), _("Bow"), _("Throw"), _("Sneak"), _("Locks"), _("Ride")),
    *(_("Lore"), _("Heal"), _("Languages"), _("Craft"), _("Survival"), _("Magic")),
    *(_("Notice"), _("Track"), _("Animals"), _("Read People")),
    *(_("Persuade"), _("Lead"), _("Intimidate"), _("Perform"), _("Trade")),
)
_WEAPONS = labels(
    *(_("Fist"), _("Dagger"), _("Staff"), _("Sword"), _("Axe"), _("Spear"), _("Greatsword")),
    *(_("Bow"), _("Crossbow"), _("Stone"), _("Fangs")),
)
_ARMOUR = labels(_("None"), _("Leather"), _("Mail"), _("Plate"))
_RACES = labels(_("Human"))
_DIFFICULTIES = labels(_("Easy"), _("Normal"), _("Tricky"), _("Hard"), _("Heroic"))


class Labels(View):
    """What people read for each name in a table's house rules."""

    skills: dict[str, Message]
    """Also the attributes, Endurance and Reflexes."""
    weapons: dict[str, Message]
    armour: dict[str, Message]
    races: dict[str, Message]
    difficulties: dict[str, Message]


def weapon_label(name: str) -> Message:
    return _WEAPONS.get(name) or verbatim(name)


def armour_label(name: str) -> Message:
    return _ARMOUR.get(name) or verbatim(name)


def race_label(name: str) -> Message:
    return _RACES.get(name) or verbatim(name)


def difficulty_label(name: str) -> Message:
    return _DIFFICULTIES.get(name) or verbatim(name)
