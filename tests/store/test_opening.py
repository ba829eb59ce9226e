import asyncio
import subprocess
import sys
from urllib.parse import quote

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from redpeg import RedpegError
from redpeg.service.store import StoreError
from redpeg.store import location
from redpeg.store.schema import REVISION, metadata
from redpeg.store.sql import open_store
from tests.store.databases import connected, sql

pytestmark = pytest.mark.anyio


async def check(db):
    async with open_store(db) as store:
        await store.versions(["none"])


async def test_the_migrations_build_the_present_schema(db):
    sql(db, "CREATE TABLE alembic_version (version_num VARCHAR(32) PRIMARY KEY)")
    await check(db)
    assert sql(db, "SELECT * FROM alembic_version") == [(REVISION,)]
    with connected(db) as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


async def test_several_can_make_one_database_at_once_and_a_newer_one_is_refused(db):
    await asyncio.gather(*(check(db) for _ in range(4)))
    sql(db, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="newer Redpeg"):
        await check(db)


@pytest.mark.parametrize("revision", ["0000abc", "ae1027a6acf"])
async def test_another_programs_database_is_refused(db, revision):
    sql(db, "CREATE TABLE alembic_version (version_num VARCHAR(32) PRIMARY KEY)")
    sql(db, f"INSERT INTO alembic_version VALUES ('{revision}')")
    with pytest.raises(StoreError, match="another program"):
        await check(db)


async def test_what_is_not_a_database_is_refused_and_left_alone(tmp_path):
    essay = tmp_path / "essay.txt"
    essay.write_text("Call me Ishmael. " * 100)
    paths = (essay, tmp_path, essay / "inside", "~no-such-user/games")
    for db in (*paths, "mysql://x/y", "postgresql://127.0.0.1:port/y"):
        with pytest.raises(StoreError, match="database"):
            await check(db)
    assert essay.read_text() == "Call me Ishmael. " * 100


async def test_an_error_shows_no_password(cluster):
    url = cluster.url("absent")
    for db, cause in {
        url.replace("redpeg@", "redpeg:hunter2@"): "does not exist",
        url.replace("redpeg@", "redpeg:a/hunter2%@"): "does not exist",
        f"{url}?password=hunter2": "does not exist",
        f"{url}?password=hunter2%zz": "cannot read",
        f"host=127.0.0.1 port={cluster.port} password=a hunter2": "cannot read",
    }.items():
        with pytest.raises(StoreError, match=cause) as caught:
            await check(db)
        assert "hunter2" not in str(caught.value)


async def test_postgresql_takes_what_libpq_takes(cluster, tmp_path, monkeypatch):
    url, port, folder = cluster.new_database(), cluster.port, str(cluster.folder)
    name, absent = url.rpartition("/")[2], quote(str(tmp_path), safe="")
    services = tmp_path / "services"
    services.write_text(f"[games]\nhost={folder}\nport={port}\ndbname={name}\nuser=redpeg\n")
    monkeypatch.setenv("PGSERVICEFILE", str(services))
    for db in (
        url.replace("postgresql:", "postgres:"),
        url.replace("postgresql:", "postgresql+psycopg:"),
        f"postgresql://redpeg@{absent}:1,127.0.0.1:{port}/{name}?target_session_attrs=read-write",
        f"postgresql://redpeg@{quote(folder, safe='')}:{port}/{name}",
        f"postgresql:///{name}?host={folder}&port={port}&user=redpeg",
        f"user=redpeg host='{folder}' port={port} dbname={name}",
        "service=games",
    ):
        async with open_store(db) as store:
            await store.versions(["none"])
            assert store.name.startswith("PostgreSQL")


def test_postgresql_without_its_extra_says_what_to_install(monkeypatch):
    monkeypatch.setattr(location, "find_spec", lambda _: None)
    with pytest.raises(RedpegError, match=r"\[postgres\]"):
        location.backend_for("postgresql://127.0.0.1/games")


def test_sqlite_commits_durably(tmp_path):
    engine = location.backend_for(tmp_path / "games").engine
    with engine.connect() as connection:
        pragmas = ("journal_mode", "synchronous", "foreign_keys")
        assert [connection.exec_driver_sql(f"PRAGMA {p}").scalar() for p in pragmas] == [
            "wal",
            2,
            1,
        ]
    engine.dispose()


def test_a_local_game_needs_no_slow_import(tmp_path):
    program = f"""
import asyncio, sys
import redpeg.service.matches
from redpeg.store.sql import open_store
async def main():
    for _ in ("new", "current"):
        async with open_store({str(tmp_path / "games")!r}): pass
asyncio.run(main())
print([name for name in ("alembic", "fastapi", "numba", "psycopg") if name in sys.modules])
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[]\n"
