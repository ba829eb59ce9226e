"""Declaring an operation, and performing one.

    @operation("POST /api/games/{id}/shots")
    async def fire(call: CommandCall, *, square: str) -> ReportData: ...

After the call come the parts of the path and the query. Those after `*` are the keys of the body;
or `body` is all of it, as a dataclass or as bytes.
"""

import json
import re
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import MISSING, field, make_dataclass
from functools import cached_property
from inspect import Parameter, signature
from typing import Any, Literal, TypeVar, get_args

from redpeg.core.errors import Code, RedpegError
from redpeg.core.text import quoted
from redpeg.service.checks import read_as
from redpeg.service.operations.call import Call

Work = TypeVar("Work", bound=Callable[..., Awaitable[object]])
Reach = Literal["public", "page", "site"]
"""Who may ask: any program, as the docs say; only our own page; or only the static site's."""


class Operation:
    def __init__(
        self,
        route: str,
        work: Callable[..., Awaitable[object]],
        reach: Reach,
        media_type: str,
        slow: bool,
        largest: int | None,
    ) -> None:
        self.route, self.work, self.reach = route, work, reach
        self.media_type, self.slow, self.largest = media_type, slow, largest
        self.method, self.path = route.split()

    # Worked out when first needed, since on the site every millisecond of starting is waited for.
    @cached_property
    def _parameters(self) -> list[Parameter]:
        return list(signature(self.work).parameters.values())

    @property
    def headers(self) -> tuple[str, ...]:
        return get_args(self._parameters[0].annotation)[1:]

    @property
    def answer(self) -> Any:
        return signature(self.work).return_annotation

    @cached_property
    def in_address(self) -> list[Parameter]:
        """The parameters that the path or the query gives."""
        others = self._parameters[1:]
        return [it for it in others if it.kind is not it.KEYWORD_ONLY and it.name != "body"]

    @cached_property
    def body(self) -> Any:
        """A dataclass, `bytes`, or None if it takes no body."""
        keys = []
        for it in self._parameters:
            if it.name == "body":
                return it.annotation
            if it.kind is it.KEYWORD_ONLY:
                default = MISSING if it.default is it.empty else it.default
                keys.append((it.name, it.annotation, field(default=default)))
        name = f"{self.work.__name__.title().replace('_', '')}Body"
        return make_dataclass(name, keys, kw_only=True) if keys else None

    def match(self, method: str, path: str) -> dict[str, str] | None:
        """The parts of the path that have names, if the request is for this operation."""
        wanted, given = self.path.split("/"), path.split("/")
        if method != self.method or len(wanted) != len(given):
            return None
        pairs = list(zip(wanted, given, strict=True))
        if any(word != part for word, part in pairs if not word.startswith("{")):
            return None
        return {word[1:-1]: part for word, part in pairs if word.startswith("{")}

    async def perform(self, call: Call, address: Mapping[str, str], body: bytes) -> object:
        """`address` has the named parts of the path, and the query."""
        given = {it.name: _number_or_text(it, address) for it in self.in_address}
        if self.body is bytes:
            given["body"] = body
        elif self.body:
            read = read_as(self.body, _parsed(body))
            given |= {"body": read} if self._parameters[-1].name == "body" else vars(read)
        call.game_id = address.get("id", "")
        return await self.work(call, **given)


class Table(list[Operation]):
    def __init__(self, reach: Reach = "public") -> None:
        self._reach = reach

    def __call__(
        self,
        route: str,
        *,
        reach: Reach | None = None,
        media_type: str = "application/json",
        slow: bool = False,
        largest: int | None = None,
    ) -> Callable[[Work], Work]:
        """A slow operation may tell `call.progress` how far it has got.

        `largest` is the most bytes in its body, where that is more than a server usually takes.
        """

        def declare(work: Work) -> Work:
            self.append(Operation(route, work, reach or self._reach, media_type, slow, largest))
            return work

        return declare


def _number_or_text(parameter: Parameter, address: Mapping[str, str]) -> object:
    if (text := address.get(parameter.name)) is None:
        return parameter.default
    if parameter.annotation is str:
        return text
    if not re.fullmatch("-?[0-9]{1,18}", text):
        raise RedpegError(f"{quoted(parameter.name)} must be a whole number.", Code.BAD_REQUEST)
    return int(text)


def _parsed(body: bytes) -> object:
    with suppress(ValueError, RecursionError):
        parsed = json.loads(body or "{}")
        return {} if parsed is None else parsed
    raise RedpegError("The body is not JSON that can be read.", Code.BAD_JSON)
