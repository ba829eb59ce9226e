"""Python for the browser, as the archives that site/packs.js downloads and opens."""

import gzip
import hashlib
import json
import shutil
import subprocess
import sys
from collections.abc import Mapping
from importlib.metadata import distribution, distributions, version
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.site.cache import cached
from tools.site.kernels import compiled_kernels
from tools.site.licences import licences

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
PYODIDE = ROOT / "node_modules/pyodide"
NUMPY = "2.6.0"
"""The first with a wheel for this Pyodide on PyPI."""
PURE_LIBRARIES = {
    "beautifulsoup4": "bs4",
    "soupsieve": "soupsieve",
    "typing-extensions": "typing_extensions",
}
"""Taken as installed, so constraints.txt pins them. Each has its module's name."""


def write_runtime(folder: Path, redpeg: Path = ROOT / "src/redpeg") -> None:
    folder.mkdir(exist_ok=True)
    engine, modules = _engine(), _modules(redpeg)
    packs = {
        "python": [engine / "pyodide", modules / "python"],
        "solver": [modules / "solver", _kernels() / "kernels"],
    }
    index = {pack: [_publish(file, folder) for file in files] for pack, files in packs.items()}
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
    pyodide = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    libraries = [*distributions(path=[str(numpy_folder())]), *map(distribution, PURE_LIBRARIES)]
    return licences(pyodide, _pyodide_info()["python"], libraries)


def _engine() -> Path:
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
    files = {name: PYODIDE / name for name in names}
    inputs = [Path(__file__), *files.values()]
    return cached("pyodide", inputs, lambda to: _write_archive(to / "pyodide", files))


def _kernels() -> Path:
    files = {"redpeg/solver/kernels.wasm": compiled_kernels()}
    inputs = [Path(__file__), *files.values()]
    return cached("kernels-archive", inputs, lambda to: _write_archive(to / "kernels", files))


def _modules(redpeg: Path) -> Path:
    script = HERE / "bytecode.py"
    compiler = [script, PYODIDE / "package.json"]

    def make(to: Path) -> None:
        packages = [redpeg, numpy_folder() / "numpy", *map(_installed, PURE_LIBRARIES.values())]
        each_file = cached("bytecode", compiler, lambda _: None)
        with TemporaryDirectory() as out:
            command = ["node", HERE / "pyodide.js", script, out, each_file, *packages]
            if subprocess.run(command).returncode:
                raise SystemExit("The site's Python could not be packed.")
            for pack in Path(out).iterdir():
                files = (path for path in sorted(pack.rglob("*")) if path.is_file())
                _write_archive(to / pack.name, {f.relative_to(pack).as_posix(): f for f in files})

    sources = sorted(redpeg.rglob("*.py"))
    names = [str(source.relative_to(redpeg)) for source in sources]
    versions = map(version, PURE_LIBRARIES)
    return cached("modules", [Path(__file__), *compiler, *versions, *names, *sources], make)


def _installed(module: str) -> Path:
    origin = Path(find_spec(module).origin)
    return origin.parent if origin.stem == "__init__" else origin


def _write_archive(archive: Path, files: Mapping[str, Path]) -> None:
    """A line of JSON with each file's name and size, then their bytes, and all of it gzipped."""
    contents = {name: path.read_bytes() for name, path in files.items()}
    index = json.dumps([[name, len(data)] for name, data in contents.items()])
    archive.write_bytes(
        gzip.compress(b"".join([f"{index}\n".encode(), *contents.values()]), mtime=0)
    )


def _publish(archive: Path, folder: Path) -> dict[str, object]:
    # Named by content, so that no cache can mix two versions. As .gz, some hosts would have the
    # browser inflate it and some would not.
    name = f"{archive.name}-{hashlib.sha256(archive.read_bytes()).hexdigest()[:12]}.bin"
    shutil.copyfile(archive, folder / name)
    return {"name": name, "size": archive.stat().st_size}
