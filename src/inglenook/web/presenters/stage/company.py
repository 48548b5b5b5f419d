"""Who stands along the foot of the stage."""

from typing import NamedTuple

from inglenook.engine.model import Values
from inglenook.engine.sides import Fighter, Sides
from inglenook.engine.stage_views import PersonView
from inglenook.messages import _, joined, verbatim
from inglenook.web.presenters.entries import Speaker
from inglenook.web.presenters.formats import bar_width
from inglenook.web.presenters.stage.moments import Cast

SIDE = 12  # figures; any more are counted


class Figure(NamedTuple):
    who: Speaker
    note: str = ""
    state: str = ""
    """How they are doing."""
    harm: float = 0
    """In hundredths of what they can take."""
    acting: bool = False
    faded: bool = False


class Group(NamedTuple):
    figures: list[Figure]
    others: int


class Company(NamedTuple):
    fight: str
    """Its title, if there is one."""
    party: Group
    facing: Group
    """The foes in a fight, and otherwise everyone else in the scene."""
    onlookers: Group
    crowding: str


def company(
    characters: dict[str, Values], cast: Cast, people: list[Speaker], sides: Sides | None
) -> Company:
    def figures(fighters: list[Fighter]) -> list[Figure]:
        return [_figure(cast[each.id], characters[each.id], each) for each in fighters]

    fighters = {each.id for each in (*sides.party, *sides.foes)} if sides else set()
    rest = figures([Fighter(id=id) for id in characters if id not in fighters])
    bystanders = [Figure(each) for each in people]
    if sides:
        groups = figures(sides.party), figures(sides.foes), [*bystanders, *rest]
    else:
        heroes = [each for each in rest if not characters[each.who.id]["npc"]]
        others = [each for each in rest if characters[each.who.id]["npc"]]
        groups = heroes, [*bystanders, *others], []
    party, facing, onlookers = map(_group, groups)
    count = len(party.figures) + len(facing.figures)
    crowding = "throng" if count > 10 else "crowd" if count > 6 else ""
    return Company(str(sides.title) if sides else "", party, facing, onlookers, crowding)


def person(seen: PersonView, pictures: str) -> Speaker:
    return Speaker(
        seen.id, seen.name, "person", seen.face, seen.picture and pictures + seen.picture
    )


def _figure(who: Speaker, character: Values, fighter: Fighter) -> Figure:
    harm, is_out = character.get("harm"), character.get("out", False)
    is_hurt = bool(harm and harm["value"])
    remarks = [character.get("status") or (harm["text"] if harm and is_hurt else "")]
    remarks += character.get("conditions", [])
    away = _("Elsewhere") if character["elsewhere"] else None
    return Figure(
        who,
        note="" if is_out else str(fighter.note or ""),
        state=str(joined([away, *(verbatim(each) for each in remarks if each)]) or ""),
        harm=bar_width(harm["value"], harm["most"]) if harm and is_hurt else 0,
        acting=fighter.acting,
        faded=is_out or character["elsewhere"],
    )


def _group(figures: list[Figure]) -> Group:
    """Whoever is acting always finds room, and the fallen are the first to give way."""
    ranked = sorted(figures, key=lambda each: (not each.acting, each.faded))
    shown = {each.who.id for each in ranked[:SIDE]}
    return Group([each for each in figures if each.who.id in shown], len(ranked[SIDE:]))
