"""Grids drawn for notebooks and reports."""

from xml.etree import ElementTree

from redpeg import Fleet, Game, Rules
from redpeg.core.picture import grid_svg, grids_html
from tests.support import CLASSIC, SHIPS


def titles(svg):
    return [title.text for title in ElementTree.fromstring(svg).findall(".//{*}title")]


def test_a_grid_shows_ships_pegs_and_heat_on_untried_squares():
    fleet = Fleet.place(CLASSIC, SHIPS)
    fired = Game.start(CLASSIC, [fleet, fleet]).fire("D-4").view(0).fired
    svg = grid_svg(CLASSIC, fleet=fleet, reports=fired, heat={"J-10": 0.25, "D-4": 1, "A-1": 0})
    assert titles(svg) == ["J-10: 25.0%", *SHIPS, "D-4. Hit. Destroyer."]


def test_names_stay_text():
    rules = Rules(ships=[{"name": "<b>&", "length": 1}])
    svg = grid_svg(rules, fleet=Fleet.place(rules, {"<b>&": "A-1 A-1"}), title='"<b>')
    assert titles(svg) == ["<b>&"]
    assert "<b>" not in grids_html({"<b>": svg}, "<b>")
