"""Finds the modules that the site can import, and compiles them. This runs under Pyodide.

Every import statement is followed, even one in a function that only an error reaches. So a new
import is packed without being listed anywhere.
"""

import _imp
import dis
import fnmatch
import hashlib
import marshal
import re
import sys
from collections.abc import Iterable, Iterator
from functools import cache, partial
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path
from types import CodeType
from uuid import uuid4
from zipfile import ZipFile

# What no statement imports. These are found by name: by Pyodide, Python's C code or Redpeg.
_FIRST = """
    pyodide pyodide.code pyodide.ffi pyodide._package_loader pyodide.webloop _pyodide.*
    encodings.ascii encodings.latin_1 encodings.utf_* encodings.*unicode_escape _pylong
    redpeg.web.in_browser redpeg.bots.* redpeg.games.*
"""
_SECOND = "encodings.cp125? numpy._core._* _strptime _sysconfigdata_*"

# Of no use without NumPy, so they wait for it.
_WITH_NUMPY = """
    redpeg.bots.balance redpeg.bots.beliefs redpeg.bots.explanations redpeg.bots.priors
    redpeg.bots.trained.searching
    redpeg.solver.compiling redpeg.solver.estimating redpeg.solver.exact redpeg.solver.kernels
    redpeg.solver.known_answer redpeg.solver.placements redpeg.solver.planner redpeg.solver.planning
    redpeg.solver.position redpeg.solver.scanning redpeg.solver.signatures redpeg.solver.solving
    redpeg.solver.webassembly
"""

# What a statement imports, but never in a browser.
_NEVER = """
    _pyrepl argparse bdb code doctest ftplib getopt gettext http multiprocessing optparse pdb
    pydoc tarfile unittest urllib.request webbrowser xml email importlib.metadata
    _py_abc _pydatetime asyncio.windows_* concurrent.interpreters concurrent.futures.interpreter
    concurrent.futures.process py_compile rlcompleter tracemalloc
    encodings.mbcs encodings.oem plistlib pyodide.console pyodide.http
    bs4.builder._html5lib bs4.builder._lxml bs4.diagnose
    numpy.char numpy.core numpy.ctypeslib numpy.f2py numpy.fft numpy.matlib numpy.polynomial
    numpy.random numpy.testing numpy._core._*_tests numpy._core._simd
    redpeg.messages.catalogue redpeg.solver.cache_* redpeg.solver.heat_map
    redpeg.solver.kernels.lanes redpeg.solver.native redpeg.solver.warmup
"""

Import = tuple[str, int, tuple[str, ...]]
"""A module's name, its leading dots, and the names taken from it."""


class Modules:
    """The modules in some folders, and in the standard library."""

    def __init__(self, packages: Iterable[Path], cache_folder: Path) -> None:
        self._cache_folder = cache_folder
        library = ZipFile(next(path for path in sys.path if path.endswith(".zip")))
        self._read = {name: partial(library.read, name) for name in library.namelist()}
        self.libraries = {package.stem for package in packages} - {"redpeg"}
        for package in packages:
            for file in _files_in(package):
                self._read[str(file).removeprefix(f"{package.parent}/")] = file.read_bytes
        self._paths = {_name(path): path for path in self._read if path.endswith((".py", ".so"))}
        self._never = self.within(_NEVER)

    def matching(self, patterns: str) -> set[str]:
        return {
            name for pattern in patterns.split() for name in fnmatch.filter(self._paths, pattern)
        }

    def within(self, patterns: str) -> set[str]:
        """Those that match, and every part of a package that does."""
        return self.matching(" ".join(f"{name} {name}.*" for name in patterns.split()))

    def reached_from(self, roots: set[str], without: set[str]) -> set[str]:
        """The roots and all that they import, stopping short of some top-level packages."""
        found, waiting = set(), list(roots)
        while waiting:
            name = waiting.pop()
            if name in found or name in self._never or name.partition(".")[0] in without:
                continue
            if name in self._paths:
                found.add(name)
                waiting += [name.rpartition(".")[0], *self._imported_by(name)]
        return found

    def packed(self, name: str) -> tuple[str, bytes]:
        """The module's path, and what to put there."""
        path = self._paths[name]
        if path.endswith(".so"):
            return path, self._read[path]()
        return f"{path}c", MAGIC_NUMBER + bytes(12) + self._compiled(path)[0]

    def lacking(self, name: str) -> set[str]:
        """What a module imports that no pack will have."""
        known = {*self._paths, *sys.builtin_module_names, "js"}
        return {
            module
            for module in self._imported_by(name)
            if (top := module.partition(".")[0]) not in known
            or (module in self._never and top != "redpeg")
        }

    def _imported_by(self, name: str) -> Iterator[str]:
        """Modules, and names taken from them, since those may be modules too."""
        path = self._paths[name]
        package = path.rpartition("/")[0].replace("/", ".")
        for module, dots, names in self._compiled(path)[1] if path.endswith(".py") else ():
            module = resolve_name("." * dots + module, package)
            yield module
            yield from (f"{module}.{each}" for each in names)
        if name.startswith("redpeg."):
            # NumPy imports some of its parts when they are first named.
            yield from (
                f"numpy.{it}" for it in re.findall(r"\bnp\.(\w+)", self._read[path]().decode())
            )

    @cache  # noqa: B019 (there is one instance)
    def _compiled(self, path: str) -> tuple[bytes, list[Import]]:
        source = self._read[path]()
        kept = self._cache_folder / hashlib.sha256(path.encode() + source).hexdigest()
        if not kept.exists():
            code = compile(source, path, "exec", dont_inherit=True, optimize=2)
            draft = kept.with_name(uuid4().hex)
            draft.write_bytes(marshal.dumps((marshal.dumps(code), list(_imports(code)))))
            draft.replace(kept)
        return marshal.loads(kept.read_bytes())


def _files_in(package: Path) -> Iterator[Path]:
    yield package  # which may be a module
    for folder, folders, files in package.walk():
        folders[:] = set(folders) - {"__pycache__", "static", "tests"}
        yield from (folder / file for file in files)


def _name(path: str) -> str:
    stem = path.removesuffix(".py").removesuffix(EXTENSION_SUFFIXES[0])
    return stem.removesuffix("/__init__").replace("/", ".")


def _imports(code: CodeType) -> Iterator[Import]:
    if dis.opmap["IMPORT_NAME"] in code.co_code[::2]:
        for name, dots, names in dis._find_imports(code):
            yield name, dots, names or ()
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _imports(constant)


def main(out: str, cache_folder: str, *packages: str) -> None:
    """Writes the folders `python` and `solver` in `out`. Only the second has any library."""
    modules = Modules([Path(package) for package in packages], Path(cache_folder))
    roots = modules.matching(_FIRST)
    first = modules.reached_from(roots, without=modules.libraries) - modules.within(_WITH_NUMPY)
    second = modules.reached_from(roots | modules.matching(_SECOND), without=set()) - first
    if faults := [
        f"{name} imports {module}, which the site does not have."
        for name in sorted(first | second)
        if name.startswith("redpeg.")
        for module in sorted(modules.lacking(name))
    ]:
        raise ImportError("\n".join(faults))
    for pack, names in {"python": first, "solver": second}.items():
        for path, data in (modules.packed(name) for name in names if not _imp.is_frozen(name)):
            file = Path(out, pack, path)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)
