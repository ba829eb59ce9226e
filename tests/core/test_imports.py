import subprocess
import sys

SCRIPT = """
import sys, typing_extensions
before = set(sys.modules)
import redpeg.bots, redpeg.coach.shapes, redpeg.records, redpeg.solver
redpeg.records.read_shots("A1 miss", redpeg.records.read_rules("rows = 8"))
print(*{name.partition(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""
HELP = """
import sys
from redpeg.cli.main import app
for command in ["", *(each.callback.__name__ for each in app.registered_commands)]:
    app([*command.split(), "--help"], standalone_mode=False)
print(*sys.modules, file=sys.stderr)
"""


def test_importing_the_engine_and_reading_text_load_no_library():
    done = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("redpeg\n", "")


def test_help_imports_no_heavy_library():
    done = subprocess.run([sys.executable, "-c", HELP], capture_output=True, text=True, check=True)
    heavy = {"numpy", "numba", "fastapi", "sqlalchemy", "textual", "rich", "httpx"}
    assert "--forget-me" in done.stdout
    assert set(done.stderr.split()) & heavy == set()
