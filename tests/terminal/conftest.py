import sys

import pytest

from redpeg.cli.main import app


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test is offered another's games, and records are saved out of the way."""
    monkeypatch.setenv("REDPEG_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    """Runs `redpeg play` in this process, on piped lines or bytes, and gives what it printed."""

    def run(lines, *args):
        data = lines if isinstance(lines, bytes) else "".join(f"{x}\n" for x in lines).encode()
        (tmp_path / "typed").write_bytes(data)
        with (tmp_path / "typed").open(encoding="utf-8") as typed:
            monkeypatch.setattr(sys, "stdin", typed)
            app(["play", *map(str, args)], standalone_mode=False)
        return capsys.readouterr().out

    return run
