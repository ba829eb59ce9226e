"""Bots written to files, as students hand them in."""

import io
import json
import os
import shlex
import shutil
import sys
import textwrap
import time
import zipfile

import psutil
import pytest

from tests.commands import run_here
from tests.support import ROOT

STARTERS = ROOT / "src/redpeg/arena/starters"
FIRST = (STARTERS / "bot.py").read_text()
SMALL = 'rows = 4\ncolumns = 4\nships = [{name = "Tug", length = 2}, {name = "Ark", length = 3}]\n'


def needs(program, name):
    missing = not (shutil.which(program) or os.environ.get("CI"))
    return pytest.mark.skipif(missing, reason=f"no {program}: run tools/need {name}")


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


def hand_in(folder, files):
    folder.mkdir(parents=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return f"{folder}/"


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def contents(folder):
    paths = [path for path in folder.rglob("*") if path.is_file()]
    return {path: (path.read_bytes(), path.stat().st_mode, path.stat().st_mtime) for path in paths}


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


def dask_cluster(**options):
    from distributed import LocalCluster  # slow to import

    return LocalCluster(
        threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0", **options
    )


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
