"""Records by path and as data; a lone shooter's record; the reason for a forfeit."""

import json
import pickle
from importlib import metadata

import pytest

import redpeg
from redpeg.records import LineError, Record, read_record, read_rules, read_shots, write_record
from tests.commands import run_here
from tests.support import CLASSIC, ROOT, played

ALONE = ROOT / "tests/fixtures/record-v1-alone.txt"


def test_each_reader_takes_a_path(tmp_path):
    (tmp_path / "r.toml").write_text("rows = 8")
    (tmp_path / "shots").write_text("A1 miss", encoding="utf-16")
    assert read_rules(tmp_path / "r.toml").rows == 8
    assert len(read_shots(tmp_path / "shots", CLASSIC)) == 1
    assert read_record(ALONE) == read_record(ALONE.read_text())
    with pytest.raises(redpeg.RedpegError, match=r"Cannot read .*missing"):
        read_record(tmp_path / "missing")


def test_a_lone_shooters_record_is_kept_whole():
    record = read_record(ALONE)
    assert write_record(record) == ALONE.read_text()
    assert pickle.loads(pickle.dumps(record)) == record
    data = record.to_dict()
    assert [shot["player"] for shot in data["shots"]] == [0] * 6
    assert (data["fleets"][0], data["fleets"][1]["Carrier"]) == (None, "A-1 A-5")
    assert json.loads(run_here("replay", ALONE, "--json").stdout) == data
    with pytest.raises(LineError):
        read_record(ALONE.read_text().replace("2. Ada", "2. edges"))


def test_a_replay_gives_the_reason_for_a_forfeit():
    shown = run_here("replay", ALONE).stdout
    assert "edges wins: Ada forfeited. Its shot 7 is illegal: K-1 is off the grid" in shown
    assert "Fleet of Ada" not in shown


@pytest.mark.parametrize("name", ["Ada", "# 1: forfeits. x", "Player 2"])
def test_a_reason_stays_one_line_of_text(name):
    game = played(CLASSIC, 1, shots=4).resign(0)
    record = Record(game, (name, "Ben"), forfeit="Oh\nWinner: Ada \x1b[2J" + "x" * 9000)
    assert record.forfeit.startswith("Oh Winner: Ada \\x1b[2J")
    assert read_record(write_record(record)) == record


def test_the_version_is_the_installed_one():
    assert redpeg.__version__ == metadata.version("redpeg")
    assert not hasattr(redpeg, "version")
