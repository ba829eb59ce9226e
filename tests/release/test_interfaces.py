"""What the user docs show is there. To take any of it away, give the upgrade step in CHANGELOG.md.

The examples are run by test_docs.py, and what each thing does is tested in its own area.
"""

import inspect
import json
import re
import sys
from importlib import import_module

import pytest
import typer
from typer.testing import CliRunner

import redpeg
from redpeg import Ship, Square
from redpeg.cli.main import app
from redpeg.core.errors import Code
from redpeg.records import Record, write_record
from redpeg.server.responses import status_of
from redpeg.server.settings import Settings
from redpeg.solver import odds
from tests.release.pages import found, read, table, words
from tests.server.running import ForkedServer
from tests.support import CLASSIC, SHIPS, played

GAME = played(CLASSIC, 1)
COMMANDS = typer.main.get_command(app).commands
LISTENER = f"""
import json, sys
squares = iter({[str(square) for square in CLASSIC.squares]})
for line in sys.stdin:
    print(line, end="", file=open("heard.jsonl", "a"), flush=True)
    if json.loads(line)["type"] == "place":
        print(json.dumps(dict(fleet={SHIPS})), flush=True)
    if json.loads(line)["type"] == "shoot":
        print(json.dumps(dict(square=next(squares))), flush=True)
"""


def check_members(owners, text):
    """Each `name` or `name(arguments)` in the text belongs to one of the owners."""
    for name, call in found(r"`(?!None|Path)(\w+)(\(.*?\))?`", text):
        members = [getattr(owner, name) for owner in owners if hasattr(owner, name)]
        assert members, f"{name} has gone"
        if call:
            shown = inspect.signature(eval(f"lambda {call[1:-1]}: None")).parameters.values()
            real = inspect.signature(members[0])
            real.bind(**{it.name: None for it in shown})
            for it, actual in zip(shown, real.parameters.values(), strict=False):
                assert it.name == actual.name, name
                assert it.default in (it.empty, actual.default), name


def test_each_class_has_the_members_and_arguments_shown():
    examples = [CLASSIC, GAME, GAME.view(0), GAME.last_report, GAME.fleets[0]]
    examples += [Square(0, 0), Ship("Tug", 2)]
    for names, members in table("python.md", "## `redpeg`"):
        classes = tuple(getattr(redpeg, name) for name in found(r"`(\w+)`", names))
        if "`" in members:
            check_members([it for it in examples if isinstance(it, classes)], members)
    check_members([odds(CLASSIC)], " ".join(row[0] for row in table("solver.md", "## From Python")))


def test_each_package_has_the_names_and_arguments_shown():
    for package, members in table("python.md", "## The other packages"):
        light = members.partition("`redpeg.envs.sb3`")[0]  # envs/test_sb3.py uses the rest
        check_members([import_module(package.strip(" `")), Record(GAME)], light)
    for name in found(r"^\| `(?:redpeg\.)?((?:\w+\.)?\w+Error)`", read("python.md")):
        package, _, error = f"redpeg.{name}".rpartition(".")
        assert issubclass(getattr(import_module(package), error), redpeg.RedpegError)


def flags_of(*commands):
    return {"--help"} | {flag for it in commands for p in COMMANDS[it].params for flag in p.opts}


def test_each_command_has_the_flags_shown_with_it():
    shown = found(r"(?:^|`|\$ )redpeg ([a-z]+)([^`\n#|]*)")
    assert {command for command, _ in shown} == set(COMMANDS)
    for command, rest in shown:
        assert set(re.findall(r"--[a-z-]+", rest)) <= flags_of(command), command


@pytest.mark.parametrize(
    ("page", "commands"),
    [
        ("terminal.md", "play"),
        ("hosting.md", "serve"),
        ("server.md", "serve"),
        ("solver.md", "odds"),
        ("arena.md", "arena bench"),
        ("bots.md", "bench check new review play"),
        ("classroom.md", "arena check"),
    ],
)
def test_each_flag_on_a_page_belongs_to_its_commands(page, commands):
    shown = set(found(r"`(--[a-z-]+)", read(page))) - {"--scale"}  # which is Docker's
    assert shown <= flags_of(*commands.split())


def keys_in(data):
    if isinstance(data, dict):
        return set(data) | keys_in(list(data.values()))
    return set().union(*map(keys_in, data)) if isinstance(data, list) else set()


@pytest.mark.parametrize(
    ("command", "page", "passage"),
    [
        ("odds -", "solver.md", r"^`--json` prints(?:.+\n)+"),
        ("replay game.txt", "formats.md", r"^`redpeg replay --json` prints(?:.+\n)+"),
        ("review game.txt game.txt", "bots.md", r"^\| `--json`.*"),
        ("bench cadet --games 2 --workers 1", "arena.md", r"^`--json` gives(?:.+\n)+"),
        ("arena cadet sailor --games 2 --workers 1", "arena.md", r"^\| `--json`.*"),
    ],
)
def test_json_has_the_fields_shown(command, page, passage, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    forfeited = Record(played(CLASSIC, 1, shots=30).resign(0), forfeit="It crashed.")
    (tmp_path / "game.txt").write_text(write_record(forfeited), encoding="utf-8")
    printed = CliRunner().invoke(app, [*command.split(), "--json"], catch_exceptions=False).stdout
    assert words(found(passage, read(page))[0]) <= keys_in(json.loads(printed))


def test_the_settings_are_those_shown_with_the_defaults_shown():
    shown = dict(found(r"^\| `REDPEG_(\w+)` \| ?(.*?) \|", read("server.md")))
    assert set(shown) - {"HOME"} == {name.upper() for name in Settings.model_fields}
    for name, default in shown.items():
        assert not default.isdigit() or Settings.model_fields[name.lower()].default == int(default)


def test_each_error_has_the_code_and_status_shown():
    for status, codes in table("api.md", "## Errors"):
        for code in words(re.sub(r"\(.*?\)", "", codes)):
            assert status_of(redpeg.RedpegError("", Code(code))) == int(status), code


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    with ForkedServer(tmp_path_factory.mktemp("api")) as server, server.client() as http:
        return http.get("/openapi.json").json()


def fields_of(api, route, part):
    """Every field, however deep, in a route's `requestBody` or its `responses`."""
    method, path = route.partition("?")[0].split()
    fields, seen, waiting = set(), set(), [api["paths"][path][method.lower()].get(part)]
    while waiting:
        if isinstance(node := waiting.pop(), list):
            waiting += node
        elif isinstance(node, dict):
            fields |= {*node.get("properties", ()), *node.get("propertyNames", {}).get("enum", ())}
            waiting += node.values()
            if (name := node.get("$ref")) and name not in seen:
                seen.add(name)
                waiting.append(api["components"]["schemas"][name.rpartition("/")[2]])
    return fields


def test_each_route_is_there_with_the_fields_in_its_row(api):
    for method, path in found(r"`(GET|POST|PUT|DELETE) (/(?:api/|healthz)[^`?]*)"):
        assert method.lower() in api["paths"].get(path, ()), f"{method} {path} has gone"
    for route, body, answer in found(r"^\| `([A-Z]+ /.*?)` \|(.*?)\|(.*)\|$"):
        for part, cell in {"requestBody": body, "responses": answer}.items():
            objects = " ".join(re.findall(r"`[{].*?`", cell))
            assert words(objects) <= fields_of(api, route, part), route


@pytest.mark.parametrize(
    ("route", "part", "page", "after"),
    [
        ("POST /api/games", "requestBody", "api.md", "Every key of `POST /api/games`"),
        ("GET /api/games/{id}", "responses", "api.md", "## The view"),
        ("POST /api/reviews", "responses", "api.md", "## Reviews"),
        ("GET /api/tables/{id}", "responses", "api.md", "The view has the"),
    ],
)
def test_each_table_of_fields_is_true(api, route, part, page, after):
    names = " ".join(row[0] for row in table(page, after))
    assert words(names) <= fields_of(api, route, part)


def test_the_referee_sends_the_messages_shown_and_takes_the_answers_shown(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "listener.py").write_text(LISTENER)
    bots = [f'cmd:"{sys.executable}" listener.py', "captain"]
    run = CliRunner().invoke(app, ["arena", *bots, "--games", "1", "--workers", "1", "--json"])
    assert [row["forfeits"] for row in json.loads(run.stdout)["standings"]] == [[], []]
    lines = (tmp_path / "heard.jsonl").read_text().splitlines()
    heard = {message["type"]: message for message in map(json.loads, lines)}
    for said, _ in table("arena.md", "## The protocol"):
        assert words(said) <= set(heard[found(r'"type": "(\w+)"', said)[0]])
    assert words(found(r"^- `rules` has[^.]+", read("arena.md"))[0]) <= keys_in(heard["new"])
