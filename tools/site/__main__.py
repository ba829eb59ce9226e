"""Builds the static site: `python -m tools.site [--server URL] [--out FOLDER]`."""

import argparse
from pathlib import Path

from pydantic import HttpUrl, ValidationError

from tools.site.build import ROOT, build

_BUILT = """art fleets icons index.html manifest.webmanifest messages runtime service-worker.js
    sheet.html site start.js styles"""


def server_address(text: str) -> str:
    advice = f"{text!r} is not an address with no path, like https://games.example.org"
    try:
        url = HttpUrl(text)
    except ValidationError:
        raise argparse.ArgumentTypeError(advice) from None
    if url.path != "/" or (url.query, url.fragment, url.username, url.password) != (None,) * 4:
        raise argparse.ArgumentTypeError(advice)
    return str(url).removesuffix("/")


def folder_to_build_in(text: str) -> Path:
    """The build empties it, so it may hold nothing but an earlier build."""
    out = Path(text).resolve()
    held = {it.name for it in out.glob("*")}
    if out.is_file() or held - set(_BUILT.split()) or (held and "runtime" not in held):
        raise argparse.ArgumentTypeError(f"{text} holds other files. Name a new or empty folder.")
    return out


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.site", description=__doc__)
    parser.add_argument(
        "--server", type=server_address, help='the Redpeg server that "Play a friend" leads to'
    )
    parser.add_argument("--out", type=folder_to_build_in, default=ROOT / "dist/site")
    options = parser.parse_args(arguments)
    build(options.out, options.server)
    print(f"The site is in {options.out}")


if __name__ == "__main__":
    main()
