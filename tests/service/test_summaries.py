"""Lists of games: true however they were found, cheap however long the games, and hard to spoil."""

import asyncio
from random import Random

import pytest
from hypothesis import given, settings

from redpeg import Fleet
from redpeg.games.match.setup import Setup
from redpeg.service.memory import MemoryDatabase, MemoryStore
from tests.service.games import next_round, opened, pass_time
from tests.store.contract import Clock
from tests.store.databases import sql
from tests.support import CLASSIC, SHIPS, house_rules, refused, seeds


async def seated(matches, rules=CLASSIC, **setup):
    """Both seats of a new game, and what a list of them asks for."""
    made = await matches.create(Setup(rules, first="me", **setup))
    joined = await matches.friends.invites.join(made["id"], made["invite"], "Bo", None)
    held = [(made["id"], seat["token"]) for seat in (made, joined)]
    return [await matches.admit(*key) for key in held], held


@settings(max_examples=25, deadline=None)
@given(house_rules(side=3, ships=2), seeds)
def test_a_summary_from_another_server_always_agrees_with_the_view(rules, seed):
    async def play():
        rng, clock, db = Random(seed), Clock(), MemoryDatabase()
        async with opened(db, clock=clock) as one, opened(db, clock=clock) as two:
            seats, held = await seated(one, rules, turn_seconds=rng.choice([None, 60]))
            for _ in range(40):
                now, seat = seats[0].match.round, rng.choice(seats)
                if rng.random() < 0.15:
                    await rng.choice([seat.look, lambda seat=seat: seat.react("hello")])()
                elif now.ended:
                    await seat.rematch()
                elif now.game:
                    turn = now.game.turn
                    await seats[turn].fire(rng.choice(now.game.view(turn).untried))
                elif now.waits_for(seat.access.seat):
                    await seat.place(Fleet.random(rules, rng).to_dict())
                await pass_time(clock, 3, one, two)
                if rng.random() < 0.5:
                    for seat, found in zip(
                        seats, (await two.summaries(held))["games"], strict=True
                    ):
                        view = seat.view()
                        view |= {"shots": len(view["fired"]), "updated": int(seat.match.moved_at)}
                        assert found == {key: view[key] for key in found}

    asyncio.run(play())


@pytest.mark.anyio
async def test_a_list_reads_only_the_present_round_and_a_wrong_token_only_its_shots(monkeypatch):
    db, read, counts = MemoryDatabase(), MemoryStore.read, []

    async def counted(*args):
        counts.append(len(entries := await read(*args)))
        return entries

    async with opened(db) as matches:
        seats, held = await seated(matches)
        for _ in range(30):
            await next_round(*seats)
        for seat in seats:
            await seat.place(SHIPS)
        await seats[0].fire("A-1")
    monkeypatch.setattr(MemoryStore, "read", counted)
    async with opened(db) as matches:
        wrong = (held[0][0], "wrong")
        assert await matches.summaries([wrong]) == {"games": [], "unreadable": []}
        with refused("error-bad-token"):
            await matches.admit(*wrong)
        assert counts == [1, 1]
        [summary] = (await matches.summaries([wrong, held[0]]))["games"]
        assert (summary["round"], summary["shots"], summary["score"]["opponent"]) == (31, 1, 30)
        assert max(counts) == 4
        counts.clear()
        assert (await matches.summaries(held[:1]))["games"] == [summary]
        assert counts == []


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("damage", "code"),
    [
        ('UPDATE events SET event = \'{"type": "pla\'', "damaged"),
        ("UPDATE events SET event = '[]'", "damaged"),
        ("""UPDATE events SET event = '{"type": "fired", "square": "Z-0"}'""", "damaged"),
        ("DELETE FROM events", "damaged"),
        ("""UPDATE events SET event = '{"type": "not invented yet"}'""", "too_new"),
    ],
)
async def test_a_bad_event_spoils_its_own_game_alone(db, damage, code):
    async with opened(db) as matches:
        games = [await seated(matches) for _ in range(3)]
        for seats, _ in games:
            for seat in seats:
                await seat.place(SHIPS)
    sound, opened_first, not_outlined = held = [keys[0] for _, keys in games]
    sql(db, f"{damage} WHERE version = 3 AND log_id != '{sound[0]}'")
    sql(db, f"UPDATE logs SET outline = '[1, 2' WHERE id != '{opened_first[0]}'")
    async with opened(db) as matches:
        with refused(f"error-{code.replace('_', '-')}", code=code):
            await matches.admit(*opened_first)
        found = await matches.summaries(held)
    assert [game["id"] for game in found["games"]] == [sound[0]]
    assert found["unreadable"] == [{"id": i, "code": code} for i, _ in (opened_first, not_outlined)]
