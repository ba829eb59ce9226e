"""The training example."""

import os
import re
import subprocess
import sys

from tests.support import ROOT


def test_a_little_training_beats_random_in_the_arena(tmp_path):
    done = subprocess.run(
        [sys.executable, ROOT / "examples" / "learner.py", "250"],
        cwd=tmp_path,
        env=os.environ | {"OMP_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
        check=True,
    )
    rates = dict(re.findall(r"^\d +(\w+) +([\d.]+)%", done.stdout, re.MULTILINE))
    assert float(rates["Learner"]) > 40
    assert float(rates["random"]) < 10
    assert "forfeited" not in done.stdout
