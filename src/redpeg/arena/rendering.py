"""Fills in the pages in `templates`. Whatever is not marked as `Markup` here is escaped."""

from base64 import b64encode
from collections import Counter
from functools import cache
from hashlib import sha256
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from redpeg.arena import text_report
from redpeg.core.picture import grid_svg
from redpeg.core.rules import Rules
from redpeg.core.squares import Square
from redpeg.core.text import counted


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("redpeg.arena"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    environment.filters.update(
        counted=counted,
        percent=lambda share, places: f"{share:.{places}%}",
        thousands="{:,}".format,
    )
    script = _asset("watch.js")
    environment.globals.update(
        style=_asset("report.css"),
        script=script,
        script_digest=b64encode(sha256(script.encode()).digest()).decode(),
        text_report=text_report,
        empty_grid=lambda rules: Markup(grid_svg(rules)),
        heat_map=_heat_map,
        zip=zip,
    )
    return environment


def _asset(name: str) -> Markup:
    return Markup(files("redpeg.arena").joinpath("templates", name).read_text("utf-8"))


def _heat_map(rules: Rules, counts: Counter[Square], games: int, title: str) -> Markup:
    heat = {square: count / games for square, count in counts.items()}
    return Markup(grid_svg(rules, heat=heat, title=title))  # which escapes the title
