"""Confinement on macOS."""

from collections.abc import Sequence

PROGRAM = "/usr/bin/sandbox-exec"
_RULES = """
(version 1)
(deny default)
(allow process-exec process-fork file-read-metadata)
(deny process-info*)
(allow signal process-info* (target same-sandbox))
(allow sysctl-read (sysctl-name-prefix "hw.") (sysctl-name-prefix "machdep.cpu.")
  (sysctl-name-prefix "kern.os") (sysctl-name "kern.version" "kern.hostname" "kern.argmax"
  "kern.usrstack64" "kern.maxfilesperproc"))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/") (literal (param "LISTABLE")))
(allow file-read* file-write-data (literal "/dev/null") (subpath "/dev/fd"))
(allow file-read* file-write* file-map-executable (subpath (param "OWN")))
"""


def command(words: Sequence[str], own: str, readable: Sequence[str], listable: str) -> list[str]:
    """Paths go in as parameters, so that no name can be read as a rule."""
    paths = {f"READ{number}": path for number, path in enumerate(readable)}
    reads = [f'(allow file-read* file-map-executable (subpath (param "{key}")))' for key in paths]
    given = [
        f"-D{key}={path}" for key, path in (paths | {"OWN": own, "LISTABLE": listable}).items()
    ]
    return [PROGRAM, "-p", _RULES + "\n".join(reads), *given, "--", *words]
