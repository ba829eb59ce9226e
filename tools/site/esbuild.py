"""Runs esbuild, which bundles and minifies the site's scripts and style sheets."""

import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
# WebKit can run a module before those that it imports, if one of them waits (its bug 242740).
_NO_TOP_LEVEL_AWAIT = "--supported:top-level-await=false"


def esbuild(*arguments: object, folder: Path = ROOT) -> None:
    program = shutil.which("esbuild", path=ROOT / "node_modules/.bin")
    if program is None:
        raise SystemExit("esbuild is missing. Run `make site`, which installs it.")
    always = ["--minify", "--charset=utf8", "--log-level=warning", _NO_TOP_LEVEL_AWAIT]
    subprocess.run([program, *map(str, arguments), *always], cwd=folder, check=True)
