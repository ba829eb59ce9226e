"""What is kept of the players on each device."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "devices",
        Column("id", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("written_at", Double, nullable=False),
    )
    op.create_table(
        "items",
        Column("device_id", Text, ForeignKey("devices.id", ondelete="CASCADE"), primary_key=True),
        Column("key", Text().with_variant(Text(collation="C"), "postgresql"), primary_key=True),
        Column("value", Text, nullable=False),
    )
