"""The Epic Buddies sheet."""

from inglenook.engine.model import Values
from inglenook.engine.paper import (
    Block,
    Box,
    Entry,
    Grid,
    Lines,
    Listing,
    Prose,
    Rank,
    Scores,
    Track,
    empty_rows,
    shown,
)
from inglenook.games.buddies.character import SLOTS
from inglenook.games.buddies.house_rules import DOWNED, MOST_SKILLS, MOST_SP, OUT
from inglenook.games.buddies.parts import Item
from inglenook.games.buddies.rolls.outcomes import TONES
from inglenook.games.buddies.talents import APTITUDES, FAST, SLOW, TALENTS

STEP = 5  # Damage to a box
SPEEDS = {FAST: "Fast", SLOW: "Slow", 0: "Neither"}


def blocks(rules: Values, seen: Values, sheet: Values) -> list[Block]:
    about = ("player", "party_name", "pronouns", "species", "age", "height")
    return [
        Lines("", [Entry(_label(key), shown(sheet.get(key))) for key in about], across=3),
        _grid(rules, seen),
        Scores("", _scores(seen, sheet)),
        _damage(seen, sheet),
        _skills(seen),
        _inventory(sheet),
        Lines("At hand", _at_hand(sheet), across=2),
        Lines("Fancies and Foibles", _nature(sheet), across=2),
        Prose("Appearance", sheet.get("appearance", ""), 9),
        Prose("Backstory", sheet.get("backstory", ""), 16),
        Prose("Notes", sheet.get("notes", ""), 9),
    ]


def _label(key: str) -> str:
    return key.replace("_", " ").title()


def _grid(rules: Values, seen: Values) -> Grid:
    def rank(talent: str, aptitude: str) -> Rank:
        scope = TALENTS.get(talent)
        note = f"{SPEEDS[scope.speed]}: " * bool(scope.speed) + str(scope.covers) if scope else ""
        return Rank(talent, aptitude, note, [TONES[each] for each in rules["grid"][aptitude]])

    talents = seen and (seen["talents"] or {"Every roll": seen["aptitude"]})
    ranks = [rank(*each) for each in talents.items()] or [rank("", each) for each in APTITUDES]
    title = "Talents" if seen else f"Talents: Rank all seven. {' '.join(map(_of_speed, SPEEDS))}"
    return Grid(title, ranks, {tone: outcome for outcome, tone in TONES.items()})


def _of_speed(speed: int) -> str:
    talents = (talent for talent, scope in TALENTS.items() if scope.speed == speed)
    return f"{SPEEDS[speed]}: {', '.join(talents)}."


def _scores(seen: Values, sheet: Values) -> list[Entry]:
    return [
        Entry("Order of Play", shown(seen.get("order_of_play")), "lowest goes first"),
        Entry("Skill Points", shown(seen.get("sp")), f"of {MOST_SP}"),
        Entry("Magic", shown(seen.get("magic"))),
        Entry("Money", shown(sheet.get("money")), sheet.get("currency", "")),
    ]


def _damage(seen: Values, sheet: Values) -> Track:
    out, damage = sheet.get("out_at") or OUT, sheet.get("damage", 0)
    words = {out: "Out"} if sheet.get("out_at") else {DOWNED: "Downed", OUT: "Out"}
    marks = [*range(STEP, out, STEP), out]
    boxes = [Box(str(mark), mark <= damage, words.get(mark, "")) for mark in marks]
    limits = ", ".join(f"{word} at {mark}" for mark, word in words.items())
    return Track("Damage", boxes, f"{seen['harm']['text']}. {limits}." if seen else f"{limits}.")


def _skills(seen: Values) -> Listing:
    rows = [
        [each["name"], each["talent"], f"{each['cost']} SP", each["description"]]
        for each in seen.get("epic_skills", [])
    ]
    columns = {"Skill": 4, "Talent": 3, "Cost": 2, "What it does": 11}
    return Listing("Epic Skills", columns, rows, empty_rows(MOST_SKILLS - len(rows), 4))


def _item(item: Values) -> str:
    return str(Item.read(item).in_words) + (" (Key)" if item["key"] else "")


def _inventory(sheet: Values) -> Listing:
    rows = [[_item(each)] for each in sheet.get("inventory", [])]
    return Listing("Inventory", {"": 1}, rows, empty_rows(SLOTS - len(rows), 1), across=3)


def _at_hand(sheet: Values) -> list[Entry]:
    companion = sheet.get("companion", {})
    told = [companion.get("name"), companion.get("about"), companion.get("mount") and "a mount"]
    conditions = [
        each["name"] + (f" ({each['damage']} a turn)" if each["damage"] else "")
        for each in sheet.get("conditions", [])
    ]
    return [
        Entry("Weapon", sheet.get("weapon", "") + (" (Key)" if sheet.get("key_weapon") else "")),
        Entry("Conditions", ", ".join(conditions)),
        Entry("Companion", ", ".join(filter(None, told))),
        Entry("Companion carries", _item(companion["carries"]) if companion.get("carries") else ""),
    ]


def _nature(sheet: Values) -> list[Entry]:
    fancies, foibles = ([*sheet.get(key, []), "", ""][:2] for key in ("fancies", "foibles"))
    return [Entry("Fancy", each) for each in fancies] + [Entry("Foible", each) for each in foibles]
