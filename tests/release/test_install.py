"""Installs as a stranger would: outside the checkout, with the newest dependencies and no extras.

The git install takes the last commit, so commit before trusting it.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch, unhurried
from tests.browser.test_whole_games import SWEEP
from tests.server.running import Server
from tests.support import CLASSIC, ROOT

SQUARES = [str(square) for square in CLASSIC.squares]
# Each platform that docs/reference/server.md names, with its newest Python.
PLATFORMS = {
    "x86_64-manylinux_2_28": "3.14",
    "aarch64-manylinux_2_28": "3.14",
    "aarch64-apple-darwin": "3.14",
    "x86_64-apple-darwin": "3.13",
    "x86_64-pc-windows-msvc": "3.14",
}


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, timeout=600, **options)


def uv(*arguments, cwd):
    done = run(sys.executable, "-m", "uv", *arguments, cwd=cwd)
    assert done.returncode == 0, done.stderr


def build_wheel(folder):
    uv("build", "--wheel", "--out-dir", folder, ROOT, cwd=folder)
    return next(folder.glob("*.whl"))


class InstalledServer(Server):
    def launch(self, args):
        with self.log.open("ab") as log:
            command, env = [self.folder / "env/bin/redpeg", *args], os.environ | self.env
            return subprocess.Popen(command, env=env, cwd=self.folder, stdout=log, stderr=log)


def test_the_wheel_holds_every_file_of_the_package_and_the_licence(tmp_path):
    packed = set(ZipFile(build_wheel(tmp_path)).namelist())
    tracked = set(run("git", "ls-files", "redpeg", cwd=ROOT / "src").stdout.split())
    assert {"redpeg/py.typed", "redpeg/web/static/index.html"} <= tracked
    assert tracked - packed == set()
    assert any(name.endswith("LICENSE") for name in packed)


@pytest.mark.wide
@pytest.mark.parametrize("platform", PLATFORMS)
def test_each_platform_installs_with_no_compiler(platform):
    resolve = ("pip", "compile", "pyproject.toml", "--all-extras", "--only-binary", ":all:")
    resolve += ("--python-platform", platform)
    with ThreadPoolExecutor(4) as threads:  # it is nearly all waiting for the registry
        resolving = [
            threads.submit(uv, *resolve, *pins, f"--python-version={python}", cwd=ROOT)
            for python in ("3.11", PLATFORMS[platform])
            for pins in ((), ("--constraint", "constraints.txt"))
        ]
    for each in resolving:
        each.result()


@pytest.mark.wide
def test_a_clean_install_plays_in_the_terminal_and_the_browser(tmp_path):
    package = f"git+{ROOT.as_uri()}"  # which is built into a wheel, from committed files only
    uv("venv", "--python", sys.executable, "env", cwd=tmp_path)
    uv("pip", "install", "--upgrade", "--python", "env", package, cwd=tmp_path)
    redpeg, python = tmp_path / "env/bin/redpeg", tmp_path / "env/bin/python"

    game = run(redpeg, "play", "--plain", "--seed", "1", input="\n".join(SQUARES), cwd=tmp_path)
    assert (game.returncode, game.stderr) == (0, "")
    assert " won" in game.stdout

    with InstalledServer(tmp_path) as server, sync_playwright() as playwright:
        page = unhurried(launch(playwright).new_page(reduced_motion="reduce"))
        play_in_the_browser(page, server.url)

    for extra, command in {
        "postgres": [redpeg, "serve", "--port", "0", "--db", f"postgresql:///x?host={tmp_path}"],
        "dask": [redpeg, "bench", "cadet", "--scheduler", f"tcp://127.0.0.1:{server.port}"],
        "envs": [python, "-c", "import redpeg.envs"],
    }.items():
        refused = run(*command, cwd=tmp_path)
        assert refused.returncode == 1
        assert f'pip install ".[{extra}]"' in refused.stderr.splitlines()[-1]
        assert extra == "envs" or refused.stderr.count("\n") == 1


def play_in_the_browser(page, url):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(url)
    page.get_by_role("button", name="Play", exact=True).click()
    page.get_by_role("button", name="Ready").click()
    page.evaluate(SWEEP)
    expect(page.get_by_role("button", name="Rematch")).to_be_visible()
    assert [address for address in asked if not address.startswith((url, "blob:", "data:"))] == []
