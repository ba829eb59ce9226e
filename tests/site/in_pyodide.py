"""Calls a module's functions under the site's own Python, with its solver loaded."""

import json
import subprocess
from pathlib import Path

from redpeg.web import STATIC
from redpeg.web.in_browser import to_json
from tests.browser.chromium import awaited
from tests.support import ROOT

_PARTS = """import { loadKernels } from "./kernels.js";
import { startPython } from "./python.js";
Object.assign(window, { loadKernels, startPython });"""
_START = """async (source) => {
    const { pyodide, load } = await startPython(() => {});
    const { BrowserWorkers } = pyodide.pyimport("redpeg.web.browser_workers");
    await BrowserWorkers({ load, loadKernels }).load_solver();
    pyodide.runPython(source);
    window.call = pyodide.runPython(`
        import json
        from redpeg.web.in_browser import to_json
        lambda name, arguments: to_json(globals()[name](*json.loads(arguments)))`);
}"""


def in_pyodide(page, site, module):
    """Gives `call(function, *arguments)`. The module may import only what the site has."""
    page.goto(f"{site}runtime/licences.txt")  # any page of the site's that runs nothing itself
    # The build joins these parts into the worker's one script, where they cannot be reached.
    bundle = [
        ROOT / "node_modules/.bin/esbuild",
        "--bundle",
        f'--define:import.meta.url="{site}site/"',
    ]
    folder = STATIC / "site"
    page.evaluate(subprocess.check_output(bundle, input=_PARTS, text=True, cwd=folder, timeout=120))
    awaited(page, _START, Path(module.__file__).read_text(encoding="utf-8"))

    def call(function, *arguments):
        asked = [function.__name__, json.dumps(arguments)]
        return json.loads(awaited(page, "(asked) => call(...asked)", asked))

    return call


def natively(function, *arguments):
    return json.loads(to_json(function(*arguments)))
