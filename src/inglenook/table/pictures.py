"""Taking a picture in, and handing it to those who may see it."""

import hashlib
from typing import IO

from inglenook import limits
from inglenook.engine import views
from inglenook.engine.commands.pictures import AddPicture, AddPortrait, Upload
from inglenook.engine.model import View
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import Seat
from inglenook.store import pictures
from inglenook.table import changes
from inglenook.table.darkroom import develop
from inglenook.table.sitting import Sitting
from inglenook.table.table import Table

PORTRAIT_SIDE = 512
PICTURE_SIDE = 1920


def check_sender(table: Table, seat: Seat, character: str | None) -> None:
    """Refuse an upload before it is read. Its command checks again."""
    with table.reading() as sitting:
        if character is None:
            sitting.check_gm(seat)
        else:
            views.played(sitting.view(seat), character)


def add(
    table: Table,
    seat: Seat,
    file: IO[bytes],
    *,
    character: str | None = None,
    scene: str | None = None,
    key: str | None = None,
) -> View:
    """Add a character's portrait, or else one of the GM's pictures."""
    content = develop(file, PICTURE_SIDE if character is None else PORTRAIT_SIDE)
    if character is None:
        return submit(table, seat, content, AddPicture, {"scene": scene}, key)
    return submit(table, seat, content, AddPortrait, {"character": character}, key)


def submit(
    table: Table, seat: Seat, content: bytes, kind: type[Upload], fields: View, key: str | None
) -> View:
    """Run the command that comes with a developed picture, and keep both or neither."""
    image = hashlib.sha256(content).hexdigest()[:32]
    command = kind.read(fields | {"image": image})
    with table.writing() as sitting:
        sitting.check_seated(seat)
        entry = table.run(sitting, seat, command, key)
        _keep(sitting, image, content)
    return entry | {"image": image}


def load(table: Table, seat: Seat, image: str) -> bytes | None:
    """A picture that the seat's view names. Any other is as good as missing."""
    with table.reading() as sitting:
        if image in _in_sight(sitting.view(seat)):
            return pictures.load(sitting.connection, table.id, image)
    return None


def _in_sight(view: View) -> set[str]:
    prepared = view["stage"]["pictures"].values() if "stage" in view else []
    return {each["image"] for each in (view["picture"], *prepared) if each} | {
        each["portrait"] for each in view["characters"].values()
    }


def _keep(sitting: Sitting, image: str, content: bytes) -> None:
    """Store the picture, and let go of those that neither the table nor an undo can need."""
    sizes = pictures.sizes(sitting.connection, sitting.id)
    if image in sizes:
        return
    in_reach = sitting.journal.since(sitting.revision - limits.UNDO)
    needed = changes.mentioned([sitting.values(), *(each.changes for each in in_reach)])
    if len(content) + sum(sizes[id] for id in sizes.keys() & needed) > limits.PICTURES:
        raise Refusal(f"A table holds at most {limits.PICTURES // limits.MB} MB of pictures.")
    pictures.remove(sitting.connection, sitting.id, sizes.keys() - needed)
    pictures.add(sitting.connection, sitting.id, image, content)
