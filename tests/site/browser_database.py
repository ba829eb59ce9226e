"""The site's IndexedDB database, read and written as plain data with none of the site's code."""

import json

from tests.browser.chromium import awaited

NAME = "`redpeg ${new URL('.', location).pathname}`"
_OPEN = f"""
const done = (request) => new Promise((resolve, reject) => {{
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
}});
const open = (...version) => indexedDB.open({NAME}, ...version);
"""
_DUMP = """
const database = await done(open()), tables = {};
const transaction = database.transaction([...database.objectStoreNames]);
for (const name of database.objectStoreNames) {
    const table = transaction.objectStore(name);
    const indexes = Object.fromEntries([...table.indexNames].map(
        (index) => [index, table.index(index).keyPath]));
    tables[name] = {key: table.keyPath, indexes, rows: await done(table.getAll())};
}
database.close();
return JSON.stringify({version: database.version, tables});
"""
_RESTORE = """
const opening = open(given.version);
opening.onupgradeneeded = () => {
    for (const [name, {key, indexes, rows}] of Object.entries(given.tables)) {
        const table = opening.result.createObjectStore(name, {keyPath: key});
        for (const [index, path] of Object.entries(indexes)) table.createIndex(index, path);
        for (const row of rows) table.add(row);
    }
};
(await done(opening)).close();
"""


def run(page, script, given=None):
    """The script has `given`, `open(version)`, and `done(request)` to wait for either."""
    return awaited(page, f"async (given) => {{ {_OPEN} {script} }}", given)


def dump(page):
    return json.loads(run(page, _DUMP))


def restore(page, dumped, folder="./"):
    """Before the site has been opened."""
    visit_without_starting(page, folder)
    run(page, _RESTORE, dumped)


def visit_without_starting(page, folder="./"):
    """An empty page in the site's folder, or in another."""
    page.route("**/empty", lambda route: route.fulfill(content_type="text/html", body=""))
    page.goto(f"{folder}empty")


def events(page):
    """Those of the game on the screen."""
    rows, game_id = dump(page)["tables"]["events"]["rows"], page.url.rpartition("/")[2]
    return [json.loads(row["event"]) for row in rows if row["log"] == game_id]
