"""The tables of the database. A change here needs a migration."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()


def _table_id(*, primary_key: bool = True) -> Column[str]:
    belongs = ForeignKey("tables.id", ondelete="CASCADE")
    return Column("table_id", Text, belongs, primary_key=primary_key, nullable=False)


settings = Table(
    "settings",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("format", Integer, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("played", Double, nullable=False),
    Column("invite", Text, nullable=False, unique=True),
    # Set while an archive is being read in, to when that began. Nothing shows such a table.
    Column("arriving", Double),
)

parts = Table(
    "parts",
    metadata,
    _table_id(),
    Column("key", Text, primary_key=True),
    Column("revision", Integer, nullable=False),  # at which it last changed
    Column("value", Text),
    Index("parts_by_revision", "table_id", "revision"),
)

# Seats and their keys stand outside the state, so that no undo can restore access.
seats = Table(
    "seats",
    metadata,
    _table_id(),
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("role", Text, nullable=False),
    Column("joined", Integer, nullable=False),
)

keys = Table(
    "keys",
    metadata,
    Column("hash", Text, primary_key=True),
    _table_id(primary_key=False),
    Column("seat", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("expires", Double),
    Index("keys_by_seat", "table_id", "seat"),
)

# A TV that waits for a GM to confirm its code. It belongs to no table until then.
tv_codes = Table(
    "tv_codes",
    metadata,
    Column("code", Text, primary_key=True),
    Column("hash", Text, nullable=False),  # of the token that it would be given
    Column("expires", Double, nullable=False),
)

entries = Table(
    "entries",
    metadata,
    _table_id(),
    Column("seq", Integer, primary_key=True),
    Column("time", Double, nullable=False),
    Column("seat", Text),
    Column("key", Text),
    Column("command", JSON, nullable=False),
    Column("faces", JSON, nullable=False),
    Column("changes", JSON, nullable=False),
    Column("undoes", Integer),
    # Of all that was sent under `key`. Neither goes into an archive.
    Column("digest", Text),
    Index("entries_by_key", "table_id", "seat", "key", unique=True),
    Index("entries_by_undoes", "table_id", "undoes", unique=True),
)

lines = Table(
    "lines",
    metadata,
    _table_id(),
    Column("seq", Integer, primary_key=True),
    Column("n", Integer, primary_key=True),
    Column("audience", Text, nullable=False),
    Column("spoken", Boolean, nullable=False),
    Column("folded", Text, nullable=False),
    Column("line", JSON, nullable=False),
)

# The texts of the notebook's pages. SQLite reads a row from its start, so the short columns lead.
pages = Table(
    "pages",
    metadata,
    _table_id(),
    Column("id", Text, primary_key=True),
    Column("owner", Text, primary_key=True),
    Column("revision", Integer, nullable=False),  # at which it last changed
    Column("size", Integer, nullable=False),
    Column("head", JSON),
    Column("told_links", Text, nullable=False),
    Column("all_links", Text, nullable=False),
    Column("told_words", Text, nullable=False),
    Column("all_words", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("secret", Text, nullable=False),
    Index("pages_by_owner", "table_id", "owner", "id", "size", "revision"),
)

# The state names pictures by id. A row outlives its last mention, so that undo can bring it back.
pictures = Table(
    "pictures",
    metadata,
    _table_id(),
    Column("id", Text, primary_key=True),
    Column("content", LargeBinary, nullable=False),  # WebP
)

# Until when a player counts as connected. Like the two below, it is in no journal or archive.
presence = Table(
    "presence",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("seat", Text, primary_key=True),
    Column("until", Double, nullable=False),
    ForeignKeyConstraint(["table_id", "seat"], ["seats.table_id", "seats.id"], ondelete="CASCADE"),
)

# A table's channel on Discord. `store.channels.Channel` explains the columns.
channels = Table(
    "channels",
    metadata,
    _table_id(),
    Column("webhook", Text),
    Column("language", Text, nullable=False),
    Column("queued", Integer, nullable=False),
    Column("settled", Integer, nullable=False),
    Column("greeted", Boolean, nullable=False),
    Column("awaited", JSON, nullable=False),
    Column("status", Text, nullable=False),
    Column("failures", Integer, nullable=False),
    Column("not_before", Double, nullable=False),
    Column("claim", Text, nullable=False),
)

# What waits to be posted there, and what has been posted and may yet be undone.
channel_lines = Table(
    "channel_lines",
    metadata,
    _table_id(),
    Column("n", Integer, primary_key=True),
    Column("seq", Integer, nullable=False),
    Column("spoken", Boolean, nullable=False),
    Column("post", Text),  # Discord's id for it
    Column("text", Text, nullable=False),
)
