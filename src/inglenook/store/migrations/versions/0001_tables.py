"""Tables, their seats, journals and pictures."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Integer, LargeBinary, Text

revision = "0001"
down_revision = None


def table_id(*, primary_key: bool = True) -> Column[str]:
    belongs = ForeignKey("tables.id", ondelete="CASCADE")
    return Column("table_id", Text, belongs, primary_key=primary_key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "settings",
        Column("name", Text, primary_key=True),
        Column("value", Text, nullable=False),
    )
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("game", Text, nullable=False),
        Column("format", Integer, nullable=False),
        Column("revision", Integer, nullable=False),
        Column("name", Text, nullable=False),
        Column("played", Double, nullable=False),
        Column("invite", Text, nullable=False, unique=True),
        Column("state", Text, nullable=False),
        Column("arriving", Double),
    )
    op.create_table(
        "seats",
        table_id(),
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("role", Text, nullable=False),
        Column("joined", Integer, nullable=False),
    )
    op.create_table(
        "keys",
        Column("hash", Text, primary_key=True),
        table_id(primary_key=False),
        Column("seat", Text, nullable=False),
        Column("kind", Text, nullable=False),
        Column("expires", Double),
    )
    op.create_index("keys_by_seat", "keys", ["table_id", "seat"])
    op.create_table(
        "entries",
        table_id(),
        Column("seq", Integer, primary_key=True),
        Column("time", Double, nullable=False),
        Column("seat", Text),
        Column("key", Text),
        Column("command", JSON, nullable=False),
        Column("faces", JSON, nullable=False),
        Column("changes", JSON, nullable=False),
        Column("undoes", Integer),
    )
    op.create_index("entries_by_key", "entries", ["table_id", "seat", "key"], unique=True)
    op.create_index("entries_by_undoes", "entries", ["table_id", "undoes"], unique=True)
    op.create_table(
        "lines",
        table_id(),
        Column("seq", Integer, primary_key=True),
        Column("n", Integer, primary_key=True),
        Column("audience", Text, nullable=False),
        Column("spoken", Boolean, nullable=False),
        Column("folded", Text, nullable=False),
        Column("line", JSON, nullable=False),
    )
    op.create_table(
        "pictures",
        table_id(),
        Column("id", Text, primary_key=True),
        Column("content", LargeBinary, nullable=False),
    )
