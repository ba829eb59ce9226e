import httpx
import pytest

from tests.server.running import ForkedServer


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("table")
    with ForkedServer(folder, env={"REDPEG_DB": str(folder / "games.db")}) as server:
        yield server
    assert "Traceback" not in server.output


@pytest.fixture
def http(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=120) as http:
        yield http
