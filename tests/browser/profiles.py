"""A Chromium with its profile on disk, which can be killed and opened again."""

from contextlib import suppress

import psutil

from tests.browser.chromium import SIZES, THRIFTY, launch_options, unhurried
from tests.browser.conftest import PATIENCE_MS


class Profile:
    def __init__(self, chromium, folder, address):
        self._chromium, self._folder, self._address = chromium, folder, address

    def open(self, **options):
        """Gives its context."""
        usual = launch_options(*THRIFTY) | SIZES["desktop"] | {"reduced_motion": "reduce"}
        context = self._chromium.launch_persistent_context(
            self._folder, base_url=self._address, **usual | options
        )
        context.set_default_timeout(PATIENCE_MS)
        return unhurried(context)

    def kill(self):
        """SIGKILL, for every process of this browser and no other."""
        flag, ours = f"--user-data-dir={self._folder}", []
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                if not ours and flag in process.cmdline():
                    ours = [process, *process.children(recursive=True)]
        assert ours
        for process in ours:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        psutil.wait_procs(ours[:1], timeout=2)
