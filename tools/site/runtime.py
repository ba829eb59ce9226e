"""Python for the browser, as the archives that site/packs.js downloads and opens."""

import hashlib
import json
import lzma
import shutil
import subprocess
import sys
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import distribution, distributions, version
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.site.cache import cached
from tools.site.esbuild import esbuild
from tools.site.kernels import compiled_kernels
from tools.site.licences import licences

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
PYODIDE = ROOT / "node_modules/pyodide"
DECODER = ROOT / "node_modules/xz-decompress"
NUMPY = "2.6.0"
"""The first with a wheel for this Pyodide on PyPI."""
PURE_LIBRARIES = {
    "beautifulsoup4": "bs4",
    "soupsieve": "soupsieve",
    "typing-extensions": "typing_extensions",
}
"""Taken as installed, so constraints.txt pins them. Each has its module's name."""
# Neither WebAssembly nor bytecode is aligned, hence `pb`.
_XZ = [{"id": lzma.FILTER_LZMA2, "preset": 6, "pb": 0}]


def write_runtime(folder: Path, redpeg: Path = ROOT / "src/redpeg") -> None:
    folder.mkdir(exist_ok=True)
    engine, modules = _engine(), _modules(redpeg)
    packs = {
        "python": [engine / "pyodide", modules / "python"],
        "solver": [modules / "solver", _kernels() / "kernels"],
    }
    index = {pack: [_publish(file, folder) for file in files] for pack, files in packs.items()}
    index["decoder"] = _publish(_decoder() / "xz.js", folder)
    (folder / "packs.json").write_text(json.dumps(index), encoding="utf-8")
    (folder / "licences.txt").write_text(_licences(), encoding="utf-8-sig")  # hosts name no charset


def numpy_folder() -> Path:
    """Where NumPy's wheel for Pyodide is unpacked."""
    info = _pyodide_info()
    wanted = [
        f"numpy=={NUMPY}",
        f"--platform=pyemscripten_{info['abi_version']}_{info['arch']}",
        f"--python-version={info['python']}",
    ]
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    install += [
        "--no-deps",
        "--no-compile",
        "--ignore-requires-python",
        "--only-binary=:all:",
        *wanted,
    ]
    return cached("numpy", wanted, lambda to: subprocess.run([*install, "-t", to], check=True))


def _pyodide_info() -> dict[str, str]:
    return json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]


def _licences() -> str:
    libraries = [*distributions(path=[str(numpy_folder())]), *map(distribution, PURE_LIBRARIES)]
    versions = {
        name: json.loads((package / "package.json").read_bytes())["version"]
        for name, package in {"pyodide": PYODIDE, "decoder": DECODER}.items()
    }
    return licences(versions | {"python": _pyodide_info()["python"]}, libraries)


def _engine() -> Path:
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
    files = {name: (PYODIDE / name).read_bytes() for name in names}
    # The site loads none of the packages that this lists.
    files["pyodide-lock.json"] = json.dumps({"info": _pyodide_info(), "packages": {}}).encode()
    inputs = [Path(__file__), *(PYODIDE / name for name in files)]
    return cached("pyodide", inputs, lambda to: _write_archive(to / "pyodide", files))


def _decoder() -> Path:
    """No browser reads xz by itself."""

    def make(to: Path) -> None:
        esbuild(DECODER, "--bundle", "--format=esm", f"--outfile={to / 'xz.js'}")

    return cached("decoder", [Path(__file__), DECODER / "package.json"], make)


def _kernels() -> Path:
    wasm = compiled_kernels()
    files, inputs = {"redpeg/solver/kernels.wasm": wasm.read_bytes()}, [Path(__file__), wasm]
    return cached("kernels-archive", inputs, lambda to: _write_archive(to / "kernels", files))


def _modules(redpeg: Path) -> Path:
    script = HERE / "bytecode.py"
    compiler = [script, HERE / "pyodide.js", PYODIDE / "package.json"]

    def make(to: Path) -> None:
        packages = [redpeg, numpy_folder() / "numpy", *map(_installed, PURE_LIBRARIES.values())]
        each_file = cached("bytecode", compiler, lambda _: None)
        with TemporaryDirectory() as out:
            command = ["node", HERE / "pyodide.js", script, out, each_file, *packages]
            if subprocess.run(command).returncode:
                raise SystemExit("The site's Python could not be packed.")
            with ThreadPoolExecutor() as threads:
                packs = Path(out).iterdir()
                list(threads.map(lambda it: _write_archive(to / it.name, _contents(it)), packs))

    sources = sorted(redpeg.rglob("*.py"))
    names = [str(source.relative_to(redpeg)) for source in sources]
    versions = map(version, PURE_LIBRARIES)
    return cached("modules", [Path(__file__), *compiler, *versions, *names, *sources], make)


def _contents(folder: Path) -> dict[str, bytes]:
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def _installed(module: str) -> Path:
    origin = Path(find_spec(module).origin)
    return origin.parent if origin.stem == "__init__" else origin


def _write_archive(archive: Path, files: Mapping[str, bytes]) -> None:
    """A line of JSON with each file's name and size, then their bytes, and all of it under xz."""
    index = json.dumps([[name, len(data)] for name, data in files.items()])
    whole = b"".join([f"{index}\n".encode(), *files.values()])
    archive.write_bytes(lzma.compress(whole, check=lzma.CHECK_CRC32, filters=_XZ))


def _publish(file: Path, folder: Path) -> dict[str, object]:
    # Named by content, so that no cache can mix two versions. Every host leaves a .bin as it is.
    name = (
        f"{file.stem}-{hashlib.sha256(file.read_bytes()).hexdigest()[:12]}{file.suffix or '.bin'}"
    )
    shutil.copyfile(file, folder / name)
    return {"name": name, "size": file.stat().st_size}
