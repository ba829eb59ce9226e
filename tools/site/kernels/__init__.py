"""The solver's kernels as one WebAssembly module. docs/reference/solver.md gives the method."""

import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import redpeg.solver
from redpeg.solver.cache_folder import SHARED_SOURCES
from tools.site.cache import cached

ROOT = Path(__file__).parents[3]
BINARYEN = ROOT / "node_modules/binaryen"
_SOLVER = Path(redpeg.solver.__file__).parent
# Numba then uses nothing that is particular to this processor, and vectors of 128 bits.
_PLAIN_PROCESSOR = {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""}


def compiled_kernels() -> Path:
    here = Path(__file__)
    inputs = [
        *sorted(_SOLVER.glob("*/*.py")),
        *SHARED_SOURCES,
        _SOLVER / "signatures.py",
        *sorted(path for path in here.parent.iterdir() if path.is_file() and path != here),
        BINARYEN / "package.json",
        *map(version, ("numba", "llvmlite", "ziglang")),
        str(_PLAIN_PROCESSOR),
    ]
    return cached("kernels", inputs, _compile) / "kernels.wasm"


def _compile(folder: Path) -> None:
    print("Compiling the solver to WebAssembly. This is slow only the first time.", flush=True)
    command = [sys.executable, "-m", __name__, folder / "kernels.wasm"]
    subprocess.run(command, check=True, cwd=ROOT, env=os.environ | _PLAIN_PROCESSOR)
