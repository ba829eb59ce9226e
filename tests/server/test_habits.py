from redpeg.messages import Message
from tests.server.players import ok, refusal
from tests.support import SHIPS

GAME = {"fleet": SHIPS, "shots": [{"square": "A-1", "result": "miss", "ship": None}]}


def test_habits_come_as_sentences_and_bad_games_are_refused(http):
    def ask(games):
        return http.post("/api/habits", json={"rules": "classic", "games": games})

    assert ok(ask([GAME] * 3)) == {
        "hiding": str(Message("habit-same-fleet", count=3, games=3)),
        "searching": str(Message("habit-first-square", square="A-1", count=3, games=3)),
        "too_few": False,
    }
    assert refusal(ask([GAME] * 21)) == (422, "bad_request")
    assert refusal(ask([GAME | {"fleet": {}}])) == (422, "bad_fleet")
    assert refusal(ask([GAME | {"shots": [{"square": "Z-1"}]}])) == (422, "off_grid")
