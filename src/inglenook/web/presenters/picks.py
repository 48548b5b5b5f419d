"""The characters that a seat can take."""

from collections.abc import Iterator
from typing import NamedTuple

from inglenook.engine.model import Values
from inglenook.engine.table_view import AnyView
from inglenook.messages import Message, _


class Pick(NamedTuple):
    name: str
    colour: int
    face: str
    photo: str | None
    note: Message | str
    command: Values
    taken: bool = False


def picks(view: AnyView, photos: dict[str, str]) -> Iterator[Pick]:
    """The ready-mades, and then anyone else in the party whom nobody plays."""

    def hand_over(id: str) -> Values:
        return {"type": "hand_over", "character": id, "seat": view.you.id}

    for made in view.ready_made:
        id, holder = made.character or "", made.holder
        note = _("Taken by {name}", name=holder.name) if holder else made.tagline
        command = hand_over(id) if id else {"type": "take", "name": made.name}
        face = view.characters[id].face if id else made.face
        yield Pick(made.name, made.colour, face, photos.get(id), note, command, holder is not None)
    listed = {made.character for made in view.ready_made}
    for id, each in view.characters.items():
        if not (each.npc or each.holder or id in listed):
            note = each.tagline or _("In the party, and has no player yet.")
            yield Pick(each.name, each.colour, each.face, photos.get(id), note, hand_over(id))
