"""Building forts, buildings and ships."""

import pytest

from siegekit import islandsiege
from tests.islandsiege.table import coins, first_words, fort, home, in_play, side, supply, table, wall
from tests.playing import extended, offered, play


@pytest.mark.rule("IS-11", "IS-13")
def test_example_of_building_a_fort():
    content = extended(
        islandsiege, forts=[{"name": "Plain Fort", "shape": ["Boo", "oo-"], "colonist_spaces": 3}]
    )
    game = table(side(hand="plain", cubes="BGWW"), content=content)
    play(game, "build plain")
    assert (wall(game), game.view(0).general_supply["black"]) == ("B....", 6)
    play(game, "place black b1", "place white c1", "place gray a2", "pass")
    assert (wall(game), supply(game), coins(game)) == ("BBWG.", "W", 3)


@pytest.mark.rule("IS-11", "IS-13")
def test_a_fort_may_be_left_with_only_its_flag_cube():
    game = table(side(hand="robust", cubes="BW"))
    play(game, "build robust", "pass")
    assert (wall(game, "robust"), supply(game), coins(game)) == ("G...", "BW", 0)


@pytest.mark.rule("IS-11")
def test_only_held_colours_go_on_empty_spaces():
    game = table(side(hand="robust", cubes="WW"))
    play(game, "build robust", "place white b2")
    assert offered(game) == {"place white b1", "place white a2", "pass"}


@pytest.mark.rule("IS-12", "IS-13")
def test_a_flag_whose_colour_has_run_out_is_an_ordinary_space():
    game = table(side(hand="robust", cubes="B"), side(cubes="G" * 9))
    play(game, "build robust", "place black a1")
    assert (wall(game, "robust"), coins(game)) == ("B...", 1)


@pytest.mark.rule("IS-12")
def test_a_starting_fort_is_rebuilt_flag_by_flag():
    game = table(side(yellow="WGGB", hand="red"), side(cubes="G" * 6))
    play(game, "build red")
    assert (wall(game, "red"), coins(game)) == ("WG.B", 0)
    assert offered(game, "attack") == {"attack yellow-starting-fort", "attack red-starting-fort"}


@pytest.mark.rule("IS-14", "IS-15")
def test_example_of_building_a_building():
    game = table(side(yellow=fort("W..B", 3), hand="watchtower"))
    play(game, "build watchtower")
    assert offered(game) == {"repair b1", "repair c1"}
    play(game, "repair c1")
    assert (in_play(game, "yellow").colonists, in_play(game, "watchtower").colonists) == (0, 3)
    assert (coins(game), wall(game, "yellow"), game.view(0).general_supply["black"]) == (3, "W.BB", 6)


@pytest.mark.rule("IS-14", "IS-16")
def test_one_fort_must_meet_the_whole_cost():
    game = table(side(yellow=fort("WGGB", 2), robust=fort("G...", 2), hand="prison raven academy victory"))
    assert offered(game, "build") == {"build academy", "build victory"}


@pytest.mark.rule("IS-14")
def test_a_building_stands_behind_the_fort_that_staffs_it_beside_any_others():
    game = table(
        side(yellow=fort("WGGB", 2, armory=1, cannon=1), secret=fort("B...", 2), spy="W...", hand="academy")
    )
    play(game, "build academy")
    assert offered(game) == {"from yellow-starting-fort", "from secret-fortress"}
    play(game, "from yellow")
    assert first_words(each.card for each in in_play(game, "yellow").buildings) == [
        "academy",
        "armory",
        "cannon",
    ]
    assert (in_play(game, "secret").colonists, wall(game, "secret")) == (2, "B...")


@pytest.mark.rule("IS-15")
@pytest.mark.parametrize(("cubes", "hoard"), [("WGGB", ""), ("WGG.", "B" * 9)])
def test_a_repair_needs_a_space_and_a_cube(cubes, hoard):
    game = table(side(yellow=fort(cubes, 1), hand="armory", cubes=hoard), side())
    play(game, "build armory")
    assert (wall(game, "yellow"), supply(game), game.current_player) == (cubes, hoard, 1)


@pytest.mark.rule("IS-16")
def test_example_of_building_a_ship():
    game = table(side(yellow=fort("WGGB", 4), hand="raven", ships={"victory": 2}))
    play(game, "build raven")
    assert (in_play(game, "yellow").colonists, in_play(game, "raven").colonists, coins(game)) == (1, 3, 4)
    assert len(game.view(0).ships[0]) == 2


@pytest.mark.rule("IS-16")
def test_a_ship_outlasts_the_fort_that_crewed_it():
    game = table(side(yellow=fort("W...", 4), hand="raven"), dice="WWW")
    play(game, "build raven", "attack yellow", "keep")
    assert in_play(game, "yellow") is None
    assert (in_play(game, "raven").colonists, home(game)) == (3, 6)
