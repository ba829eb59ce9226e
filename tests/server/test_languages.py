"""Words follow Accept-Language. Values never do."""

import json
import re

import pytest

from redpeg.messages import Message, Wording
from redpeg.web import STATIC
from tests.messages.reading import entries_of, from_node
from tests.server.players import create, friends, ok
from tests.support import SHIPS


def speaking(header):
    return {"Accept-Language": header}


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("", "en"),
        ("de", "de"),
        ("ES-mx", "es"),
        ("pt-BR, fr;q=0.8, en;q=0.5", "fr"),
        ("en;q=0.4, ru ; Q=0.9", "ru"),
        ("de;q=0, *", "en"),
        ("de;q=high, ../es, ,;", "en"),
    ],
)
def test_an_error_is_in_the_best_language_and_keeps_its_code(http, header, language):
    error = http.get("/api/nothing", headers=speaking(header)).json()["error"]
    words = Wording(language).words(Message("error-not-found"))
    assert error == {"code": "not_found", "message": words}


def test_views_and_records_are_the_same_in_every_language(http):
    host, _ = create(http, opponent="cadet")
    ok(host.place(SHIPS))
    ok(host.fire("A-1"))
    host.until(lambda view: view["your_turn"])
    ok(host.post("/resign"))
    for path in ("", "/record"):
        assert host.send("GET", path, **speaking("ru")).text == host.send("GET", path).text


def test_squares_in_words_are_latin_unless_other_letters_are_asked_for(http):
    host, _ = friends(http)

    def refusal(**headers):
        response = host.send("POST", "/shots", {"square": "V-1"}, **speaking("ru"), **headers)
        return response.json()["error"]["message"]

    assert "J-10" in refusal()
    assert "\N{CYRILLIC CAPITAL LETTER KA}-10" in refusal(**{"Row-Letters": "ru"})


def test_two_friends_hear_one_reaction_each_in_their_own_language(http):
    host, guest = friends(http)
    ok(host.post("/reactions", reaction="hello"))
    for player, language in ((host, "es"), (guest, "de")):
        with player.open_socket(additional_headers=speaking("fr")) as socket:
            socket.send(json.dumps({"token": player.token, "language": language}))
            heard = json.loads(socket.recv(30))["reaction"]["text"]
        assert heard == Wording(language).words(Message("reaction-hello"))


def test_the_page_is_sent_every_message_that_it_uses(http):
    used = "|".join(pattern for _, pattern, _ in from_node("page-uses.js", *STATIC.rglob("*.js")))
    sent = http.get("/static/messages/ru.json")
    wanted = {key for key in entries_of("en") if re.fullmatch(used, key)}
    wanted |= set(re.findall(r'"message":"([\w-]+)"', sent.text))
    assert wanted - sent.json()["messages"].keys() == set()
