"""Which ship a list in another language means by a name."""

from collections import Counter

from redpeg.core.errors import Code, NotationError
from redpeg.core.reports import Report, Result, names_ship
from redpeg.core.rules import Rules
from redpeg.core.text import quoted
from redpeg.messages import Message
from redpeg.records.vocabulary import Vocabulary, any_of, plain


class ShipNames:
    """Redpeg's own names come first, or with `usual=False`, those of other editions.

    They can clash: in French, our Battleship and their Cruiser are both a "croiseur".
    """

    def __init__(self, rules: Rules, vocabulary: Vocabulary, usual: bool) -> None:
        from redpeg.messages.catalogue import ship_forms  # slow to load

        def forms(ship: str) -> set[str]:
            return set(map(plain, ship_forms(ship, vocabulary.wording)))

        self._rules, self._wording = rules, vocabulary.wording
        stored = [ship.name for ship in rules.ships]
        own = {name: forms(name) | {plain(name)} for name in stored}
        other = {name: set(vocabulary.ships.get(name, ())) for name in stored}
        if rules.ships == Rules.preset("classic-1990").ships:
            # Classic's ships under older English names. Other languages know them by length.
            other["Cruiser"] |= other["Destroyer"]
            other["Destroyer"] = {*forms("Patrol boat"), *vocabulary.ships["Patrol boat"]}
        first, second = (own, other) if usual else (other, own)
        taken = set().union(*first.values())
        self._own = own
        self.patterns = {name: any_of(first[name] | (second[name] - taken)) for name in stored}
        self._hits: Counter[str] = Counter()
        self._called: dict[str, tuple[str, int | None]] = {}

    def check(self, report: Report, said: str) -> None:
        """Refuse a name that the list's own answers show to be meant for another ship."""
        if report.ship is None:
            return
        ship = self._rules.ship(report.ship)
        self._hits[ship.name] += 1
        found = self.patterns[ship.name].search(plain(said))
        name, hits = found[0] if found else plain(ship.name), self._hits[ship.name]
        counted = names_ship(self._rules, Result.HIT)
        earlier, line = self._called.setdefault(ship.name, (name, report.line))
        if not (name in earlier or earlier in name or {name, earlier} <= self._own[ship.name]):
            clash = Message("error-ship-two-names", other=quoted(earlier), line=line)
        elif (
            counted and hits != ship.length and (report.result is Result.SUNK or hits > ship.length)
        ):
            clash = Message("error-ship-hits", hits=hits)
        else:
            return
        fleet = [f"{self._wording.ship(it.name)} {it.length}" for it in self._rules.ships]
        fault = Message(
            "error-ship-mistaken", text=quoted(name), length=ship.length, cause=clash, fleet=fleet
        )
        raise NotationError(fault, Code.BAD_ANSWER)
