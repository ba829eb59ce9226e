"""Nobody waits for the compiler, and its cache works wherever Redpeg is installed."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import Event, Lock

import psutil
import pytest

from redpeg import Rules
from redpeg.solver import cache_folder, warmup
from redpeg.solver.cache_files import read_checked, write_checked
from tests.support import ROOT

KERNEL = """
from redpeg.solver.compiling import kernel
from toy.helping import amount

@kernel
def answer():
    return amount()
"""
HELPER = """
from redpeg.solver.compiling import helper

@helper
def amount():
    return {}
"""
ASK = "from toy.kernel import answer; print(answer(), sum(answer.stats.cache_hits.values()))"


def python(script, **options):
    command = [sys.executable, "-B", "-c", script]
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.stderr == ""
    return done.stdout.split()


@pytest.fixture
def toy(tmp_path):
    """A package with a kernel, beside which nothing can be written, even by root."""
    (folder := tmp_path / "toy").mkdir()
    (folder / "kernel.py").write_text(KERNEL, encoding="utf-8")
    (folder / "helping.py").write_text(HELPER.format(1), encoding="utf-8")
    (folder / "__pycache__").touch()
    return folder


def test_the_cache_is_used_until_it_is_damaged_or_a_helper_in_another_file_changes(toy, tmp_path):
    """One test, since each step needs a new process and what the last one compiled."""
    options = {"cwd": tmp_path, "env": os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}}
    watched = f"from redpeg.solver import native; native.watch_compiler(('toy',), print); {ASK}"
    assert python(watched, **options) == ["0.5", "1.0", "1", "0"]  # its progress comes first

    (path,) = (path for path in (tmp_path / "cache").rglob("*") if path.is_file())
    path.write_bytes(zeroed(path.read_bytes()))
    with ThreadPoolExecutor(2) as racing:
        answers = sorted(racing.map(lambda _: python(ASK, **options), range(2)))
    assert (answers[0], answers[1][0]) == (["1", "0"], "1")
    assert python(ASK, **options) == ["1", "1"]

    (toy / "helping.py").write_text(HELPER.format(2), encoding="utf-8")
    assert python(ASK, **options) == ["2", "0"]


def zeroed(content):
    middle = len(content) // 2
    return content[:middle] + bytes(4096) + content[middle + 4096 :]


def test_a_file_that_was_cut_short_is_not_read(tmp_path):
    write_checked(path := tmp_path / "count.kernel", code := b"code" * 100)
    assert read_checked(path) == code
    path.write_bytes(path.read_bytes()[:100])
    assert read_checked(path) is None


@pytest.mark.parametrize("damage", [lambda path: path.write_bytes(b""), Path.unlink])
def test_a_stage_with_a_damaged_file_is_not_taken_as_compiled(tmp_path, monkeypatch, damage):
    monkeypatch.setattr(warmup, "_folder", lambda _: tmp_path)
    write_checked(path := tmp_path / "count.kernel", b"code")
    warmup._mark_compiled(warmup._STAGES[0])
    assert warmup.is_compiled(Rules())
    damage(path)
    assert not warmup.is_compiled(Rules())


def test_a_kernel_runs_with_nowhere_to_write(toy, tmp_path):
    wall = str(toy / "__pycache__" / "wall")
    walls = dict.fromkeys(["NUMBA_CACHE_DIR", "XDG_CACHE_HOME", "HOME"], wall)
    script = f"import tempfile; tempfile.tempdir = {wall!r}; {ASK}"
    assert python(script, cwd=tmp_path, env=os.environ | walls) == ["1", "0"]


def test_the_temporary_folder_serves_only_if_it_is_ours(toy, tmp_path, monkeypatch):
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    monkeypatch.setattr(cache_folder, "user_cache_path", lambda *_, **__: toy / "__pycache__")
    monkeypatch.setattr(cache_folder.tempfile, "tempdir", str(tmp_path))
    find = cache_folder.cache_folder.__wrapped__
    assert find(toy).parent.parent == tmp_path
    monkeypatch.setattr(cache_folder, "_user_id", lambda: os.getuid() + 1)
    assert find(toy) is None


def test_importing_the_solver_and_placing_a_fleet_load_no_compiler():
    script = """
import sys, redpeg.solver, redpeg.solver.warmup
from redpeg import Rules
from redpeg.bots.levels import make_bot
make_bot("admiral", Rules(), 1).place()
print(redpeg.solver.warmup.is_warm(), "numba" in sys.modules)
"""
    assert python(script) == ["False", "False"]


def test_once_warm_nothing_is_compiled_and_a_classic_hint_needs_only_the_first_stage():
    script = """
from numba.core import event
from redpeg import Rules, View
from redpeg.coach import hint
from redpeg.solver import odds, warmup
from tests.solver.brute import house
from tests.support import PRESETS, played
warmup.warm_up(Rules())
with event.install_recorder("numba:compile") as compiles:
    hint(View(Rules()))
    print(warmup.is_warm(Rules()), warmup.is_warm(Rules.preset("sea-battle")))
    warmup.warm_up()
    for rules in map(Rules.preset, PRESETS):
        odds(rules, played(rules, 1, ("admiral", "greedy"), 30).view(0).fired)
    odds(house(10, 10, [1] * 20, touching=False, corners=True))
print(warmup.is_warm(), warmup.is_compiled(), len(compiles.buffer))
"""
    assert python(script, cwd=ROOT) == ["True", "False", "True", "True", "0"]


def test_threads_share_one_warming_and_others_are_told_to_wait(monkeypatch):
    started, may_finish, runs = Event(), Event(), []

    def compile_slowly(stage):
        runs.append(stage.folder)
        if stage.folder == "planning":
            started.set()
            may_finish.wait(60)

    stages = [replace(s, run=lambda: None, progress=0, lock=Lock()) for s in warmup._STAGES]
    monkeypatch.setattr(warmup, "_STAGES", stages)
    monkeypatch.setattr(warmup, "_compile_elsewhere", compile_slowly)
    with ThreadPoolExecutor(3) as pool:
        waiting = [pool.submit(warmup.warm_up) for _ in range(3)]
        assert started.wait(60)
        assert (warmup.is_warm(Rules()), warmup.is_warm()) == (True, False)
        assert 0 < warmup.progress() < 1
        may_finish.set()
    assert [future.result() for future in waiting] == [None] * 3
    assert (warmup.is_warm(), len(runs)) == (True, len(stages))


def test_a_cold_compile_runs_in_a_child_that_ends_with_its_parent(tmp_path):
    command = [sys.executable, "-c", "from redpeg.solver.warmup import warm_up; warm_up()"]
    with psutil.Popen(command, env=os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}) as parent:
        while not (children := parent.children()):
            assert parent.poll() is None
            time.sleep(0.02)
        parent.kill()
    with suppress(psutil.NoSuchProcess):
        while children[0].status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.02)
    assert len(list(tmp_path.glob("redpeg/*"))) == 1
    assert not list(tmp_path.rglob("*.complete"))
