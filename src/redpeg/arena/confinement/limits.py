"""What a confined bot may use, and what it is told when it is refused."""

import re

MEMORY = 2 * 2**30
PROCESSES = 64
THREADS = 512
DISK = 2**30
BUSY_THREADS = 8
"""With more at work at once, it gives way to every other bot."""

TOO_MUCH = {
    "memory": f"more than {MEMORY >> 30} GB of memory",
    "processes": f"more than {PROCESSES} processes or {THREADS} threads",
    "disk": f"more than {DISK >> 30} GB of files",
}
_OWN_FILES = "Keep all that it needs in a folder of its own."
_EXPLANATIONS = {
    r"Permission denied|PermissionError|not permitted|EACCES|EPERM|AccessDenied|gaierror|EAI_AGAIN"
    r"|UnknownHost|name resolution|resolve host": "It was refused something. A confined bot cannot "
    f"reach other files, other processes or the network. {_OWN_FILES}",
    r"MemoryError|out of memory|Cannot allocate|allocation (of .* )?failed": "A confined bot is "
    f"refused {TOO_MUCH['memory']}.",
    r"File too large|EFBIG": f"A confined bot is refused {TOO_MUCH['disk']}.",
    r"No such file|NoSuchFile|FileNotFound|ENOENT|No module named|Cannot find module|nonexistent": (
        f"It was confined to a copy of its own files, and is refused any others. {_OWN_FILES}"
    ),
}


def explain_refusal(said: str) -> str:
    """The system tells only the bot of a refusal, so it is known by the error that follows."""
    return next((why for sign, why in _EXPLANATIONS.items() if re.search(sign, said)), "")
