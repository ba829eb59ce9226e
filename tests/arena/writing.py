"""Bots written to files, as students hand them in."""

import json
import shlex
import sys
import textwrap
import time

import psutil

from tests.commands import run_here
from tests.support import ROOT

HUNTER = ROOT / "examples" / "hunter.py"
SMALL = 'rows = 4\ncolumns = 4\nships = [{name = "Tug", length = 2}, {name = "Ark", length = 3}]\n'


def python_bot(folder, shoot="return view.untried[0]", *, top="", name="mine"):
    path = folder / f"{name}.py"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        f"import os, random, subprocess, sys, time\nfrom redpeg import Bot\n"
        f"{textwrap.dedent(top)}\nclass Mine(Bot):\n    def shoot(self, view):\n"
        + textwrap.indent(textwrap.dedent(shoot), " " * 8),
        encoding="utf-8",
    )
    return str(path)


def command_bot(folder, source):
    path = folder / "program.py"
    path.write_text(f"import json, os, sys, time\n{textwrap.dedent(source)}", encoding="utf-8")
    return f"cmd:{shlex.join([sys.executable, '-S', str(path)])}"


def small_rules(folder):
    path = folder / "small.toml"
    path.write_text(SMALL, encoding="utf-8")
    return path


def run_json(*args, **options):
    """With one worker, unless they say otherwise: each one is a process to start."""
    workers = () if "--workers" in args else ("--workers", 1)
    done = run_here(*args, *workers, "--json", **options)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def by_name(results):
    return {standing["name"]: standing for standing in results["standings"]}


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
