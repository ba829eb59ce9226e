"""The packs hold what the site imports and little else, and a bad download can be tried again."""

import json
import lzma
import shutil
import time
from http.server import SimpleHTTPRequestHandler
from itertools import accumulate
from threading import Event

import pytest

from redpeg.service.operations import all_operations, friends
from redpeg.web import STATIC
from tests.browser.chromium import awaited
from tests.site.hosting import hosted
from tools.site.runtime import write_runtime

DOWNLOAD = """async () => {
  const { download } = await import("./site/packs.js");
  window.progress = [];
  return download("solver", (it) => progress.push(it)).then(
    ([files]) => [...files.keys()], (error) => `${error.name}: ${error.message}`);
}"""
# Imports each module that it is sent, and gives the names of those that it could not find.
IMPORTER = """
import { startPython } from "./site/python.js";
const started = startPython(() => {});
onmessage = async ({ data: { pack, names } }) => {
  const { pyodide, load } = await started;
  if (pack === "solver") await load(pack);
  const failures = {};
  for (const name of names) {
    try {
      pyodide.pyimport("importlib").import_module(name);
    } catch (error) {
      failures[name] = error.message.trim().split("\\n").at(-1);
    }
  }
  postMessage(failures);
};"""
IMPORT = """(data) => new Promise((resolve, reject) => {
  window.worker ??= new Worker("importer.js", { type: "module" });
  worker.onerror = ({ message }) => reject(new Error(message ?? "The worker did not load."));
  worker.onmessage = ({ data }) => resolve(data);
  worker.postMessage(data);
})"""
ASK = """(request) => new Promise((resolve, reject) => {
  window.worker ??= new Worker("site/worker.js", { type: "module" });
  worker.onerror = ({ message }) => reject(new Error(message ?? "The worker did not load."));
  worker.onmessage = ({ data }) =>
    data.id === request.id && !("share" in data) && resolve(data.json ?? data.failure);
  worker.postMessage({ ...request, bytes: new Uint8Array(request.bytes) });
})"""


def archives(runtime, pack):
    return [runtime / it["name"] for it in json.loads((runtime / "packs.json").read_bytes())[pack]]


def files_in(archive):
    with lzma.open(archive) as contents:
        return [name for name, _ in json.loads(contents.readline())]


def modules_in(runtime, pack):
    names = (name for archive in archives(runtime, pack) for name in files_in(archive))
    paths = (name.partition(".")[0] for name in names if name.endswith((".pyc", ".so")))
    return {path.removesuffix("/__init__").replace("/", ".") for path in paths}


@pytest.fixture
def runtime(site_folder):
    return site_folder / "runtime"


@pytest.fixture
def loader(tmp_path, runtime):
    """A folder with the runtime, the page's modules and a blank page."""
    folder = tmp_path / "loader"
    shutil.copytree(STATIC, folder)
    (folder / "runtime").symlink_to(runtime)
    (folder / "index.html").write_text("<!doctype html>")
    (folder / "importer.js").write_text(IMPORTER)
    return folder


@pytest.fixture
def sources(tmp_path):
    """A copy of Redpeg's modules, to add to."""
    unwanted = shutil.ignore_patterns("static", "__pycache__")
    return shutil.copytree(STATIC.parents[1], tmp_path / "redpeg", ignore=unwanted)


def test_only_the_second_pack_has_libraries_and_neither_has_what_a_browser_cannot_use(runtime):
    first, second = modules_in(runtime, "python"), modules_in(runtime, "solver")
    assert {"redpeg.bots.captain", "redpeg.games.table", "asyncio"} <= first
    assert {"numpy", "bs4", "encodings.cp1252", "encodings.cp1251"} <= second - first
    assert "redpeg.bots.trained.searching" in second - first
    unwanted = {"redpeg.server", "redpeg.terminal", "redpeg.arena", "fluent", "numpy.random"}
    assert not unwanted & (first | second)


def test_the_packs_leave_room_for_the_page_within_4500_and_6500_kb(runtime):
    first, second = (
        sum(archive.stat().st_size for archive in archives(runtime, pack))
        for pack in ("python", "solver")
    )
    assert first < 4_000_000
    assert first + second < 5_700_000


def test_every_packed_module_can_be_imported(open_page, loader, runtime):
    page = open_page()
    with hosted(loader) as address:
        page.goto(address)
        first, second = (sorted(modules_in(runtime, pack)) for pack in ("python", "solver"))
        waiting = awaited(page, IMPORT, {"pack": "python", "names": first})
        assert not any(name.startswith(("redpeg.games", "redpeg.service")) for name in waiting)
        failures = awaited(page, IMPORT, {"pack": "solver", "names": [*waiting, *second]})
    assert failures == {}


@pytest.mark.wide
def test_a_new_kind_of_game_is_packed_with_what_its_error_path_imports(sources, tmp_path, runtime):
    (sources / "games/novel").mkdir()
    (sources / "games/novel/__init__.py").write_text("def fail():\n    import graphlib\n")
    write_runtime(tmp_path / "runtime", sources)
    added = modules_in(tmp_path / "runtime", "python") - modules_in(runtime, "python")
    assert added == {"redpeg.games.novel", "graphlib"}


@pytest.mark.wide
def test_an_import_that_the_site_lacks_stops_the_build(sources, tmp_path, capfd):
    lacking = {
        "httpx": "import httpx",
        "importlib.metadata": "from importlib import metadata",
        "numpy.random": "import numpy as np; np.random.seed()",
    }
    body = "".join(f"    {line}\n" for line in lacking.values())
    (sources / "bots/novel.py").write_text(f"def later():\n{body}")
    with pytest.raises(SystemExit):
        write_runtime(tmp_path / "runtime", sources)
    said = capfd.readouterr().err
    assert all(f"redpeg.bots.novel imports {module}," in said for module in lacking)


def test_the_licences_cover_all_that_is_redistributed(runtime):
    text = (runtime / "licences.txt").read_text(encoding="utf-8")
    holders = """Mozilla Public License, Python Software Foundation, NumPy Developers, Isaac Muse,
        Leonard Richardson, Eric Wendelin, Lucent Technologies, Daan Leijen, Pierre Curto,
        Unicode, Anaconda, Steve Sanderson, Igalia"""
    assert [it for it in map(str.strip, holders.split(",")) if it not in text] == []
    assert "Copyright (c) <year>" not in text


def host_that(answer):
    """A host whose answer for NumPy's archive is `answer(handler, its bytes)`, if that is true."""

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            if "/solver-" in self.path:
                with open(self.translate_path(self.path), "rb") as file:  # noqa: PTH123
                    if answer(self, file.read()):
                        return
            super().do_GET()

        def send(self, data, length=None, status=200):
            self.send_response(status)
            self.send_header("Content-Length", length or len(data))
            self.send_header("Cache-Control", "max-age=3600")
            self.end_headers()
            self.wfile.write(data)
            return True

        def log_message(self, *_):
            pass

    return Handler


FAULTS = {
    "dropped": lambda host, data: host.send(data[:99_999], len(data)),
    "short": lambda host, data: host.send(data[:-4]),
    "altered": lambda host, data: host.send(data[:99_999] + bytes(9) + data[100_008:]),
    "a sign-in page": lambda host, _: host.send(b"<!doctype html>"),
    "missing": lambda host, _: host.send(b"Not here", status=404),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_bad_download_fails_by_name_and_then_works(open_page, loader, runtime, fault):
    page, mended, files = open_page(), Event(), archives(runtime, "solver")
    handler = host_that(lambda host, data: not mended.is_set() and FAULTS[fault](host, data))
    with hosted(loader, handler) as address:
        page.goto(address)
        assert awaited(page, DOWNLOAD).startswith(f"DownloadError: {files[0].name} did not arrive")
        mended.set()
        assert awaited(page, DOWNLOAD) == files_in(files[0])
    last = page.evaluate("progress.at(-1)")
    # The kernels may have been kept from the first try.
    assert last["loaded"] == last["total"] in accumulate(file.stat().st_size for file in files)


def test_a_pack_is_unpacked_once_unless_what_was_kept_is_damaged(open_page, loader, runtime):
    page, files = open_page(), archives(runtime, "solver")
    cache = "(await caches.open((await caches.keys())[0]))"
    with hosted(loader) as address:
        page.goto(address)
        awaited(page, DOWNLOAD)
        while awaited(page, f"async () => (await {cache}.keys()).length") < len(files):
            page.wait_for_timeout(50)
        assert awaited(page, DOWNLOAD) == files_in(files[0])
        assert page.evaluate("progress") == []

        cut_short = """new Response('[["numpy", 9]]\\nshort')"""
        for name in (files[1].name, "of-another-version.bin"):
            awaited(page, f"async () => {cache}.put('runtime/{name}', {cut_short})")
        awaited(page, DOWNLOAD)
        assert page.evaluate("progress.at(-1).total") == files[1].stat().st_size
        while awaited(page, f"async () => (await {cache}.keys()).length") > len(files):
            page.wait_for_timeout(50)


def test_a_stalled_download_shows_what_arrived_and_gives_up(open_page, loader, runtime):
    others = sum(file.stat().st_size for file in archives(runtime, "solver")[1:])
    page, over, sizes = open_page(), Event(), iter([1000, 2000])
    handler = host_that(
        lambda host, data: host.send(data[: next(sizes)], len(data)) | over.wait(60)
    )
    with hosted(loader, handler) as address:
        page.clock.install()
        page.goto(address)
        page.evaluate(f"window.progress = []; window.outcome = ({DOWNLOAD})(); null")
        for arrived in (1000, 2000):
            page.wait_for_function(f"progress.at(-1)?.loaded === {others + arrived}")
            page.clock.fast_forward(31_000)
        assert awaited(page, "() => outcome").startswith("DownloadError")
        over.set()


def test_every_operation_runs_and_only_hints_and_reviews_need_the_second_pack(open_page, loader):
    page, second_pack, asked = open_page(), Event(), []
    names, today = {"player": "", "day": "2026-12-25"}, {"today": "2026-12-25"}

    def answer(route, seat=None, /, raw=None, **body):
        asked.append(route)
        method, path = route.format(id=seat and seat["id"], round=1, **names).split()
        headers = {"authorization": f"Bearer {seat and seat['token']}"}
        headers |= {"player": names["player"]} if names["player"] else {}
        query = body if method == "GET" else {}
        request = json.dumps({"method": method, "path": path, "query": query, "headers": headers})
        sent = {
            "id": len(asked),
            "request": request,
            "bytes": [*(raw or json.dumps(body).encode())],
        }
        return json.loads(awaited(page, ASK, sent))

    def ask(*request, **body):
        response, deadline = answer(*request, **body), time.monotonic() + 120
        while second_pack.is_set() and response.get("error", {}).get("code") == "warming_up":
            assert time.monotonic() < deadline
            response = answer(*request, **body)  # each refusal comes after a wait
        assert "error" not in response
        return response["result"]

    handler = host_that(
        lambda host, data: not second_pack.is_set() and FAULTS["missing"](host, data)
    )
    with hosted(loader, handler) as address:
        page.goto(address)
        ask("GET /api/options")
        ask("GET /api/device")
        names["player"] = ask("POST /api/players", name="Zoë")["chosen"]
        ask("PUT /api/players/{player}", offered=True)
        ask("POST /api/rules", rules={"rows": 8})
        assert answer("POST /api/rules", rules={"rows": "é"})["error"]["code"] == "bad_rules"
        fleet = ask("POST /api/fleets")["fleet"]
        table, calls = (
            ask("POST /api/tables", opponent="captain", first="opponent"),
            ask("POST /api/calls"),
        )
        miss = {
            "move": "answer",
            "square": ask("GET /api/tables/{id}", table)["calling"],
            "result": "miss",
        }
        assert ask("POST /api/tables/{id}/moves", table, version=0, **miss)["received"]
        ask("POST /api/calls/{id}/moves", calls, version=0, move="fleet", fleet=fleet)
        assert ask("GET /api/calls/{id}", calls)["fleet"]
        for opponent in ("shared", "cadet", "sailor", "captain"):
            seat = ask("POST /api/games", opponent=opponent, first="me", name="Zoë")
            ask("PUT /api/games/{id}/fleet", seat, fleet=fleet)
            if opponent != "shared":
                ask("POST /api/games/{id}/shots", seat, square="E-5")
                assert any(ask("GET /api/games/{id}", seat)["received"] for _ in range(100))
        assert ask("POST /api/summaries", games=[seat])["games"]
        assert ask("GET /api/device/games")
        assert ask("GET /api/device/games/{id}", seat)
        ask("PUT /api/device/games/{id}", seat, kind="match", tokens=[seat["token"]])
        saved = ask("POST /api/device/save")["text"]
        assert ask("POST /api/device/load", raw=saved.encode())["unchanged"] == 6
        ask("POST /api/device/adopt", stored={}, rounds=[], collected=[], seats=[])
        ask("POST /api/device/folder", tables={"logs": [], "events": []})
        assert ask("POST /api/lessons", lesson="follow")["task"]
        ask("POST /api/players/{player}/daily/{day}/shots", seen=0, square="E-5", **today)
        assert ask("GET /api/players/{player}/daily/{day}", **today)["fired"]
        assert ask("POST /api/players/{player}/nemesis")["sentences"]
        ask("DELETE /api/players/{player}/nemesis")
        assert ask("POST /api/practice/position")["enemy_ships"]
        ask("POST /api/habits", games=[{"fleet": fleet, "shots": [{"square": "E-5"}]}] * 3)
        assert "error" in answer("POST /api/games/{id}/hint", seat)

        second_pack.set()
        assert ask("POST /api/games/{id}/hint", seat)["exact"]
        ask("POST /api/games/{id}/resign", seat)
        names["address"] = ask("GET /api/players/{player}/history", **today)["rounds"][0]["address"]
        assert ask("GET /api/device/rounds/{address}")["shots"] == 1
        assert ask("GET /api/games/{id}/rounds/{round}", seat)
        assert ask("POST /api/players/{player}/daily/{day}/par", **today)["par"]
        assert ask("POST /api/device/rounds/{address}/review")["players"]
        assert ask("POST /api/practice/choice", square="E-5")["accepted"]
        ask("POST /api/calls/{id}/moves", calls, version=1, **miss)
        for path, solo, version in (("/api/tables/{id}", table, 1), ("/api/calls/{id}", calls, 2)):
            assert ask(f"POST {path}/hint", solo)["square"]
            ask(f"POST {path}/moves", solo, version=version, move="resign")
            assert ask(f"POST {path}/review", solo)["players"]
            ask(f"GET {path}/record", solo)
            assert ask(f"DELETE {path}", solo)["erased"]
        record = ask("GET /api/games/{id}/record", seat)
        for encoding in ("utf-8", "utf-16", "cp1252"):
            assert "Zoë" in ask("POST /api/reviews", raw=record.encode(encoding))["record"]
        assert ask("POST /api/games/{id}/rematch", seat)["round"] == 2
        assert ask("DELETE /api/games/{id}", seat)["erased"]
        ask("DELETE /api/device/games/{id}", seat)
        ask("DELETE /api/players/{player}")
    assert set(asked) == {it.route for it in all_operations() if it not in friends.operation}


def test_starting_tells_of_each_import_and_spares_safari_a_module_that_crashed_ios(
    open_page, loader
):
    page = open_page(user_agent="Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Safari/605.1.15")
    start = """async () => {
      delete WebAssembly.Suspending;
      const made = [];
      for (const kind of ["Module", "Instance"]) {
        WebAssembly[kind] = new Proxy(WebAssembly[kind], {
          construct(Kind, args) {
            const it = new Kind(...args);
            const names = Object.keys(it.exports ?? {});
            if (!it.exports) names.push(...Kind.exports(it).map(({ name }) => name));
            if (names.includes("trampoline_call")) made.push(kind);
            return it;
          },
        });
      }
      let steps = 0;
      const { startPython } = await import("./site/python.js");
      const { pyodide } = await startPython(() => {}, () => steps++);
      const before = steps;
      pyodide.runPython("import csv");
      return [made, pyodide.runPython("len('peg')"), before > 100, steps > before];
    }"""
    with hosted(loader) as address:
        page.goto(address)
        assert awaited(page, start) == [["Module"], 3, True, True]
