from redpeg import Fleet, Game
from tests.support import CLASSIC, SHIPS


def test_fleets_games_and_views_draw_themselves_and_a_view_hides_the_enemy():
    fleet = Fleet.place(CLASSIC, SHIPS)
    game = Game.start(CLASSIC, (fleet, fleet)).fire("D-4").fire("F-4")
    drawn = [thing._repr_html_() for thing in (fleet, game, game.view(0))]
    assert [html.count("<title>Carrier</title>") for html in drawn] == [1, 2, 1]
    assert "D-4. Hit. Destroyer." in drawn[2]
    assert "F-4" not in drawn[2]
