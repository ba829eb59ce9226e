"""The fixtures of what a released server stored."""

import json
import sqlite3
from contextlib import closing

from sqlalchemy import MetaData, create_engine, event

from tests.store.databases import connected
from tests.support import ROOT

FIXTURES = ROOT / "tests" / "fixtures"
# A fixture's games must not be pruned, however old they grow.
SETTINGS = {"REDPEG_ABANDONED_DAYS": "100000"}


def read_json(name):
    return json.loads((FIXTURES / name).read_text(encoding="utf-8"))


def restore(name, db):
    """Load a dump of SQLite into an empty database of either kind."""
    with closing(sqlite3.connect(":memory:" if "://" in db else db)) as dump:
        dump.executescript((FIXTURES / name).read_text(encoding="utf-8"))
        if "://" not in db:
            return
        tables = MetaData()

        @event.listens_for(tables, "column_reflect")
        def in_any_dialect(_inspector, _table, column):
            column["type"] = column["type"].as_generic()

        with (
            create_engine("sqlite://", creator=lambda: dump).connect() as old,
            connected(db) as new,
        ):
            tables.reflect(old)
            tables.create_all(new)
            for table in tables.sorted_tables:
                for row in old.execute(table.select()).mappings():
                    new.execute(table.insert(), dict(row))
