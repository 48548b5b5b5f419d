"""What each seat sees of EPOS."""

from inglenook.dice import open_odds
from inglenook.engine.game import Views
from inglenook.engine.once import once, unless_changed
from inglenook.engine.seat import TableSeat
from inglenook.engine.table_view import CharacterView, TableView
from inglenook.engine.view import Flat, View, withheld
from inglenook.games.epos import wounds
from inglenook.games.epos.attributes import TRAITS
from inglenook.games.epos.award_views import GrowthView, growth
from inglenook.games.epos.character import Away, Character, Sheet
from inglenook.games.epos.combat.results import beaten_foes
from inglenook.games.epos.combat.settled import settled_round
from inglenook.games.epos.combat.views import FightView, fight
from inglenook.games.epos.harm import CONDITION_LABELS
from inglenook.games.epos.house_rules import HouseRules
from inglenook.games.epos.state import Request, State, Thrown, Verdict
from inglenook.games.epos.sums import bonus_for
from inglenook.messages import Message, _, verbatim

AWAY_LABELS = {"fled": _("Fled"), "surrendered": _("Surrendered"), "aside": _("Standing aside")}


class Glance(View):
    status: Message
    out: bool
    away: Away
    dead: bool
    foe: bool


class Harm(View):
    value: int
    most: int
    text: Message


class Numbers(View):
    status: Message
    """In place of the glance's, which hides whether a foe is Wounded."""
    harm: Harm
    endurance: int
    reflexes: int
    traits: dict[str, int]
    skills: dict[str, int]
    """Those learned and those that everyone has, the best first."""
    tests: dict[str, int]
    """What each test adds to the throw, before the `penalty` for wounds."""
    penalty: int
    weapon: str
    armour: str
    potential: list[str]
    rest_heals: int


class Odds(View):
    difficulty: int | None
    chance: float | None


class Asked(Flat):
    inline = ("odds",)

    skill: str
    value: int
    """All that is added to the throw."""
    modifier: int
    blind: bool
    odds: Odds | None = withheld()
    """For the GM."""


class Untold(View):
    """A test whose verdict the GM has not told."""

    id: str
    character: str
    skill: str
    total: int
    difficulty: int | None
    verdict: Verdict | None


class EposView(Flat):
    inline = ("growth",)

    growth: GrowthView
    fight: FightView | None
    untold: list[Untold] | None = withheld()
    """For the GM."""
    beaten: list[str] | None = withheld()
    """For the GM: the foes in sight that have fallen, fled or surrendered."""


Seen = TableView[Sheet, HouseRules, Glance, Numbers, Asked, EposView]
SeenCharacter = CharacterView[Sheet, Glance, Numbers]
Cast = dict[str, SeenCharacter]


def glance(state: State, character: Character) -> Glance:
    return _glance(character, state.rules)


@once
def _glance(character: Character, rules: HouseRules) -> Glance:
    return Glance(
        status=_status(character, wounds.seen_condition(character, rules), rules),
        out=character.fallen(rules) or bool(character.away),
        away=character.away,
        dead=character.dead,
        foe=character.foe,
    )


def _status(character: Character, condition: str, rules: HouseRules) -> Message:
    if character.away and not character.fallen(rules):
        return AWAY_LABELS[character.away]
    return CONDITION_LABELS[condition] if condition else verbatim("")


def numbers(state: State, character: Character) -> Numbers:
    return _numbers(character, state.rules)


@once
def _numbers(character: Character, rules: HouseRules) -> Numbers:
    condition = wounds.seen_condition(character, rules) or character.condition(rules)
    return Numbers(
        status=_status(character, condition, rules),
        harm=_harm(character, beside_status=bool(condition or character.away)),
        endurance=character.trait("Endurance"),
        reflexes=character.trait("Reflexes"),
        traits={name: character.trait(name) for name in TRAITS},
        skills=character.known_skills(rules),
        tests=character.values(rules),
        penalty=character.penalty(rules),
        weapon=character.wielded(rules),
        armour=character.armour,
        potential=character.potential,
        rest_heals=wounds.healed_by_rest(character, rules),
    )


def _harm(character: Character, *, beside_status: bool) -> Harm:
    hurt, most = character.wounds, character.trait("Endurance")
    if not hurt:
        text = _("Unhurt")
    elif beside_status:
        text = _("{wounds} of {endurance}", wounds=hurt, endurance=most)
    else:
        text = _("Wounds {wounds} of {endurance}", wounds=hurt, endurance=most)
    return Harm(value=hurt, most=most, text=text)


def asked(state: State, request: Request, seat: TableSeat) -> Asked:
    character = state.characters[request.character]
    value = bonus_for(character, request.skill, state.rules, request.modifier).total
    odds = Odds(difficulty=request.terms.difficulty, chance=chance_of(request, value))
    return Asked(
        skill=request.skill,
        value=value,
        modifier=request.modifier,
        blind=request.blind,
        odds=odds if seat.is_gm else None,
    )


def chance_of(request: Request, value: int) -> float | None:
    """A difficulty must be met, and a rival beaten."""
    terms = request.terms
    if terms.difficulty is not None:
        return open_odds.at_least(terms.difficulty - value)
    if terms.rival_total is not None:
        return open_odds.at_least(terms.rival_total + 1 - value)
    return None


def table(state: State, seat: TableSeat) -> EposView:
    round = settled_round(state)
    return EposView(
        growth=unless_changed(lambda: growth(state, seat), *state.all_but_the_rounds, seat.id),
        fight=fight(round, seat) if round else None,
        untold=[_untold(each) for each in state.untold.values()] if seat.is_gm else None,
        beaten=beaten_foes(state) if seat.is_gm else None,
    )


def _untold(test: Thrown) -> Untold:
    return Untold(
        id=test.id,
        character=test.character,
        skill=test.skill,
        total=test.total,
        difficulty=test.terms.difficulty,
        verdict=test.verdict,
    )


VIEWS = Views(glance, numbers, asked, table)
