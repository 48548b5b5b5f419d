"""Taking a picture in, and handing it to those who may see it."""

import hashlib
from collections.abc import Iterable
from functools import cache
from typing import IO

from inglenook import limits
from inglenook.engine import views
from inglenook.engine.commands.pages import AddPagePicture
from inglenook.engine.commands.pictures import AddPicture, AddPortrait, Upload
from inglenook.engine.model import Values
from inglenook.engine.notebook.reading import Reading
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
    page: str | None = None,
    name: str = "",
    part: str | None = None,
    key: str | None = None,
) -> Values:
    """Add a character's portrait, a page's picture, or else one of the GM's pictures."""
    content = converted(file, PICTURE_SIDE if character is None else PORTRAIT_SIDE)
    if character is None and page is not None:
        fields = {"page": page, "name": name, "part": part}
        return submit(table, seat, content, AddPagePicture, fields, key)
    if character is None:
        return submit(table, seat, content, AddPicture, {"scene": scene}, key)
    return submit(table, seat, content, AddPortrait, {"character": character}, key)


def image_id(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def submit(
    table: StoredTable,
    seat: TableSeat,
    content: bytes,
    kind: type[Upload],
    fields: Values,
    key: str | None,
) -> Values:
    """Run the command that comes with a converted picture, and keep both or neither."""
    image = image_id(content)
    command = kind.read(fields | {"image": image})
    with table.writing() as transaction:
        transaction.check_seated(seat)
        entry = table.run(transaction, seat, command, key)
        keep(transaction, [(image, content)])
    return entry | {"image": image}


def load(table: StoredTable, seat: TableSeat, image: str) -> bytes | None:
    """A picture that the seat's view or notebook names. Any other is as good as missing."""
    with table.reading() as transaction:
        transaction.check_seated(seat)
        state, notebook = transaction.state, transaction.notebook(seat)
        if image in views.images(state, seat) or Reading(state, seat).may_fetch(image, notebook):
            return pictures.load(transaction.connection, table.id, image)
    return None


def keep(transaction: Transaction, new: Iterable[tuple[str, bytes]]) -> None:
    """Store those of the pictures that the table names and lacks."""
    at = (transaction.connection, transaction.id)
    named, kept = cache(transaction.state.images), cache(lambda: _tidied(transaction))
    for image, content in new:
        if image not in named() or image in kept():
            continue
        kept()[image] = len(content)
        if sum(kept().values()) > limits.PICTURES:
            most = limits.PICTURES // limits.MB
            raise Refusal(_("A table holds at most {most} MB of pictures.", most=most))
        pictures.add(*at, image, content)


def _tidied(transaction: Transaction) -> dict[str, int]:
    """Let go of the pictures that neither the table nor an undo can need, and size the rest."""
    at = (transaction.connection, transaction.id)
    sizes = pictures.sizes(*at)
    if spare := sizes.keys() - transaction.state.images():
        in_reach = transaction.journal.since(transaction.revision - limits.UNDO)
        spare -= changes.mentioned([each.changes for each in in_reach])
        pictures.remove(*at, spare)
    return {image: size for image, size in sizes.items() if image not in spare}
