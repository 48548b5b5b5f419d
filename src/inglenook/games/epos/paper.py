"""The EPOS sheet."""

from inglenook.engine.model import Values
from inglenook.engine.paper import (
    Block,
    Box,
    Entry,
    Lines,
    Listing,
    Prose,
    Scores,
    Track,
    empty_rows,
    shown,
)
from inglenook.engine.words import number
from inglenook.games.epos.attributes import DERIVED, TRAITS
from inglenook.games.epos.harm import thresholds
from inglenook.games.epos.house_rules import HouseRules

BOXES = 24  # of wounds on a blank sheet
MOST_BOXES = 90


def blocks(rules: Values, seen: Values, sheet: Values) -> list[Block]:
    about = [Entry(key.title(), shown(sheet.get(key))) for key in ("race", "gender", "age", "size")]
    items = [[each["name"], each["place"]] for each in sheet.get("equipment", [])]
    spare = empty_rows(max(8 - len(items), 2 + len(items) % 2), 2)
    return [
        Lines("", about),
        Scores("Attributes", [_trait(name, seen) for name in TRAITS]),
        _skills(rules, seen.get("skills", {})),
        Lines("In a fight", _arms(rules, seen)),
        _wounds(rules, seen),
        Listing("Equipment", {"Item": 3, "Carried": 2}, items, spare, across=2),
        Prose("Background", sheet.get("background", ""), 7),
    ]


def _trait(name: str, seen: Values) -> Entry:
    value = shown(seen.get("traits", {}).get(name))
    if name in seen.get("potential", []):
        return Entry(name, value, "has potential")
    return Entry(name, value, " + ".join(part[:3] for part in DERIVED.get(name, ())))


def _skills(rules: Values, known: dict[str, int]) -> Listing:
    caps = rules["skills"]
    rows = [[skill, caps[skill], str(value)] for skill, value in known.items()]
    spare = [[skill, caps[skill], ""] for skill in sorted(caps) if skill not in known]
    spare += empty_rows(-len(caps) % 3, 3)
    title = f"Skills: One that was never learned counts {number(rules['unlearned'])}."
    return Listing(title, {"Skill": 5, "Capped by": 5, "Value": 3}, rows, spare, across=3)


def _arms(rules: Values, seen: Values) -> list[Entry]:
    labels = ["Weapon", "Damage", "Armour", "Takes off a hit"]
    if not seen:
        return [Entry(label) for label in labels]
    weapon, armour = seen["weapon"], seen["armour"]
    skill = rules["weapons"][weapon]["skill"]
    held = f"{weapon}, at {number(seen['tests'][skill])}"
    values = [held, rules["weapons"][weapon]["damage"], armour, rules["armour"][armour]]
    return [Entry(label, str(value)) for label, value in zip(labels, values, strict=True)]


def _wounds(rules: Values, seen: Values) -> Track:
    if not seen:
        shares = [
            f"{name} from {rules[f'{name.lower()}_from']}%" for name in ("Wounded", "Down", "Dying")
        ]
        boxes = [Box(str(n), False) for n in range(1, BOXES + 1)]
        return Track("Wounds", boxes, f"{', '.join(shares)} of Endurance.")
    steps, wounds = thresholds(seen["endurance"], HouseRules.read(rules)), seen["harm"]["value"]
    words = {least: name for name, least in reversed(steps.items())}
    last = min(max(steps.values()), MOST_BOXES)
    boxes = [Box(str(n), n <= wounds, words.get(n, "")) for n in range(1, last + 1)]
    limits = ", ".join(f"{name} from {least}" for name, least in reversed(steps.items()))
    return Track("Wounds", boxes, f"{seen['harm']['text']}. {limits}.")
