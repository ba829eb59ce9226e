"""Everything that outside programs may rely on, one fact a line.

`python -m tests.release.surface` adds what is new to surface.txt. It never removes a line.
"""

import dataclasses
import inspect
from enum import Enum
from importlib import import_module
from pathlib import Path

import typer

import redpeg
from redpeg.cli.main import app
from redpeg.server.app import create_app
from redpeg.server.settings import Settings

PROMISED = Path(__file__).with_name("surface.txt")
MADE_BY_US = ("Fleet", "Game", "Hint", "Odds")  # their constructors are not for callers


def surface():
    return {*_python(), *_command_line(), *_routes(), *_settings()}


def promised():
    return set(PROMISED.read_text(encoding="utf-8").splitlines())


def packages():
    root = Path(redpeg.__file__).parent
    folders = (path.parent.relative_to(root.parent) for path in root.rglob("__init__.py"))
    return [import_module(".".join(folder.parts)) for folder in sorted(folders)]


def _python():
    for package in packages():
        for name in getattr(package, "__all__", ()):
            thing, path = getattr(package, name), f"python {package.__name__}.{name}"
            yield path
            if not inspect.isclass(thing):
                yield from _parameters(path, thing)
                continue
            if name not in MADE_BY_US and not issubclass(thing, Enum | Exception):
                yield from _parameters(path, thing)
            yield from _members(path, thing)


def _members(path, cls):
    ours = [base for base in cls.__mro__ if base.__module__.startswith("redpeg")]
    yield from (f"{path} extends {b.__name__}" for b in ours[1:] if b.__name__ in redpeg.__all__)
    names = {name for base in ours for name in vars(base)}
    names |= {f.name for f in dataclasses.fields(cls)} if dataclasses.is_dataclass(cls) else set()
    for name in (name for name in names if not name.startswith("_")):
        member = getattr(cls, name, None)
        yield f"{path}.{name}" + (f" = {member.value}" if isinstance(member, cls) else "")
        if inspect.isfunction(member) or inspect.ismethod(member):
            yield from _parameters(f"{path}.{name}", member)


def _parameters(path, function):
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    yield f"{path} needs {sum(p.default is p.empty for p in parameters)} arguments"
    for place, parameter in enumerate(parameters, 1):
        where = "by keyword" if parameter.kind is parameter.KEYWORD_ONLY else f"in place {place}"
        yield f"{path} takes {parameter.name} {where}"


def _command_line():
    root = typer.main.get_command(app)
    for name, command in {"redpeg": root, **root.commands}.items():
        yield f"command {name}"
        flags = (flag for parameter in command.params for flag in parameter.opts)
        yield from (f"command {name} {flag}" for flag in flags if flag.startswith("-"))


def _routes():
    spec = create_app(Settings()).openapi()
    for path, operations in spec["paths"].items():
        for method, operation in operations.items():
            route = f"http {method.upper()} {path}"
            yield route
            yield from (f"{route} takes {p['name']}" for p in operation.get("parameters", ()))
            answers = (answer for code, answer in operation["responses"].items() if code[0] == "2")
            for verb, body in [("takes", operation.get("requestBody", {}))] + [
                ("gives", answer) for answer in answers
            ]:
                schema = body.get("content", {}).get("application/json", {}).get("schema", {})
                yield from (f"{route} {verb} {field}" for field in _fields(spec, schema))


def _fields(spec, schema):
    """The names at the top of a JSON body."""
    if "$ref" in schema:
        schema = spec["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    yield from schema.get("properties", ())
    for choice in schema.get("anyOf", ()):
        yield from _fields(spec, choice)


def _settings():
    yield from (f"setting REDPEG_{name.upper()}" for name in Settings.model_fields)


if __name__ == "__main__":
    PROMISED.write_text("\n".join(sorted(promised() | surface())) + "\n", encoding="utf-8")
