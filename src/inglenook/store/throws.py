"""The dice in a table's story, without the words round them."""

import sqlalchemy as sa

from inglenook.store.schema import entries, lines

_DICE = lines.c.line["dice"].as_string()
_BY_HAND = entries.c.command["faces"].as_string()


def by_the_table(
    connection: sa.Connection, table_id: str, seqs: range
) -> list[sa.Row[str, str, int]]:
    """An audience, a line's dice in JSON, and how many lines have both.

    A voided roll was still thrown, and is here. A correction only shows old faces again.
    """
    of_entry = (entries.c.table_id == lines.c.table_id) & (entries.c.seq == lines.c.seq)
    shown = (
        sa.select(lines.c.audience, _DICE.label("dice"))
        .join_from(entries, lines, of_entry)
        .where(entries.c.table_id == table_id)
        # Said of both tables, so that the database may start from either.
        .where(*(each.c.seq.between(seqs.start, seqs.stop - 1) for each in (entries, lines)))
        .where(sa.cast(entries.c.faces, sa.Text) != "[]")
        .where(entries.c.undoes.is_(None), sa.func.coalesce(_BY_HAND, "[]") == "[]")
        .subquery()
    )
    query = sa.select(shown.c.audience, shown.c.dice, sa.func.count()).group_by(*shown.c)
    return list(connection.execute(query))
