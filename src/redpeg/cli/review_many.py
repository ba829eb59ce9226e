"""`redpeg review` over many records: each player's results and habits."""

import sys
from collections.abc import Iterator
from pathlib import Path

from redpeg.cli.progress import progress_bar
from redpeg.cli.record_folders import latest_records
from redpeg.cli.warmup import warm_up_with_notice
from redpeg.coach.careers import Career, Careers
from redpeg.coach.saved import read_saved
from redpeg.coach.shapes import PlayerSummary
from redpeg.core.errors import RedpegError
from redpeg.core.text import folded, printable, quoted
from redpeg.messages import Message
from redpeg.records.lines import read_input


def summaries(
    paths: list[str], language: str, player: str | None, most: int
) -> list[PlayerSummary]:
    """A file that is not a record is reported, and the rest are read."""
    careers, records = Careers(), 0
    for path in _files(paths):
        try:
            careers.add(printable(path), read_saved(read_input(path), language))
            records += 1
        except RedpegError as error:
            skipped = Message("summary-skipped", file=path, cause=error.message)
            print(printable(str(skipped)), file=sys.stderr)
    if not records:
        raise RedpegError(Message("summary-no-records"))
    chosen = _chosen(careers, records, player)
    warm_up_with_notice()
    with progress_bar(sum(min(most, len(c.samples)) for c in chosen), "games") as progress:
        return [career.summary(most, lambda: progress(1)) for career in chosen]


def _files(paths: list[str]) -> Iterator[str]:
    for path in paths:
        is_folder = path != "-" and Path(path).is_dir()
        yield from map(str, latest_records(Path(path))) if is_folder else [path]


def _chosen(careers: Careers, records: int, player: str | None) -> list[Career]:
    """The player asked for; or else whoever is in every record; or else everyone."""
    everyone = list(careers.values())
    if player is None:
        return [career for career in everyone if career.games >= records] or everyone
    if named := [career for career in everyone if folded(career.name) == folded(player)]:
        return named
    raise RedpegError(Message("summary-no-player", text=quoted(player), names=list(careers)))


def results(player: PlayerSummary) -> Iterator[Message]:
    yield Message("summary-results", games=player["games"], won=player["won"], lost=player["lost"])
    if player["with_bonus"]:
        yield Message("summary-with-bonus", count=player["with_bonus"])
    if forfeits := player["forfeits"]:
        game, reason = forfeits[0]["game"], forfeits[0]["reason"]
        yield Message("summary-forfeits", count=len(forfeits), file=game, cause=reason)
    if shots := player["shots_to_win"]:
        yield Message("summary-shots-to-win", shots=round(shots, 1))
    if shots := player["shots_to_lose"]:
        yield Message("summary-shots-to-lose", shots=round(shots, 1))
    if player["same_fleet"] > max(2, player["games"] / 2):
        yield Message("summary-same-fleet", count=player["same_fleet"])
    if player["reviewed"]:
        yield Message("summary-reviewed", count=player["reviewed"])
