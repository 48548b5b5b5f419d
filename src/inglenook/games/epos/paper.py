"""The EPOS sheet."""

from inglenook.engine.paper import (
    Block,
    Fact,
    Lines,
    Listing,
    Prose,
    Scores,
    Track,
    TrackBox,
    Wording,
    empty_rows,
    shown,
)
from inglenook.engine.table_view import AnyCharacterView
from inglenook.games.epos.attributes import TRAITS, label
from inglenook.games.epos.character import Sheet
from inglenook.games.epos.harm import CONDITION_LABELS, thresholds
from inglenook.games.epos.house_rules import HouseRules
from inglenook.games.epos.labels import armour_label, race_label, weapon_label
from inglenook.messages import Message, _, sentences

BOXES = 24  # of wounds on a blank sheet
MOST_BOXES = 90
ITEMS = 8  # the least room for equipment

_SUMS = {"Endurance": _("Wil + Str"), "Reflexes": _("Dex + Int")}


def blocks(rules: HouseRules, character: AnyCharacterView | None) -> list[Block]:
    """Without a character, the sheet is blank."""
    sheet: Sheet | None = character.sheet if character else None
    potential = character.numbers.potential if character and character.numbers else []
    return [
        Lines("", _filled([_("Race"), _("Gender"), _("Age"), _("Size")], _about(sheet))),
        Scores(_("Attributes"), [_trait(name, sheet, potential) for name in TRAITS]),
        _skills(rules, sheet.known_skills(rules) if sheet else {}),
        _arms(rules, sheet),
        _wounds(rules, sheet) if sheet else _blank_wounds(rules),
        _equipment(sheet),
        Prose(_("Background"), sheet.background if sheet else "", 7),
    ]


def _filled(labels: list[Message], values: list[Wording]) -> list[Fact]:
    return [Fact(*each) for each in zip(labels, values or [""] * len(labels), strict=True)]


def _about(sheet: Sheet | None) -> list[Wording]:
    return [race_label(sheet.race), sheet.gender, shown(sheet.age), sheet.size] if sheet else []


def _trait(name: str, sheet: Sheet | None, potential: list[str]) -> Fact:
    note = _("has potential") if name in potential else _SUMS.get(name, "")
    return Fact(label(name), str(sheet.trait(name)) if sheet else "", note)


def _skills(rules: HouseRules, known: dict[str, int]) -> Listing:
    def row(skill: str) -> list[Wording]:
        return [label(skill), label(rules.skills[skill]), shown(known.get(skill))]

    unlearned = sorted(rules.skills.keys() - known.keys(), key=lambda skill: str(label(skill)))
    return Listing(
        _("Skills"),
        {_("Skill"): 6, _("Capped by"): 5, _("Value"): 2},
        rows=[row(skill) for skill in known],
        spare=[row(skill) for skill in unlearned] + empty_rows(-len(rules.skills) % 3, 3),
        across=3,
        remark=_("One that was never learned counts {value}.", value=rules.unlearned),
    )


def _arms(rules: HouseRules, sheet: Sheet | None) -> Lines:
    labels = [_("Weapon"), _("Damage"), _("Armour"), _("Damage stopped")]
    return Lines(_("In a fight"), _filled(labels, _armed_with(rules, sheet) if sheet else []))


def _armed_with(rules: HouseRules, sheet: Sheet) -> list[Wording]:
    name = sheet.wielded(rules)
    weapon = rules.weapons[name]
    skill = sheet.values(rules)[weapon.skill]
    return [
        _("{weapon}, at {value}", weapon=weapon_label(name), value=skill),
        str(weapon.damage),
        armour_label(sheet.armour),
        str(rules.armour[sheet.armour]),
    ]


def _blank_wounds(rules: HouseRules) -> Track:
    remark = _(
        "Wounded from {wounded}%, Down from {down}%, Dying from {dying}% of Endurance.",
        wounded=rules.wounded_from,
        down=rules.down_from,
        dying=rules.dying_from,
    )
    return Track(_("Wounds"), [TrackBox(str(n), False) for n in range(1, BOXES + 1)], remark)


def _wounds(rules: HouseRules, sheet: Sheet) -> Track:
    endurance, wounds = sheet.trait("Endurance"), sheet.wounds
    steps = thresholds(endurance, rules)
    words = {least: CONDITION_LABELS[name] for name, least in reversed(steps.items())}
    last = min(max(steps.values()), MOST_BOXES)
    boxes = [TrackBox(str(n), n <= wounds, words.get(n, "")) for n in range(1, last + 1)]
    hurt = _("Wounds {wounds} of {endurance}.", wounds=wounds, endurance=endurance)
    limits = _(
        "Wounded from {wounded}, Down from {down}, Dying from {dying}.",
        wounded=steps["Wounded"],
        down=steps["Down"],
        dying=steps["Dying"],
    )
    return Track(_("Wounds"), boxes, sentences(hurt if wounds else _("Unhurt."), limits))


def _equipment(sheet: Sheet | None) -> Listing:
    items = [[each.name, each.place] for each in sheet.equipment] if sheet else []
    spare = empty_rows(max(ITEMS - len(items), 2 + len(items) % 2), 2)
    return Listing(_("Equipment"), {_("Item"): 3, _("Carried"): 2}, items, spare, across=2)
