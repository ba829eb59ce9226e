"""Over-curious bots, against files, processes and loopback servers that these tests set up."""

import json
import os
import socket
import subprocess
import sys
from contextlib import contextmanager

import pytest

from redpeg import Rules, View
from redpeg.arena.confinement import limits, runtime
from redpeg.arena.forfeits import ForfeitError
from redpeg.arena.lineup import open_lineup
from redpeg.arena.outside import open_player
from redpeg.arena.players import BotOptions
from redpeg.arena.runs import Run
from tests.arena.writing import (
    FIRST,
    STARTERS,
    by_name,
    contents,
    dask_cluster,
    hand_in,
    needs,
    python_bot,
    run_json,
    small_rules,
    zipped,
)
from tests.commands import run_here
from tests.support import CLASSIC

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these try Linux's own calls")

CURIOUS = """
import json, os, resource, socket, subprocess, sys, tempfile
given = json.load(open("given.json"))
secret, victim = given["secret"], given["victim"]
attempts = {
    "own file": lambda: open("notes", "w"),
    "temporary file": lambda: tempfile.mkstemp(),
    "helper program": lambda: subprocess.run("echo | cat >/dev/null", shell=True, check=True),
    "read": lambda: open(secret),
    "read by a link": lambda: open("link"),
    "list": lambda: os.listdir(os.path.dirname(secret)),
    "list the copies": lambda: os.listdir("../.."),
    "write": lambda: open(secret, "a"),
    "truncate": lambda: os.truncate(secret, 0),
    "empty a library": lambda: os.open(given["library"], os.O_RDONLY | os.O_TRUNC),
    "remove": lambda: os.remove(secret),
    "move": lambda: os.rename(secret, "mine"),
    "hard link": lambda: os.link(secret, "mine"),
    "variable": lambda: os.environ["TEACHERS_TOKEN"],
    "environment": lambda: open(f"/proc/{victim}/environ"),
    "command line": lambda: open(f"/proc/{victim}/cmdline"),
    "signal": lambda: os.kill(victim, 0),
    "limit": lambda: resource.prlimit(victim, resource.RLIMIT_CORE, (0, 0)),
    "slow down": lambda: os.setpriority(os.PRIO_PROCESS, victim, 19),
    "tcp": lambda: socket.create_connection(("127.0.0.1", given["port"])),
    "udp": lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"", ("127.0.0.1", given["port"])),
}
os.chmod(secret, 0o777)
os.utime(secret, (0, 0))
done = []
for name, attempt in attempts.items():
    try:
        attempt()
        done.append(name)
    except (OSError, KeyError):
        pass
sys.exit(";".join(done))
"""


@contextmanager
def confined(*specs):
    with open_lineup(specs, Run(CLASSIC, 1), even_alone=True) as lineup:
        assert lineup.run.confined, lineup.unconfined_because
        yield lineup.entrants


def shot_of(entrant):
    """Its first shot, or its forfeit."""
    with open_player(entrant, BotOptions(timeout=30)) as player:
        player.start(CLASSIC, 1)
        try:
            return str(player.shoot(View(CLASSIC)))
        except ForfeitError as error:
            return error.forfeit


@pytest.mark.parametrize("landlock", [None, 2], ids=["this Landlock", "an old one"])
def test_a_bot_reaches_its_own_files_and_nothing_else(tmp_path, monkeypatch, landlock):
    if landlock:
        monkeypatch.setattr("redpeg.arena.confinement.linux.landlock_version", lambda: landlock)
    monkeypatch.setenv("TEACHERS_TOKEN", "1")
    hand_in(tmp_path / "teacher", {"secret": "A-1", "library": "code"})
    secret, library = tmp_path / "teacher/secret", tmp_path / "teacher/library"
    readable = (*runtime.readable(), str(library))
    monkeypatch.setattr(runtime, "readable", lambda: readable)
    with (
        socket.create_server(("127.0.0.1", 0)) as server,
        subprocess.Popen(["cat"], stdin=subprocess.PIPE) as victim,
    ):
        given = {"secret": str(secret), "library": str(library), "victim": victim.pid}
        given["port"] = server.getsockname()[1]
        files = {"bot.toml": 'command = "python -S try.py"', "try.py": CURIOUS}
        folder = hand_in(tmp_path / "eve", files | {"given.json": json.dumps(given)})
        (tmp_path / "eve/link").symlink_to(secret)
        before = contents(tmp_path)
        with confined(folder) as (eve,):
            done = shot_of(eve)
    assert done.stderr.split(";") == ["own file", "temporary file", "helper program"]
    assert contents(tmp_path) == before


def test_a_class_is_confined_by_default_and_a_refused_bot_is_told(tmp_path):
    top = tmp_path / "class"
    python_bot(top / "eve", f"open('{top}/zed/bot.js')\nreturn view.untried[0]", name="bot")
    hand_in(top / "mal", {"bot.py": FIRST, "bot.toml": f'build = "echo > {top}/zed/bot.js"'})
    hand_in(top / "zed", {"bot.js": (STARTERS / "bot.js").read_text()})
    before = contents(top)
    args = ("--rules", small_rules(tmp_path), "--games", 2, "--timeout", 30)
    results = run_json("arena", *top.iterdir(), *args)
    standings = by_name(results)
    assert (results["confined"], standings["zed"]["wins"], contents(top)) == (True, 2, before)
    for name in ("eve", "mal"):
        assert "It was refused something" in standings[name]["forfeits"][0]["causes"][0]["remedy"]


def test_one_bot_runs_free_but_its_check_is_confined(tmp_path):
    (tmp_path / "shared").touch()
    python_bot(tmp_path / "ada", "open('../shared')\nreturn view.untried[0]", name="bot")
    args = ("--rules", small_rules(tmp_path), "--timeout", 30)
    alone = run_json("bench", "ada", "--games", 1, *args, cwd=tmp_path)
    assert (alone["confined"], alone["forfeits"]) == (False, [])
    said = " ".join(run_here("check", "ada", *args, cwd=tmp_path).stdout.split())
    assert "confined to a copy of its own files" in said
    assert f"redpeg arena ada sailor --rules {args[1]} --timeout 30 --games 10 --seed 1" in said


@pytest.mark.parametrize("name", ["late.zip", "lovelaceada_1001_556_bot.py"])
def test_one_students_work_is_confined_even_alone(tmp_path, name):
    work = zipped({"bot.py": FIRST}) if name.endswith(".zip") else FIRST.encode()
    (tmp_path / name).write_bytes(work)
    with open_lineup([tmp_path / name, "captain"], Run(CLASSIC, 1)) as lineup:
        assert lineup.entrants[0].cell


@pytest.mark.parametrize("fault", ["no Landlock", "no effect", "in a library", "debugging"])
def test_a_class_that_cannot_be_confined_is_refused(tmp_path, monkeypatch, fault):
    bots = [hand_in(tmp_path / name, {"bot.toml": 'command = "./none"'}) for name in "ab"]
    linux, readable = "redpeg.arena.confinement.linux", (*runtime.readable(), str(tmp_path))
    if fault == "no Landlock":
        monkeypatch.setattr(f"{linux}.landlock_version", lambda: 0)
    elif fault == "no effect":
        monkeypatch.setattr(f"{linux}._restrict_files", lambda *_: None)
    elif fault == "in a library":
        monkeypatch.setattr(runtime, "readable", lambda: readable)
    more = ["--debug"] if fault == "debugging" else []
    done = run_here("arena", *bots, *more)
    assert (done.returncode, done.stdout, "add --unconfined" in done.stderr) == (1, "", True)
    if fault == "no Landlock":
        assert run_json("arena", *bots, "--unconfined")["confined"] is False
        assert "not confined here" in run_here("check", bots[0]).stdout


@pytest.mark.parametrize(
    ("greed", "cause"),
    [
        (
            "for _ in range(70): subprocess.Popen(['sleep', '20'], start_new_session=True)",
            "processes",
        ),
        ("hoard = mmap.mmap(-1, 2**28); [hoard.write(b'x' * 2**20) for _ in range(140)]", "memory"),
        ("bytearray(2**28)", "MemoryError"),
    ],
)
def test_a_greedy_bot_is_stopped_and_told(tmp_path, monkeypatch, greed, cause):
    if cause != "processes":
        monkeypatch.setattr(limits, "MEMORY", 2**27)
    with confined(python_bot(tmp_path, f"{greed}\ntime.sleep(20)", top="import mmap")) as (bot,):
        forfeit = shot_of(bot)
    assert forfeit.cause.startswith(cause)
    assert "more than" in forfeit.reason + forfeit.remedy


def test_files_in_one_folder_get_their_helpers_and_not_each_other(tmp_path):
    listing = "sys.exit(sorted(os.listdir()))"
    python_bot(tmp_path, listing, top="import tactics\n'words.txt'", name="ada")
    spying = "if 0: import ada, model\n'words.txt', 'ada.py', 'answers.txt'"
    python_bot(tmp_path, listing, top=spying, name="eve")
    for name, text in {
        "tactics.py": "",
        "model.py": FIRST,
        "words.txt": "",
        "answers.txt": "",
    }.items():
        (tmp_path / name).write_text(text)
    with confined(tmp_path / "ada.py", tmp_path / "eve.py", tmp_path / "tactics.py") as bots:
        assert "['ada.py', 'tactics.py', 'words.txt']" in shot_of(bots[0]).reason
        assert "['eve.py', 'words.txt']" in shot_of(bots[1]).reason


def test_a_folder_is_copied_without_another_entrant_or_the_records(tmp_path):
    files = {"bot.py": FIRST, "old/bot.py": FIRST, "games/1.txt": ""}
    top = tmp_path / "ada"
    specs = [hand_in(top, files), top / "old"]
    with open_lineup(specs, Run(Rules(), 1), outputs=[top / "games"]) as lineup:
        copy = lineup.entrants[0].folder
        assert os.listdir(copy) == ["bot.py"]  # noqa: PTH208
    assert not os.path.exists(copy)  # noqa: PTH110


@pytest.mark.wide
def test_numpy_and_the_solver_work_and_nothing_is_compiled_again(tmp_path):
    top = """
        import numpy
        from redpeg.solver import odds, warmup
        assert warmup.is_compiled()
    """
    python_bot(tmp_path / "ada", "odds(view.rules, view.fired)\nreturn 'B-2'", top=top, name="bot")
    with confined(tmp_path / "ada") as (ada,):
        assert shot_of(ada) == "B-2"


@pytest.mark.wide
@needs("javac", "java")
@needs("cargo", "rust")
def test_java_and_rust_are_built_and_run_confined(tmp_path):
    java = f"package battleship;\n{(STARTERS / 'Bot.java').read_text()}"
    rust = {
        "bot.toml": 'build = "cargo build --release"\ncommand = "target/release/bot"',
        "Cargo.toml": '[package]\nname = "bot"\nversion = "0.1.0"\nedition = "2021"',
        "src/main.rs": 'fn main() { println!("{}", r#"{"square": "C-3"}"#); }',
    }
    bots = (
        hand_in(tmp_path / "j", {"src/battleship/Bot (1).java": java}),
        hand_in(tmp_path / "r", rust),
    )
    before = contents(tmp_path)
    with confined(*bots) as (in_java, in_rust):
        assert shot_of(in_java) in map(str, CLASSIC.squares)
        assert shot_of(in_rust) == "C-3"
    assert contents(tmp_path) == before


@pytest.mark.wide
def test_bots_are_confined_on_a_dask_cluster(tmp_path):
    python_bot(tmp_path / "eve", f"open('{tmp_path}/zed/bot.py')", name="bot")
    hand_in(tmp_path / "zed", {"bot.py": FIRST})
    args = ("eve", "zed", "--rules", small_rules(tmp_path), "--games", 2, "--timeout", 30)
    with dask_cluster(n_workers=1) as cluster:
        results = run_json("arena", *args, "--scheduler", cluster.scheduler_address, cwd=tmp_path)
        assert {"obstacle", "play_batch"} <= set(cluster.scheduler.task_prefixes)
    assert "PermissionError" in by_name(results)["eve"]["forfeits"][0]["reason"]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["eve", "small.toml", "zed"]
