"""The characters in a seat's sight, as its page sorts them."""

from typing import NamedTuple

from inglenook.engine.dumps import Dump, dump
from inglenook.engine.model import Values
from inglenook.engine.once import once
from inglenook.engine.table_view import Cast
from inglenook.web.presenters.entries import Faces, Speaker
from inglenook.web.watching import followed


@followed
class ShownCast(NamedTuple):
    characters: dict[str, Values]
    """As the API gives them, and with the address of each portrait as its `photo`."""
    party: list[Values]
    party_by_name: list[Values]
    """For a part that lists them, and need not be drawn again when one of them is hurt."""
    allies: list[Values]
    """Only the GM is always told who is no foe."""
    foes: list[Values]
    held: list[Values]
    photos: dict[str, str]
    faces: Faces


@once
def shown_cast(cast: Cast, pictures: str, is_gm: bool) -> ShownCast:
    photos = {id: pictures + each.portrait for id, each in cast.items() if each.portrait}
    characters = {id: dump(each) for id, each in cast.items()}
    characters |= {id: Dump(characters[id], photo=photo) for id, photo in photos.items()}
    party = [each for each in characters.values() if not each["npc"]]
    npcs = [each for each in characters.values() if each["npc"]]
    return ShownCast(
        characters=characters,
        party=party,
        party_by_name=[Dump(id=each["id"], name=each["name"]) for each in party],
        allies=[each for each in npcs if is_gm and not each.get("foe", True)],
        foes=[each for each in npcs if not is_gm or each.get("foe", True)],
        held=[each for each in characters.values() if each["yours"]],
        photos=photos,
        faces=_faces(cast, photos),
    )


def _faces(cast: Cast, photos: dict[str, str]) -> Faces:
    return frozenset(
        Speaker(id, each.name, each.colour, each.face, photos.get(id))
        for id, each in cast.items()
        if each.portrait or not each.npc
    )
