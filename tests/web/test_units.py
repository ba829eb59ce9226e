"""Runs the page's unit tests, the `*.test.js` beside this file. `npm test` runs them alone."""

import os
import subprocess

from redpeg.messages.export import exported
from tests.support import ROOT


def test_the_pages_unit_tests_pass(tmp_path):
    (tmp_path / "en.json").write_text(exported(), encoding="utf-8")
    env = os.environ | {"TEST_CATALOGUE": str(tmp_path / "en.json")}
    done = subprocess.run(["npm", "test"], cwd=ROOT, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
