"""The site's files: the page, and in runtime/ all that its worker loads."""

import hashlib
import json
import re
import shutil
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from redpeg.core.fleet import Fleet
from redpeg.core.presets import PRESETS
from redpeg.core.rules import Rules
from redpeg.messages import languages
from redpeg.service.operations.general import options
from redpeg.web import STATIC
from redpeg.web.catalogues import with_languages
from redpeg.web.in_browser import to_json
from tools.site.cache import cached
from tools.site.esbuild import esbuild
from tools.site.manifest import write_manifest
from tools.site.messages import split_catalogue
from tools.site.runtime import write_runtime

ROOT = Path(__file__).parents[2]
FLEETS_AHEAD = 100
POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' blob:; img-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'"
)
_HEAD = f"""
    <meta http-equiv="Content-Security-Policy" content="{POLICY}">
    <meta name="referrer" content="same-origin">
    <link rel="manifest" href="manifest.webmanifest">
    <link rel="apple-touch-icon" href="icons/apple-touch.png">"""
_MODULES = {"index.html": "main.js", "sheet.html": "play/aloud/sheet.js"}


def build(out: Path, server: str | None = None) -> None:
    shutil.rmtree(out, ignore_errors=True)
    out.mkdir(parents=True)
    write_runtime(out / "runtime")
    write_page(out, server)


def write_page(out: Path, server: str | None = None) -> None:
    """Everything but runtime/, which must be there already."""
    shutil.copytree(STATIC / "art", out / "art")
    shutil.copy(STATIC / "start.js", out)
    esbuild(*sorted(STATIC.glob("styles/*.css")), f"--outdir={out / 'styles'}")
    inputs = [*sorted(ROOT.glob("src/redpeg/core/*.py")), Path(__file__)]
    shutil.copytree(cached("fleets", inputs, _write_fleets), out / "fleets")
    write_manifest(out)
    modules = _write_scripts(out, server)
    for page, scripts in modules.items():
        _write(out / page, _html(page, scripts))
    version = hashlib.sha256(_json(_listing(out)).encode()).hexdigest()[:12]
    for page in modules:
        _write(out / page, _stamped((out / page).read_text(encoding="utf-8"), version))
    esbuild(
        STATIC / "service-worker.js",
        "--bundle",
        f"--banner:js=globalThis.BUILD={_json({'version': version, 'files': _listing(out)})};",
        f"--outdir={out}",
    )


def _write_fleets(folder: Path) -> None:
    """What Shuffle deals until Python has loaded. Seeded, so that a build can be repeated."""
    for preset in PRESETS:
        rules, rng = Rules.preset(preset), Random(preset)
        fleets = [Fleet.random(rules, rng).to_dict() for _ in range(FLEETS_AHEAD)]
        _write(folder / f"{preset}.json", _json(fleets))


def _write_scripts(out: Path, server: str | None) -> dict[str, list[str]]:
    """With their messages. Gives each page's module, followed by those that it imports.

    All go in site/, one folder down, where lib/config.js expects to be.
    """
    settings = _json({"server": server, "options": to_json(options())})
    bundle = ["--bundle", "--format=esm", f"--outdir={out / 'site'}"]
    esbuild(STATIC / "site/worker.js", *bundle)
    with TemporaryDirectory() as folder:
        listing = Path(folder, "made.json")
        split = ["--splitting", "--entry-names=[name]-[hash]", f"--metafile={listing}"]
        entries = (STATIC / module for module in _MODULES.values())
        esbuild(*entries, *bundle, *split, f"--define:globalThis.SITE={settings}", folder=out)
        made = json.loads(listing.read_bytes())["outputs"]
    by_source = {
        (out / output["entryPoint"]).resolve(): name
        for name, output in made.items()
        if "entryPoint" in output
    }
    for language in languages():
        catalogue, rest = split_catalogue(language)
        _write(out / f"messages/{language}.json", _json(catalogue))
        _write(out / f"messages/{language}-rest.json", _json(rest))

    def with_imports(name: str) -> list[str]:
        imports = made[name]["imports"]
        return [name, *(it["path"] for it in imports if it["kind"] == "import-statement")]

    return {page: with_imports(by_source[(STATIC / it).resolve()]) for page, it in _MODULES.items()}


def _html(page: str, scripts: list[str]) -> str:
    module, *imports = scripts
    preloads = "".join(f'\n    <link rel="modulepreload" href="{name}">' for name in imports)
    html = with_languages((STATIC / page).read_text(encoding="utf-8"))
    html = html.replace('<meta charset="utf-8">', f'<meta charset="utf-8">{_HEAD}')
    return html.replace(f'href="{_MODULES[page]}">', f'href="{module}">{preloads}')


def _stamped(html: str, version: str) -> str:
    """Modules are named by their content, and pictures share an address with the style sheets."""
    html = re.sub(r'\b((?:href|src)="(?!#|site/|art/)[^"]+)', rf"\1?v={version}", html)
    return html.replace("<html ", f'<html data-version="{version}" ')


def _listing(out: Path) -> dict[str, dict[str, object]]:
    files = {path: path.read_bytes() for path in sorted(out.rglob("*")) if path.is_file()}
    return {
        path.relative_to(out).as_posix(): {
            "hash": hashlib.sha256(content).hexdigest(),
            "size": len(content),
        }
        for path, content in sorted(files.items(), key=lambda item: len(item[1]))
    }


def _json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False)


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
