"""Logs, their events, short codes and presence."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "logs",
        Column("id", Text, primary_key=True),
        Column("kind", Text, nullable=False),
        Column("status", Text, nullable=False, index=True),
    )
    op.create_table(
        "events",
        Column("log_id", Text, ForeignKey("logs.id", ondelete="CASCADE"), primary_key=True),
        Column("version", Integer, primary_key=True, autoincrement=False),
        Column("at", Double, nullable=False),
        Column("event", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "codes",
        Column("digest", Text, primary_key=True),
        Column("log_id", Text, nullable=False),
        Column("expires_at", Double, nullable=False),
    )
    op.create_table(
        "presence",
        Column("log_id", Text, primary_key=True),
        Column("seat", Integer, primary_key=True, autoincrement=False),
        Column("server", Text, primary_key=True),
        Column("here", Boolean, nullable=False),
        Column("seen_at", Double, nullable=False),
    )
