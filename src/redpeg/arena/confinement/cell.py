"""The place that one bot is confined to, and how a program is started in it."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from redpeg.arena.confinement import limits, runtime, seatbelt


@dataclass(frozen=True)
class Cell:
    folder: str
    """All that it may change: the copy of its files, and its home."""
    also_readable: tuple[str, ...] = ()

    @property
    def home(self) -> Path:
        """Its temporary folder too."""
        return Path(self.folder, "home")

    def environment(self) -> dict[str, str]:
        home = str(self.home)
        # Java sizes its heap by the whole machine, and takes no notice of TMPDIR or HOME.
        java = f"-Xms32m -Xmx{limits.MEMORY // 2} -XX:+UseSerialGC -XX:-UsePerfData"
        return runtime.variables() | {
            "HOME": home,
            "TMPDIR": home,
            "NUMBA_CACHE_DIR": home,
            "LANG": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8",
            "JAVA_TOOL_OPTIONS": f'{java} "-Djava.io.tmpdir={home}" "-Duser.home={home}"',
            "CARGO_BUILD_JOBS": "2",  # one for each core could pass the limits
        }

    def enclose(self, words: Sequence[str]) -> tuple[Sequence[str], Callable[[], None] | None]:
        """Popen's `args` and `preexec_fn`. If they cannot confine the program, it never runs."""
        readable = [*runtime.readable(), *self.also_readable]
        listable = str(runtime.PACKAGE.parent)  # for Python to find Redpeg
        if sys.platform == "linux":
            from redpeg.arena.confinement import linux

            return words, linux.confiner(self.folder, readable, listable)
        return seatbelt.command(words, self.folder, readable, listable), None


def what_is_missing() -> str:
    """Empty if this system has a way to confine a program."""
    if sys.platform == "linux":
        from redpeg.arena.confinement import linux

        return "" if linux.landlock_version() else "this Linux has no Landlock, or has it off"
    return "" if Path(seatbelt.PROGRAM).exists() else "this system has no Landlock or Seatbelt"
