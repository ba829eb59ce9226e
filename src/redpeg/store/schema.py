"""The tables as they are now. A change here needs a migration, and a new `REVISION`."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, MetaData, Table, Text

REVISION = "0003"

metadata = MetaData()

logs = Table(
    "logs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("status", Text, nullable=False, index=True),
    Column("outline", Text),
)

# The primary key settles every race: of two writers of one version, one fails.
events = Table(
    "events",
    metadata,
    Column("log_id", Text, ForeignKey("logs.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("event", Text, nullable=False),
    sqlite_with_rowid=False,
)

# Its version settles races between writers of its items.
devices = Table(
    "devices",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("written_at", Double, nullable=False),
)

items = Table(
    "items",
    metadata,
    Column("device_id", Text, ForeignKey("devices.id", ondelete="CASCADE"), primary_key=True),
    # In the order of their bytes, whatever the database's language.
    Column("key", Text().with_variant(Text(collation="C"), "postgresql"), primary_key=True),
    Column("value", Text, nullable=False),
)

codes = Table(
    "codes",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("log_id", Text, nullable=False),
    Column("expires_at", Double, nullable=False),
)

# A row for each server that a player has been on. The server renews `seen_at` while `here`.
presence = Table(
    "presence",
    metadata,
    Column("log_id", Text, primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("server", Text, primary_key=True),
    Column("here", Boolean, nullable=False),
    Column("seen_at", Double, nullable=False),
)

# A row for each time that a server started or woke. It renews `until` while it is on.
uptime = Table(
    "uptime",
    metadata,
    Column("server", Text, primary_key=True),
    Column("since", Double, primary_key=True),
    Column("until", Double, nullable=False),
)
