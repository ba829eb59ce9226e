import pytest


@pytest.fixture(autouse=True, scope="module")
def _quick_seeds():
    """A run's key is slow to derive on purpose, and these tests start dozens of runs."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("redpeg.arena.seeds._HASH_ROUNDS", 1)
        yield
