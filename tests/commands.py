"""`redpeg`, run in the tests' own process. That spares loading Python and the solver each time."""

import os
import sys
from contextlib import chdir, contextmanager
from io import BytesIO, TextIOWrapper
from subprocess import CompletedProcess
from tempfile import TemporaryFile
from unittest.mock import patch

from redpeg.cli.main import main


def run_here(*args, stdin=b"", cwd="."):
    """As `run_cli`, for what needs no real terminal, signals or fresh imports."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    given, out = (TextIOWrapper(BytesIO(each), "utf-8") for each in (data, b""))
    argv, code = ["redpeg", *map(str, args)], 0
    with _shared_stderr() as err, chdir(cwd):
        with patch.multiple(sys, argv=argv, stdin=given, stdout=out, stderr=err):
            try:
                main()
            except SystemExit as stop:
                code = stop.code or 0
        if isinstance(code, str):  # as Python does on its way out
            print(code, file=err)
            code = 1
        out.seek(0)
        err.seek(0)
        return CompletedProcess(argv, code, out.read(), err.read())


@contextmanager
def _shared_stderr():
    """A file that also gets what the command's workers write."""
    with TemporaryFile("a+", buffering=1, encoding="utf-8") as file:
        before = os.dup(2)
        os.dup2(file.fileno(), 2)
        try:
            yield file
        finally:
            os.dup2(before, 2)
            os.close(before)
