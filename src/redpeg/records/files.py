"""The rules that a name stands for."""

from os import PathLike

from redpeg.core.errors import Code, RedpegError, RulesError
from redpeg.core.presets import PRESETS, preset_called
from redpeg.core.rules import Rules
from redpeg.core.text import listed
from redpeg.messages.wording import ENGLISH
from redpeg.records.lines import read_input
from redpeg.records.rules_file import read_rules


def load_rules(value: str | PathLike[str], *, language: str = ENGLISH) -> Rules:
    """The rules that a name stands for: a preset, or else a file."""
    if isinstance(value, str) and preset_called(value):
        return Rules.preset(value)
    try:
        return read_rules(read_input(value), language=language)
    except RedpegError as error:
        if error.code == Code.UNREADABLE:
            raise RulesError(f"{error} Nor is it a preset: {listed(PRESETS, 'or')}.") from None
        raise RulesError(f"{value}: {error}") from None
