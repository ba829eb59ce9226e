"""The process that a Python bot runs in: `python -m redpeg.arena.python_runner FILE CLASS`.

Beside what `PythonBot` says, it writes a NUL on stderr for each "mark" message, and says in
its answer to "end" whether the bot has loaded a built-in bot or the solver.
"""

import os
import sys
from pathlib import Path

from redpeg.arena.protocol import read_messages, write_message
from redpeg.arena.python_bots import PythonBot
from redpeg.arena.streams import detach_standard_streams
from redpeg.bots.levels import LEVELS

_BUILT_IN = [f"redpeg.bots.{level.path.partition(':')[0]}" for level in LEVELS.values()]


def main(file: str, class_name: str) -> None:
    questions, answers = detach_standard_streams()
    sys.path.insert(0, str(Path(file).parent))
    package = Path(file).parent
    while (package / "__init__.py").is_file() and package != package.parent:
        package = package.parent
        sys.path.append(str(package))  # for a bot that imports from its package by name
    sys.argv, sys.dont_write_bytecode = [file], True
    bot = PythonBot(sys.stderr.write)
    for stage in bot.load(Path(file), class_name):
        write_message(answers, stage)
        if "error" in stage:
            return
    for message in read_messages(questions):
        if message["type"] == "mark":
            os.write(2, b"\0")
        if (answer := bot.handle(message)) is not None:
            if message["type"] == "end":
                answer["bots"] = any(module in sys.modules for module in _BUILT_IN)
                answer["solver"] = "redpeg.solver" in sys.modules
            write_message(answers, answer)


if __name__ == "__main__":
    main(*sys.argv[1:])
