"""Format 2: the state in parts, the notebook's pages, and all rewritten by `store.formats`."""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

from inglenook.engine.searching import searchable
from inglenook.engine.story import Line
from inglenook.store.formats import DAMAGED, Plain, StoryOfFormat1, state_of_format_1
from inglenook.store.journal import digest_of
from inglenook.store.page_index import indexed
from inglenook.store.pages import Row
from inglenook.store.parts import split

revision = "0002"
down_revision = "0001"

BATCH = 200  # entries in memory at once

_tables = sa.table("tables", *map(sa.column, ["id", "format", "state"]))
_entries = sa.table(
    "entries",
    *map(sa.column, ["table_id", "seq", "key", "digest", "undoes"]),
    *(sa.column(name, sa.JSON) for name in ["command", "faces", "changes"]),
)
_lines = sa.table(
    "lines", *map(sa.column, ["table_id", "seq", "n", "folded"]), sa.column("line", sa.JSON)
)


def upgrade() -> None:
    parts = op.create_table(
        "parts",
        _table_id(),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("value", sa.Text),
    )
    op.create_index("parts_by_revision", "parts", ["table_id", "revision"])
    texts = ["told_links", "all_links", "told_words", "all_words", "text", "secret"]
    pages = op.create_table(
        "pages",
        _table_id(),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("owner", sa.Text, primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("head", sa.JSON),
        *(sa.Column(name, sa.Text, nullable=False) for name in texts),
    )
    op.create_index("pages_by_owner", "pages", ["table_id", "owner", "id", "size", "revision"])
    op.add_column("entries", sa.Column("digest", sa.Text))
    _add_far_away()
    op.create_table(
        "tv_codes",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("hash", sa.Text, nullable=False),
        sa.Column("expires", sa.Double, nullable=False),
    )
    connection = op.get_bind()
    for id in connection.scalars(sa.select(_tables.c.id).where(_tables.c.format == 1)).all():
        _upgrade_state(connection, id, parts, pages)
        _upgrade_story(connection, id)
    with op.batch_alter_table("tables") as tables:
        tables.drop_column("state")


def _table_id() -> sa.Column[str]:
    belongs = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.Text, belongs, primary_key=True)


def _add_far_away() -> None:
    seat = ["seats.table_id", "seats.id"]
    op.create_table(
        "presence",
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("seat", sa.Text, primary_key=True),
        sa.Column("until", sa.Double, nullable=False),
        sa.ForeignKeyConstraint(["table_id", "seat"], seat, ondelete="CASCADE"),
    )
    op.create_table(
        "channels",
        _table_id(),
        sa.Column("webhook", sa.Text),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("queued", sa.Integer, nullable=False),
        sa.Column("settled", sa.Integer, nullable=False),
        sa.Column("greeted", sa.Boolean, nullable=False),
        sa.Column("awaited", sa.JSON, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("failures", sa.Integer, nullable=False),
        sa.Column("not_before", sa.Double, nullable=False),
        sa.Column("claim", sa.Text, nullable=False),
    )
    op.create_table(
        "channel_lines",
        _table_id(),
        sa.Column("n", sa.Integer, primary_key=True),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("spoken", sa.Boolean, nullable=False),
        sa.Column("post", sa.Text),
        sa.Column("text", sa.Text, nullable=False),
    )


def _upgrade_state(connection: sa.Connection, id: str, parts: sa.Table, pages: sa.Table) -> None:
    """Here and below, a damaged row is left as it is, so that it keeps no other table shut."""
    that = _tables.c.id == id
    stored = connection.execute(sa.select(_tables.c.state).where(that)).scalar_one()
    kept: dict[str, str | None] = {"damaged": stored}
    here = {"table_id": id, "revision": 0}
    with suppress(*DAMAGED):
        state, private = state_of_format_1(json.loads(stored))
        kept = split(state)
        op.bulk_insert(pages, [here | indexed(Row(**each)) for each in private])
    op.bulk_insert(parts, [here | {"key": key, "value": value} for key, value in kept.items()])
    connection.execute(_tables.update().where(that).values(format=2))


def _upgrade_story(connection: sa.Connection, id: str) -> None:
    story = StoryOfFormat1()
    for batch in _batches(connection, id):
        entries, lines = [], []
        for row, told in batch:
            with suppress(*DAMAGED):
                old = _entry(row, told)
                new = story.upgraded(old)
                lines += [_line_row(row.seq, n, each) for n, each in enumerate(new["lines"])]
                entries.append(_entry_row(old, new))
        _rewrite(connection, _entries, id, entries)
        _rewrite(connection, _lines, id, lines, _lines.c.n == sa.bindparam("its_n"))


def _batches(connection: sa.Connection, id: str) -> Iterator[list[tuple[Any, list[str]]]]:
    """JSON comes as text, since format 1 may hold some that today's reader would refuse."""
    as_text = [sa.cast(each, sa.Text) for each in _entries.c["command", "faces", "changes"]]
    entries = sa.select(*_entries.c["seq", "key", "undoes"], *as_text).order_by(_entries.c.seq)
    lines = sa.select(_lines.c.seq, sa.cast(_lines.c.line, sa.Text)).order_by(_lines.c.n)
    last = 0
    while rows := connection.execute(
        entries.where(_entries.c.table_id == id, _entries.c.seq > last).limit(BATCH)
    ).all():
        first, last, told = rows[0].seq, rows[-1].seq, defaultdict(list)
        theirs = lines.where(_lines.c.table_id == id, _lines.c.seq.between(first, last))
        for seq, line in connection.execute(theirs):
            told[seq].append(line)
        yield [(row, told[row.seq]) for row in rows]


def _entry(row: Any, lines: list[str]) -> Plain:
    parsed = {name: json.loads(getattr(row, name)) for name in ("command", "faces", "changes")}
    return {**row._asdict(), **parsed, "lines": [json.loads(each) for each in lines]}


def _entry_row(old: Plain, new: Plain) -> Plain:
    sent = {field: value for field, value in old["command"].items() if field != "corrected"}
    return {
        "its_seq": new["seq"],
        "command": new["command"],
        "changes": new["changes"],
        "digest": old["key"] and digest_of(sent),
    }


def _line_row(seq: int, n: int, line: Plain) -> Plain:
    return {"its_seq": seq, "its_n": n, "line": line, "folded": searchable(str(Line(**line)))}


def _rewrite(
    connection: sa.Connection, table: sa.TableClause, id: str, rows: list[Plain], *further: Any
) -> None:
    those = [table.c.table_id == id, table.c.seq == sa.bindparam("its_seq"), *further]
    if rows:
        connection.execute(table.update().where(*those), rows)
