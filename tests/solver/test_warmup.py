"""Nobody waits for the compiler, and its cache works wherever Redpeg is installed."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Event

import psutil
import pytest

from redpeg.solver import cache_folder, warmup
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


def test_the_cache_is_used_until_a_helper_in_another_file_changes(toy, tmp_path):
    options = {"cwd": tmp_path, "env": os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}}
    assert python(ASK, **options) == ["1", "0"]
    assert python(ASK, **options) == ["1", "1"]
    (toy / "helping.py").write_text(HELPER.format(2), encoding="utf-8")
    assert python(ASK, **options) == ["2", "0"]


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


def test_once_warm_nothing_is_compiled_in_this_process():
    script = """
from numba.core import event
from redpeg.solver import warmup
from tests.support import PRESETS, Rules, played
from redpeg.solver import odds
with event.install_recorder("numba:compile") as compiles:
    warmup.warm_up()
    for rules in map(Rules.preset, PRESETS):
        odds(rules, played(rules, 1, ("admiral", "greedy"), 30).view(0).fired)
print(warmup.is_warm(), warmup.is_compiled(), len(compiles.buffer))
"""
    assert python(script, cwd=ROOT) == ["True", "True", "0"]


def test_threads_share_one_warming_and_others_are_told_to_wait(monkeypatch):
    started, may_finish, runs = Event(), Event(), []

    def compile_slowly():
        runs.append(started.set())
        may_finish.wait(60)

    monkeypatch.setattr(warmup, "_warm", Event())
    monkeypatch.setattr(warmup, "is_compiled", lambda: False)
    monkeypatch.setattr(warmup, "_compile_elsewhere", compile_slowly)
    with ThreadPoolExecutor(3) as pool:
        waiting = [pool.submit(warmup.warm_up) for _ in range(3)]
        assert started.wait(60)
        assert not warmup.is_warm()
        may_finish.set()
    assert [future.result() for future in waiting] == [None] * 3
    assert (warmup.is_warm(), len(runs)) == (True, 1)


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
    assert len(list(tmp_path.glob("redpeg/*"))) == 2
    assert not list(tmp_path.rglob("complete"))
