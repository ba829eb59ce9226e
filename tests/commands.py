"""`redpeg`, run in the tests' own process. That spares loading Python and the solver each time."""

import sys
from contextlib import chdir
from io import BytesIO, TextIOWrapper
from subprocess import CompletedProcess
from unittest.mock import patch

from redpeg.cli.main import main


def run_here(*args, stdin=b"", cwd="."):
    """As `run_cli`, for what needs no real streams, signals or fresh imports."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    given, out, err = (TextIOWrapper(BytesIO(each), "utf-8") for each in (data, b"", b""))
    argv, code = ["redpeg", *map(str, args)], 0
    with chdir(cwd), patch.multiple(sys, argv=argv, stdin=given, stdout=out, stderr=err):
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
