"""The store on IndexedDB keeps the contract, under Pyodide in a real Chromium."""

from zipfile import ZipFile

import pytest

from redpeg.web import STATIC
from tests.browser.chromium import awaited
from tests.site.hosting import hosted
from tests.store.contract import CHECKS
from tests.support import ROOT

START = """async (python) => {
    const { loadPyodide } = await import("./pyodide/pyodide.mjs");
    const { openLogStore } = await import("./static/site/log-store.js");
    const { NAME, result } = await import("./static/site/database.js");
    const pyodide = await loadPyodide();
    pyodide.unpackArchive(await (await fetch("sources.zip")).arrayBuffer(), "zip");
    const run = pyodide.runPython(python);
    window.check = async (name) => {
        await result(indexedDB.deleteDatabase(NAME));
        return run(name, openLogStore);
    };
}"""
PYTHON = """
from contextlib import nullcontext
import contract
from redpeg.web.indexeddb import IndexedDbStore

async def run(name, open_log_store):
    def connect(**options):
        return nullcontext(IndexedDbStore(open_log_store(), **options))
    await getattr(contract, name)(connect)
    return "passed"
run
"""


@pytest.fixture(scope="module")
def python_page(browser, tmp_path_factory):
    """With Pyodide whole, since the site's own leaves out what only the checks need."""
    folder = tmp_path_factory.mktemp("contract")
    (folder / "pyodide").symlink_to(ROOT / "node_modules/pyodide")
    (folder / "static").symlink_to(STATIC)
    with ZipFile(folder / "sources.zip", "w") as archive:
        archive.write(ROOT / "tests/store/contract.py", "contract.py")
        for path in (ROOT / "src/redpeg").rglob("*.py"):
            archive.write(path, path.relative_to(ROOT / "src"))
    with hosted(folder) as address, browser.new_context() as context:
        page = context.new_page()
        page.goto(address)
        awaited(page, START, PYTHON)
        yield page


@pytest.mark.parametrize("name", [check.__name__ for check in CHECKS])
def test_the_contract(python_page, name):
    assert awaited(python_page, "(name) => check(name)", name) == "passed"
