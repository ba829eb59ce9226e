"""What a class's bots share, the disk and the cores, and that no bot can take another's part."""

import os
import subprocess
import sys
from contextlib import ExitStack

import pytest

from redpeg import View
from redpeg.arena.confinement import limits
from redpeg.arena.outside import open_player
from redpeg.arena.players import BotOptions
from tests.arena.test_confinement import confined, shot_of
from tests.arena.writing import python_bot
from tests.support import CLASSIC

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these read Linux's /proc")

SPIN = "import time\nend = time.time() + 20\nwhile time.time() < end: pass"


@pytest.mark.parametrize("file", ["open(f'log{n}', 'wb')", "tempfile.TemporaryFile()"])
def test_a_bot_that_keeps_writing_files_is_stopped(tmp_path, monkeypatch, file):
    monkeypatch.setattr(limits, "DISK", 2**22)
    shoot = f"""
        for n in range(100):
            kept.append({file})
            os.posix_fallocate(kept[-1].fileno(), 0, 2**20)
            time.sleep(0.1)
        return "A-1"
    """
    with confined(python_bot(tmp_path, shoot, top="import tempfile\nkept = []")) as (bot,):
        forfeit = shot_of(bot)
    assert (forfeit.fault, forfeit.cause) == ("limit", "disk")


def test_waiting_for_a_core_does_not_count_against_the_limit(tmp_path):
    core = {min(os.sched_getaffinity(0))}
    shoot = f"""
        os.sched_setaffinity(0, {core})
        end = time.process_time() + 0.2
        while time.process_time() < end: pass
        return "A-1"
    """
    with ExitStack() as stack:
        (entrant,) = stack.enter_context(confined(python_bot(tmp_path, shoot)))
        bot = stack.enter_context(open_player(entrant, BotOptions(timeout=1, start_timeout=60)))
        bot.start(CLASSIC, 1)
        bot.place()
        for _ in range(8):
            # In a session of its own, as a bot is, since Linux may share a core out by session.
            rival = subprocess.Popen([sys.executable, "-Sc", SPIN], start_new_session=True)
            stack.enter_context(rival)
            stack.callback(rival.kill)
            os.sched_setaffinity(rival.pid, core)
        assert str(bot.shoot(View(CLASSIC))) == "A-1"
    assert bot.slowest > 1


def test_a_bot_with_many_threads_at_work_gives_way(tmp_path):
    shoot = f"""
        for _ in range({limits.BUSY_THREADS + 1}):
            subprocess.Popen([sys.executable, "-Sc", {SPIN!r}])
        while os.getpriority(os.PRIO_PROCESS, 0) < 19:
            time.sleep(0.05)
        return "A-1"
    """
    with confined(python_bot(tmp_path, shoot)) as (bot,):
        assert shot_of(bot) == "A-1"
