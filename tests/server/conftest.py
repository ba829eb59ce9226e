import pytest

from tests.server.running import ForkedServer
from tests.store.databases import anyio_backend, cluster, db, new_database

__all__ = ["anyio_backend", "cluster", "db"]

ROOMY = {
    f"REDPEG_{name}_PER_MINUTE": "1000000" for name in ("GAMES", "JOINS", "LOOKUPS", "GESTURES")
}


@pytest.fixture(
    scope="session", params=["sqlite", pytest.param("postgresql", marks=pytest.mark.wide)]
)
def server(request, tmp_path_factory):
    """A server that many tests share, once on each database. It must log no traceback."""
    folder = tmp_path_factory.mktemp("server")
    database = new_database(request, folder)
    with ForkedServer(folder, "--db", database, env=ROOMY) as running:
        running.db = database
        yield running
    assert "Traceback" not in running.output, running.output


@pytest.fixture(scope="session")
def http(server):
    with server.client() as client:
        yield client
