"""The one validator: reading plain data as a type. Only its shape is checked here."""

import re
from collections.abc import Callable, Sequence
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, Union, get_args, get_origin, get_type_hints

from redpeg.core.errors import Code, RedpegError
from redpeg.core.schema import Schema
from redpeg.core.text import quoted
from redpeg.messages import Message

_Reader = Callable[[Any], Any]
_NAMES = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
    NoneType: "null",
}
_LEAST = ("minimum", "minLength", "minItems")
_MOST = ("maximum", "maxLength", "maxItems", "maxProperties")


class _MisfitError(Exception):
    def __init__(self, sentence: str, *path: object) -> None:
        """The sentence has a gap for where the fault is."""
        self.sentence, self.path = sentence, path


def read_as(shape: Any, value: object) -> Any:
    """A dataclass is made, and refuses a key that it does not name. A `TypedDict` allows one."""
    try:
        return _reader(shape)(value)
    except _MisfitError as misfit:
        where = quoted(".".join(map(str, misfit.path))) if misfit.path else "The body"
        raise RedpegError(misfit.sentence.replace("{}", where), Code.BAD_REQUEST) from None


def fits(value: object, shape: Any) -> bool:
    try:
        _reader(shape)(value)
    except _MisfitError:
        return False
    return True


@cache
def _reader(shape: Any) -> _Reader:
    origin, parts = get_origin(shape), get_args(shape)
    if shape is Any:
        return lambda value: value
    if origin is NotRequired:
        return _reader(parts[0])
    if origin is Annotated:
        return _limited(_reader(parts[0]), parts[1])
    if origin in (Union, UnionType):
        return _any_of([_reader(part) for part in parts])
    if origin is Literal:
        return _one_of(parts)
    if origin in (list, Sequence):
        item = _reader(parts[0])
        return lambda value: [_at(i, item, it) for i, it in enumerate(_plain(list, value))]
    if origin is dict:
        item = _reader(parts[1])
        return lambda value: {key: _at(key, item, it) for key, it in _plain(dict, value).items()}
    if is_dataclass(shape) or hasattr(shape, "__required_keys__"):
        return _object(shape)
    return lambda value: _plain(shape, value)


def _plain(kind: Any, value: Any) -> Any:
    allowed = {float: int | float, str: str | Message}.get(kind, kind)
    if not isinstance(value, allowed) or isinstance(value, bool) != (kind is bool):
        raise _MisfitError(f"{{}} must be {_NAMES.get(kind, kind)}.")
    if isinstance(value, str) and value.encode(errors="replace").decode() != value:
        raise _MisfitError("{} has half of a character in it.")
    return value


def _at(key: object, read: _Reader, value: object) -> Any:
    try:
        return read(value)
    except _MisfitError as misfit:
        raise _MisfitError(misfit.sentence, key, *misfit.path) from None


def _object(shape: Any) -> _Reader:
    types, closed = get_type_hints(shape, include_extras=True), is_dataclass(shape)
    readers = {key: _reader(kind) for key, kind in types.items()}
    if closed:
        needed = [it.name for it in fields(shape) if it.default is it.default_factory is MISSING]
    else:
        needed = sorted(shape.__required_keys__)

    def read(value: Any) -> Any:
        for key in _plain(dict, value) if closed else ():
            if key not in readers:
                raise _MisfitError("There is no key {}.", key)
        for key in needed:
            if key not in _plain(dict, value):
                raise _MisfitError("{} is missing.", key)
        given = _plain(dict, value).items()
        return shape(**{key: _at(key, readers[key], it) for key, it in given if key in readers})

    return read


def _any_of(readers: list[_Reader]) -> _Reader:
    def read(value: object) -> Any:
        misfits = []
        for reader in readers:
            try:
                return reader(value)
            except _MisfitError as misfit:
                misfits.append(misfit)
        raise misfits[0]

    return read


def _one_of(choices: tuple[object, ...]) -> _Reader:
    def read(value: object) -> object:
        if not any(value == choice and type(value) is type(choice) for choice in choices):
            raise _MisfitError(f"{{}} must be one of {', '.join(map(repr, choices))}.")
        return value

    return read


def _limited(inner: _Reader, schema: Schema) -> _Reader:
    least = next((schema.keywords[key] for key in _LEAST if key in schema.keywords), None)
    most = next((schema.keywords[key] for key in _MOST if key in schema.keywords), None)
    pattern = schema.keywords.get("pattern")

    def read(value: Any) -> Any:
        value = inner(value)
        size, what = (
            (value, "{}") if isinstance(value, int | float) else (len(value), "The length of {}")
        )
        if least is not None and size < least:
            raise _MisfitError(f"{what} must be at least {least}.")
        if most is not None and size > most:
            raise _MisfitError(f"{what} must be at most {most}.")
        if pattern and not re.fullmatch(pattern, value):
            raise _MisfitError("{} is not spelt as it must be.")
        return value

    return inner if least is most is pattern is None else read
