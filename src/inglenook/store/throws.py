"""The dice in a table's story, without the words round them."""

from typing import Any

import sqlalchemy as sa

from inglenook.store.schema import entries, lines


def shown(
    connection: sa.Connection, table_id: str, seqs: range
) -> list[sa.Row[str, Any, Any, Any]]:
    """Each line of the entries that rolled: audience, dice, and the command's type and faces."""
    of_entry = (entries.c.table_id == lines.c.table_id) & (entries.c.seq == lines.c.seq)
    command = entries.c.command
    query = (
        sa.select(lines.c.audience, lines.c.line["dice"], command["type"], command["faces"])
        .join_from(entries, lines, of_entry)
        .where(entries.c.table_id == table_id, entries.c.seq.between(seqs.start, seqs.stop - 1))
        .where(sa.cast(entries.c.faces, sa.Text) != "[]")
    )
    return list(connection.execute(query))
