from redpeg import Fleet, Game, Rules


def test_a_hit_is_named_and_pegged_by_both_and_a_miss_only_by_the_shooter():
    rules = Rules.preset("classic")
    ships = {
        "Carrier": "A-1 A-5",
        "Battleship": "J-7 J-10",
        "Destroyer": "D-3 D-5",
        "Submarine": "G-9 E-9",
        "Patrol boat": "H-1 I-1",
    }
    game = Game.start(rules, (Fleet.place(rules, ships), Fleet.place(rules, ships)), first=0)

    game = game.fire("D-4")
    assert str(game.last_report) == "Hit. Destroyer."
    game = game.fire("F-4")
    assert str(game.last_report) == "Miss."

    hit = {"square": "D-4", "result": "hit", "ship": "Destroyer"}
    miss = {"square": "F-4", "result": "miss", "ship": None}
    you, alex = game.view(0).to_dict(), game.view(1).to_dict()
    assert (you["fired"], you["received"]) == ([hit], [miss])
    assert (alex["fired"], alex["received"]) == ([miss], [hit])
    assert (game.turn, game.shots_left, game.winner) == (0, 1, None)
