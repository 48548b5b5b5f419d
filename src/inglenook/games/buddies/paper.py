"""The Epic Buddies sheet, filled in or blank."""

from inglenook.engine.paper import (
    Block,
    Fact,
    Grid,
    Lines,
    Listing,
    Prose,
    Rank,
    Scores,
    Track,
    TrackBox,
    Wording,
    empty_rows,
    shown,
)
from inglenook.games.buddies.character import SLOTS, STATUS_LABELS, Sheet
from inglenook.games.buddies.house_rules import DOWNED, MOST_SKILLS, MOST_SP, OUT, HouseRules
from inglenook.games.buddies.parts import Companion, Condition, Item
from inglenook.games.buddies.rolls.outcomes import OUTCOME_LABELS, TONES
from inglenook.games.buddies.talents import (
    APTITUDE_LABELS,
    APTITUDES,
    FAST,
    MAGIC_LABELS,
    SLOW,
    SPEED_LABELS,
    TALENT_LABELS,
    TALENTS,
)
from inglenook.games.buddies.views.characters import Numbers, SeenCharacter
from inglenook.messages import Message, _, in_sense, joined, sentences

STEP = 5  # Damage to a box


def blocks(rules: HouseRules, character: SeenCharacter | None) -> list[Block]:
    numbers = character.numbers if character else None
    sheet = character.sheet if character and character.sheet else Sheet.model_construct(name="")
    return [
        Lines("", _about(sheet), across=3),
        _grid(rules, numbers),
        Scores("", _scores(sheet, numbers)),
        _damage(sheet, numbers),
        _skills(sheet),
        _inventory(sheet),
        Lines(in_sense("gear on a sheet", "At hand"), _at_hand(sheet), across=2),
        Lines(_("Fancies and Foibles"), _nature(sheet), across=2),
        Prose(_("Appearance"), sheet.appearance, 9),
        Prose(_("Backstory"), sheet.backstory, 16),
        Prose(_("Notes"), sheet.notes, 9),
    ]


def _about(sheet: Sheet) -> list[Fact]:
    return [
        Fact(_("Player"), sheet.player),
        Fact(_("Party Name"), sheet.party_name),
        Fact(_("Pronouns"), sheet.pronouns),
        Fact(_("Species"), sheet.species),
        Fact(_("Age"), sheet.age),
        Fact(_("Height"), sheet.height),
    ]


def _grid(rules: HouseRules, numbers: Numbers | None) -> Grid:
    def rank(talent: Wording, aptitude: str, note: Wording = "") -> Rank:
        faces = [TONES[outcome] for outcome in rules.grid[aptitude]]
        return Rank(talent, APTITUDE_LABELS[aptitude], note, faces)

    key = {tone: OUTCOME_LABELS[outcome] for outcome, tone in TONES.items()}
    if numbers is None:
        return Grid(_("Talents"), [rank("", each) for each in APTITUDES], key, _how_to_rank())
    if numbers.aptitude:
        return Grid(_("Talents"), [rank(_("Every roll"), numbers.aptitude)], key)
    ranks = [
        rank(TALENT_LABELS[talent], aptitude, _scope(talent))
        for talent, aptitude in numbers.talents.items()
    ]
    return Grid(_("Talents"), ranks, key)


def _scope(talent: str) -> Wording:
    scope = TALENTS[talent]
    return joined([SPEED_LABELS.get(scope.speed), scope.covers], ": ") or ""


def _how_to_rank() -> Message:
    def of_speed(speed: int) -> Wording:
        return joined((it.label for it in TALENTS.values() if it.speed == speed), ", ") or ""

    return _(
        "Rank all seven. Fast: {fast}. Slow: {slow}. Neither: {neither}.",
        fast=of_speed(FAST),
        slow=of_speed(SLOW),
        neither=of_speed(0),
    )


def _scores(sheet: Sheet, numbers: Numbers | None) -> list[Fact]:
    order, sp, money = (numbers.order_of_play, numbers.sp, sheet.money) if numbers else (None,) * 3
    return [
        Fact(_("Order of Play"), shown(order), _("lowest goes first")),
        Fact(_("Skill Points"), shown(sp), _("of {most}", most=MOST_SP)),
        Fact(_("Magic"), MAGIC_LABELS[numbers.magic] if numbers else ""),
        Fact(_("Money"), shown(money), sheet.currency),
    ]


def _damage(sheet: Sheet, numbers: Numbers | None) -> Track:
    out = sheet.most_damage
    words = {sheet.down_at: STATUS_LABELS["Downed"]} | {out: STATUS_LABELS["Out"]}
    marks = [*range(STEP, out, STEP), out]
    boxes = [TrackBox(str(mark), mark <= sheet.damage, words.get(mark, "")) for mark in marks]
    if sheet.out_at:
        limits = _("Out at {out}.", out=out)
    else:
        limits = _("Downed at {downed}, Out at {out}.", downed=DOWNED, out=OUT)
    so_far = _("{damage}.", damage=numbers.harm.text) if numbers else None
    return Track(_("Damage"), boxes, sentences(so_far, limits))


def _skills(sheet: Sheet) -> Listing:
    rows: list[list[Wording]] = [
        [each.name, TALENT_LABELS[each.talent], _("{sp} SP", sp=each.cost), each.description]
        for each in sheet.epic_skills
    ]
    columns = {
        in_sense("Epic Skill", "Skill"): 4,
        _("Talent"): 3,
        _("Cost"): 2,
        _("What it does"): 11,
    }
    return Listing(_("Epic Skills"), columns, rows, empty_rows(MOST_SKILLS - len(rows), 4))


def _item(item: Item | None) -> Wording:
    if item is None:
        return ""
    return _("{item} (Key)", item=item.in_words) if item.key else item.in_words


def _inventory(sheet: Sheet) -> Listing:
    rows = [[_item(each)] for each in sheet.inventory]
    return Listing(_("Inventory"), {"": 1}, rows, empty_rows(SLOTS - len(rows), 1), across=3)


def _at_hand(sheet: Sheet) -> list[Fact]:
    return [
        Fact(_("Weapon"), _item(sheet.in_hand)),
        Fact(_("Conditions"), joined(map(_condition, sheet.conditions), ", ") or ""),
        Fact(_("Companion"), _companion(sheet.companion)),
        Fact(_("Companion carries"), _item(sheet.companion.carries)),
    ]


def _condition(condition: Condition) -> Message:
    name, damage = condition.in_words, condition.damage
    return _("{condition} ({damage} a turn)", condition=name, damage=damage) if damage else name


def _companion(companion: Companion) -> Wording:
    mount = _("a mount") if companion.mount else None
    return joined([companion.name, companion.about, mount], ", ") or ""


def _nature(sheet: Sheet) -> list[Fact]:
    fancies = [Fact(_("Fancy"), each) for each in sheet.fancies]
    foibles = [Fact(_("Foible"), each) for each in sheet.foibles]
    return fancies + foibles
