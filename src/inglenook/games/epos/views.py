"""What each seat sees of EPOS."""

from inglenook.dice import open_odds
from inglenook.engine.game import Views
from inglenook.engine.model import Values
from inglenook.engine.seat import TableSeat
from inglenook.games.epos import awards, verdicts, wounds
from inglenook.games.epos.attributes import ATTRIBUTES, TRAITS
from inglenook.games.epos.character import Character
from inglenook.games.epos.combat import views as combat
from inglenook.games.epos.combat.results import beaten_foes
from inglenook.games.epos.creation import proposed_attributes
from inglenook.games.epos.experience import option
from inglenook.games.epos.state import Award, Request, State, Thrown

THROWS = range(-25, 36)  # past these, a chance is within 1 in 1,000 of never or always

_AWAY = {"": "", "fled": "Fled", "surrendered": "Surrendered", "aside": "Standing aside"}


def glance(state: State, character: Character) -> Values:
    fallen = character.fallen(state.rules)
    condition, away = wounds.seen_condition(character, state.rules), _AWAY[character.away]
    return {
        "status": condition if fallen else away or condition,
        "out": fallen or bool(away),
        "away": character.away,
        "dead": character.dead,
    }


def numbers(state: State, character: Character) -> Values:
    rules, hurt, endurance = state.rules, character.wounds, character.trait("Endurance")
    status = glance(state, character)["status"] or character.condition(rules)
    text = f"{'' if status else 'Wounds '}{hurt} of {endurance}" if hurt else "Unhurt"
    return {
        "status": status,
        "harm": {"value": hurt, "most": endurance, "text": text},
        "endurance": endurance,
        "reflexes": character.trait("Reflexes"),
        "traits": {name: character.trait(name) for name in TRAITS},
        "skills": character.known_skills(rules),
        "tests": character.values(rules),
        "penalty": character.penalty(rules),
        "weapon": character.weapon,
        "armour": character.armour,
        "potential": character.potential,
        "first_aid": character.values(rules)[rules.first_aid_skill] - character.penalty(rules),
        "rest_heals": wounds.healed_by_rest(character, rules),
        "can_be_tended": bool(hurt) and not (character.tended or character.dead or state.fight),
    }


def request(state: State, request: Request, seat: TableSeat) -> Values:
    character = state.characters[request.character]
    value = character.values(state.rules)[request.skill]
    value += request.modifier - character.penalty(state.rules)
    seen = {
        "skill": request.skill,
        "value": value,
        "modifier": request.modifier,
        "blind": request.blind,
    }
    if seat.is_gm:
        difficulty, rival = request.terms.difficulty, request.terms.rival_total
        needed = difficulty if difficulty is not None or rival is None else rival + 1
        chance = None if needed is None else open_odds.at_least(needed - value)
        seen |= {"difficulty": difficulty, "chance": chance}
    return seen


def table(state: State, seat: TableSeat) -> Values:
    round = state.round()
    seen = {
        "fight": combat.fight(round, seat) if round else None,
        "awards": [
            _award(state, each)
            for each in state.awards.values()
            if each.handed and state.characters[each.character].played_by(seat)
        ],
        "new_attributes": dict(zip(ATTRIBUTES, proposed_attributes(state.rules), strict=True)),
    }
    return seen | (_behind_the_screen(state) if seat.is_gm else {})


def _behind_the_screen(state: State) -> Values:
    return {
        "untold": [_untold(state, each) for each in state.untold.values()],
        "noted": [_terms(each) for each in state.awards.values() if not each.handed],
        "most_used": {each.id: dict(awards.most_used(state, each)) for each in state.party},
        "beaten": beaten_foes(state),
        "at_least": {str(throw): open_odds.at_least(throw) for throw in THROWS},
    }


def _untold(state: State, test: Thrown) -> Values:
    rival = state.characters.get(test.terms.rival or "")
    met = {name: each for name, each in state.rules.difficulties.items() if test.total >= each}
    return test.model_dump(exclude={"terms"}) | {
        "difficulty": test.terms.difficulty,
        "rival": rival.name if rival else None,
        "rival_total": test.terms.rival_total,
        "meets": max(met, key=met.__getitem__, default=""),
        "verdict": test.verdict,
        "verdict_text": verdicts.WORDS[test.verdict][0] if test.verdict else "",
    }


def _terms(award: Award) -> Values:
    shown = {"id", "character", "dice", "bonus", "linked", "source", "reason", "years"}
    return award.model_dump(include=shown) | {"text": awards.described(award)}


def _award(state: State, award: Award) -> Values:
    character, rules = state.characters[award.character], state.rules
    # In an order that no throw changes, so that nothing moves under a finger.
    names = [*rules.skills, *ATTRIBUTES]
    options = [
        option(character, award, name, rules)
        for name in names
        if not award.linked or name in award.linked
    ]
    year = award.years - (award.dice - 1) // award.dice_a_year if award.years else 0
    return _terms(award) | {
        "year": year,
        "options": [
            each._asdict()
            | {
                "attribute": each.name in ATTRIBUTES,
                "chance": 1
                if each.value is None
                else open_odds.at_least(each.target - award.bonus),
            }
            for each in options
        ],
    }


VIEWS = Views(glance, numbers, request, table)
