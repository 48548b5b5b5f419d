"""Taking a picture in, and handing it to those who may see it."""

import hashlib
from typing import IO

from inglenook import limits
from inglenook.engine import views
from inglenook.engine.commands.pictures import AddPicture, AddPortrait, Upload
from inglenook.engine.model import Values
from inglenook.engine.refusals import Refusal
from inglenook.engine.seat import TableSeat
from inglenook.messages import _
from inglenook.store import pictures
from inglenook.table import changes
from inglenook.table.picture_conversion import converted
from inglenook.table.table import StoredTable
from inglenook.table.transaction import Transaction

PORTRAIT_SIDE = 512
PICTURE_SIDE = 1920


def check_sender(table: StoredTable, seat: TableSeat, character: str | None) -> None:
    """Refuse an upload before it is read. Its command checks again."""
    if character is None:
        with table.reading() as transaction:
            transaction.check_gm(seat)
    else:
        views.played(table.seen_by(seat), character)


def add(
    table: StoredTable,
    seat: TableSeat,
    file: IO[bytes],
    *,
    character: str | None = None,
    scene: str | None = None,
    key: str | None = None,
) -> Values:
    """Add a character's portrait, or else one of the GM's pictures."""
    content = converted(file, PICTURE_SIDE if character is None else PORTRAIT_SIDE)
    if character is None:
        return submit(table, seat, content, AddPicture, {"scene": scene}, key)
    return submit(table, seat, content, AddPortrait, {"character": character}, key)


def submit(
    table: StoredTable,
    seat: TableSeat,
    content: bytes,
    kind: type[Upload],
    fields: Values,
    key: str | None,
) -> Values:
    """Run the command that comes with a converted picture, and keep both or neither."""
    image = hashlib.sha256(content).hexdigest()[:32]
    command = kind.read(fields | {"image": image})
    with table.writing() as transaction:
        transaction.check_seated(seat)
        entry = table.run(transaction, seat, command, key)
        _keep(transaction, image, content)
    return entry | {"image": image}


def load(table: StoredTable, seat: TableSeat, image: str) -> bytes | None:
    """A picture that the seat's view names. Any other is as good as missing."""
    with table.reading() as transaction:
        transaction.check_seated(seat)
        if image in views.images(transaction.state, seat):
            return pictures.load(transaction.connection, table.id, image)
    return None


def _keep(transaction: Transaction, image: str, content: bytes) -> None:
    """Store the picture, and let go of those that neither the table nor an undo can need."""
    sizes = pictures.sizes(transaction.connection, transaction.id)
    if image in sizes:
        return
    in_reach = transaction.journal.since(transaction.revision - limits.UNDO)
    needed = transaction.state.images() | changes.mentioned([each.changes for each in in_reach])
    if len(content) + sum(sizes[id] for id in sizes.keys() & needed) > limits.PICTURES:
        raise Refusal(
            _("A table holds at most {most} MB of pictures.", most=limits.PICTURES // limits.MB)
        )
    pictures.remove(transaction.connection, transaction.id, sizes.keys() - needed)
    pictures.add(transaction.connection, transaction.id, image, content)
