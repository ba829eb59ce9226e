"""The bot's side of the protocol: builds views from the referee's messages, for a `Bot`."""

import json
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import replace
from numbers import Integral
from typing import Any, BinaryIO

from redpeg.bots.bot import Bot, Memories, place_in_secret
from redpeg.core.errors import Code, RedpegError
from redpeg.core.fleet import Fleet
from redpeg.core.reports import Report
from redpeg.core.rules import RULE_KEYS, Rules, rules_from
from redpeg.core.ships import Ship
from redpeg.core.text import quoted
from redpeg.core.view import View

PROTOCOL = 1
Message = dict[str, Any]


class Responder:
    """Answers a referee's messages, with a new bot for each game."""

    def __init__(self, kind: type[Bot]) -> None:
        self._kind, self._memories = kind, Memories()
        self._bot: Bot | None = None
        self._rules: Rules | None = None
        self._rules_as_sent: object = None

    def handle(self, message: Message) -> Message | None:
        kind = message.get("type")
        if kind == "new":
            self._new(message)
        elif kind == "end" and self._rules:
            self._end(self._rules, message)
        elif kind in ("place", "shoot", "result", "incoming"):
            if self._rules is None:
                raise RedpegError(f'"{kind}" came before any "new" message.', Code.BAD_MESSAGE)
            if kind == "place":
                return {"fleet": self._place(self._rules, _integer(message, "seed", self._seed))}
            if kind == "shoot":
                return {"square": self._shoot(self._rules, _integer(message, "shots_left", 1))}
            reports = self._fired if kind == "result" else self._received
            reports.append(Report.from_dict(self._rules, message))
        return None

    def _new(self, message: Message) -> None:
        if (version := message.get("protocol", PROTOCOL)) != PROTOCOL:
            raise RedpegError(f"This bot speaks protocol {PROTOCOL}, not {quoted(version)}.")
        sent = message.get("rules", {})
        if self._rules is None or sent != self._rules_as_sent:
            self._rules, self._rules_as_sent = rules_from(_known_rules(sent)), sent
        self._seed = _integer(message, "seed", 0)
        opponent = message.get("opponent")
        self._opponent = None if opponent is None else str(opponent)
        self._fired: list[Report] = []
        self._received: list[Report] = []
        self._fleet: Fleet | None = None
        self._bot = None

    def _end(self, rules: Rules, message: Message) -> None:
        bot, self._bot = self._bot, None
        # A bot may have its own use for the name.
        if bot is None or not callable(bot.game_over):
            return
        try:
            fleet = Fleet.place(rules, message.get("fleet", {}))
        except RedpegError:
            return  # there is nothing to learn from a referee that shows no fleet
        view = replace(self._view(rules, 0), your_turn=False, enemy_fleet=fleet)
        bot.game_over(replace(view, winner="you" if message.get("won") else "opponent"))

    def _view(self, rules: Rules, shots_left: int) -> View:
        return View(rules, tuple(self._fired), tuple(self._received), self._fleet, True, shots_left)

    def _current_bot(self, rules: Rules) -> Bot:
        # Made at the first question, so that an exception here can be sent as its answer.
        if self._bot is None:
            self._bot = self._memories.new_bot(self._kind, rules, self._seed, self._opponent)
        return self._bot

    def _place(self, rules: Rules, seed: int) -> object:
        """The bot's fleet. An illegal one is passed on, for the referee to refuse."""
        placed = place_in_secret(self._current_bot(rules), seed)
        if isinstance(placed, Fleet):
            placed = placed.to_dict()
        try:
            self._fleet = Fleet.place(rules, placed)
        except RedpegError:
            return {str(k): v for k, v in placed.items()} if isinstance(placed, Mapping) else None
        return self._fleet.to_dict()

    def _shoot(self, rules: Rules, shots_left: int) -> object:
        if len(self._fired) >= len(rules.squares):
            raise RedpegError('"shoot" came with no square left to fire at.', Code.BAD_MESSAGE)
        square = self._current_bot(rules).shoot(self._view(rules, shots_left))
        try:
            return str(rules.square(square))
        except RedpegError:
            pair = isinstance(square, tuple | list) and len(square) == 2
            if pair and all(isinstance(number, Integral) for number in square):
                return [int(number) for number in square]
            return str(square)[:100]


def parse_message(line: bytes) -> Message | None:
    """The JSON object on a line, or None if the line holds anything else."""
    try:
        message = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return message if isinstance(message, dict) else None


def read_messages(lines: Iterable[bytes]) -> Iterator[Message]:
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        if (message := parse_message(line)) is None:
            said = quoted(line.decode(errors="replace").strip())
            raise RedpegError(f"Line {number} is not a JSON object: {said}.", Code.BAD_MESSAGE)
        yield message


def write_message(output: BinaryIO, message: Message) -> None:
    output.write(f"{json.dumps(message, default=str)}\n".encode())
    output.flush()


def _known_rules(sent: Any) -> Any:
    """The rules without any field that a later referee has added, which a bot must ignore."""
    rules = _with_keys(sent, RULE_KEYS)
    if isinstance(rules, dict) and isinstance(rules.get("ships"), list):
        rules["ships"] = [_with_keys(ship, Ship._fields) for ship in rules["ships"]]
    return rules


def _with_keys(data: Any, keys: Container[str]) -> Any:
    return {k: v for k, v in data.items() if k in keys} if isinstance(data, dict) else data


def _integer(message: Message, key: str, default: int) -> int:
    value = message.get(key, default)
    if not isinstance(value, int):
        raise RedpegError(f'"{key}" must be a whole number, not {quoted(value)}.', Code.BAD_MESSAGE)
    return value
