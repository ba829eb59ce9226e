"""What the build is given, and what it leaves out."""

import json
import re
import subprocess

import pytest

from redpeg import Fleet, Rules
from redpeg.core.presets import PRESETS
from redpeg.messages import languages
from redpeg.web import STATIC
from tests.messages.reading import entries_of, from_node
from tests.support import ROOT
from tools.site.__main__ import folder_to_build_in, main, server_address
from tools.site.esbuild import esbuild


@pytest.mark.parametrize(
    "address",
    ["games.example.org", "javascript:alert(1)", "https://a.org/b", "https://u:p@a.org", "http://"],
)
def test_a_bad_server_address_is_refused(address, tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(["--server", address, "--out", str(tmp_path)])
    assert address in capsys.readouterr().err


def test_a_server_address_is_tidied():
    assert server_address("HTTPS://Games.example.org:443/") == "https://games.example.org"
    assert server_address("http://192.168.1.5:8765") == "http://192.168.1.5:8765"


def test_a_folder_that_holds_other_files_is_not_emptied(tmp_path, site_folder):
    assert folder_to_build_in(str(site_folder)) == site_folder
    (tmp_path / "index.html").write_text("mine")
    for beside in ((), ("runtime", ".git")):
        for name in beside:
            (tmp_path / name).mkdir()
        with pytest.raises(SystemExit):
            main(["--out", str(tmp_path)])
    assert (tmp_path / "index.html").read_text() == "mine"


@pytest.mark.parametrize("preset", PRESETS)
def test_the_fleets_shuffled_ahead_are_legal_and_differ(site_folder, preset):
    fleets = json.loads((site_folder / f"fleets/{preset}.json").read_bytes())
    assert len({Fleet.place(Rules.preset(preset), fleet) for fleet in fleets}) == 100


def test_the_sites_catalogue_lacks_only_what_the_terminal_alone_says(site_folder):
    first, rest = (
        json.loads((site_folder / f"messages/en{it}.json").read_bytes()) for it in ("", "-rest")
    )
    assert {*first["messages"], *rest} == {
        k for k in entries_of("en") if not k.startswith("terminal-")
    }
    sources = [*STATIC.rglob("*.js"), *(ROOT / "src/redpeg").rglob("*.py")]
    users = {path for path in sources if '"terminal-' in path.read_text(encoding="utf-8")}
    users.remove(ROOT / "src/redpeg/web/catalogues.py")
    assert {path.relative_to(ROOT).parts[2] for path in users} <= {"terminal", "cli"}


@pytest.mark.parametrize("language", languages())
def test_the_first_screens_have_every_word_that_they_use(site_folder, language):
    modules = [
        STATIC / it for it in ("main.js", "site/shell.js", "home/home.js", "play/match/place.js")
    ]
    for module in modules:
        imported = re.findall(r'^(?:import|}).* from "(.+)";', module.read_text(), re.M)
        modules += {(module.parent / it).resolve() for it in imported} - set(modules)
    used = "|".join(pattern for _, pattern, _ in from_node("page-uses.js", *modules))
    first = (site_folder / f"messages/{language}.json").read_text(encoding="utf-8")
    wanted = {key for key in entries_of("en") if re.fullmatch(used, key)}
    wanted |= set(re.findall(r'"message":"([\w-]+)"', first))
    assert wanted - json.loads(first)["messages"].keys() == set()


def test_a_module_that_waits_at_its_top_level_stops_the_build(tmp_path, capfd):
    (tmp_path / "waits.js").write_text("await 0;")
    with pytest.raises(subprocess.CalledProcessError):
        esbuild(tmp_path / "waits.js", "--format=esm")
    assert "Top-level await" in capfd.readouterr().err


def test_the_script_that_tells_an_old_browser_so_is_es5(site_folder):
    acorn = ROOT / "node_modules/acorn/bin/acorn"
    command = ["node", acorn, "--ecma5", "--silent", site_folder / "start.js"]
    subprocess.run(command, check=True, timeout=60)
