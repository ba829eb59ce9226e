"""`redpeg replay`: a record, checked and shown."""

from redpeg.cli.inputs import (
    JsonOption,
    LanguageOption,
    RecordArgument,
    language_or_system,
    print_json,
)
from redpeg.core.diagram import KEY, diagram, side_by_side
from redpeg.core.presets import title_of
from redpeg.core.reports import count_hits
from redpeg.core.text import counted
from redpeg.core.turns import bonus_data
from redpeg.messages import Message
from redpeg.records import Record, read_record
from redpeg.records.lines import read_input
from redpeg.records.record import fleets_in


def replay(
    path: RecordArgument, as_json: JsonOption = False, language: LanguageOption = None
) -> None:
    """Check a record against the rules and show the game."""
    record = read_record(read_input(path), language=language_or_system(language))
    if as_json:
        print_json(record.to_dict())
    else:
        print("\n".join(_as_lines(record)))


def _as_lines(record: Record) -> list[str]:
    game, names = record.game, record.names
    lines = [f"{title_of(game.rules.name)}: {names[0]} against {names[1]}"]
    helped = [(name, every) for name, every in zip(names, game.bonus, strict=True) if every]
    lines += [*(str(Message("bonus-rule", name=name, count=every)) for name, every in helped), ""]
    views = [game.view(player) for player in (0, 1)]
    bonus_shots, fired = [bonus_data(view)["you"]["shots"] for view in views], [0, 0]
    width = max(map(len, names))
    for number, (player, report) in enumerate(game.history, 1):
        call = f"{report.square!s:<4}  {report}"
        note = "  # bonus shot" if fired[player] in bonus_shots[player] else ""
        lines.append(f"{number:>4}. {names[player]:<{width}}  {call}{note}")
        fired[player] += 1
    oceans = [
        [f"Fleet of {name}", *diagram(game.rules, view.fleet, view.received)]
        for name, view, fleet in zip(names, views, fleets_in(game), strict=True)
        if fleet
    ]
    lines += ["", *side_by_side(oceans), "", str(KEY), ""]
    for name, view in list(zip(names, views, strict=True))[: len(oceans)]:  # or one, firing alone
        hits = count_hits(view.fired)
        lines.append(f"{name}: {counted(len(view.fired), 'shot')}, {counted(hits, 'hit')}.")
    return [*lines, _outcome(record)]


def _outcome(record: Record) -> str:
    game, names = record.game, record.names
    if game.winner is None:
        return f"The game is not over: {names[game.turn]} is to fire."
    loser = names[1 - game.winner]
    if record.forfeit:
        return f"{names[game.winner]} wins: {loser} forfeited. {record.forfeit}"
    how = {"resigned": f": {loser} resigned", "claimed": f": {loser} left the game"}
    return f"{names[game.winner]} wins{how.get(record.ended or '', '')}."
