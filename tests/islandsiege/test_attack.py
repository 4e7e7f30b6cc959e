"""The steps of an attack, and the rulebook's examples of them."""

import pytest

import siegekit
from siegekit import IllegalMoveError, islandsiege
from tests.islandsiege.table import (
    card,
    dice,
    first_words,
    fort,
    home,
    in_play,
    side,
    siege,
    supply,
    table,
    wall,
)
from tests.playing import asked, happened, offered, play


@pytest.mark.rule("IS-17")
def test_the_fort_is_picked_first_and_any_dice_may_be_rerolled_once():
    game = table(red=side(red="WGGB", robust="G..."), dice="BGG WT")
    assert offered(game, "attack") == {"attack red-starting-fort", "attack robust-stronghold"}
    play(game, "attack red")
    picks = ["black", "gray", "black gray", "gray gray", "black gray gray"]
    assert offered(game) == {"keep", *(f"reroll {pick}" for pick in picks)}
    play(game, "reroll black gray")
    assert (dice(game), asked(game)) == ("GTW", "PickAttackColour")


@pytest.mark.rule("IS-17")
def test_a_kept_die_may_go_in_the_second_reroll():
    game = table(side(yellow=fort("WGGB", 3)), dice="BGW T G")
    play(game, "attack red", "reroll black", "reroll white")
    assert (dice(game), asked(game)) == ("GGT", "PickFollowUp")


@pytest.mark.rule("IS-17")
def test_the_dice_have_two_gray_faces():
    rolled = ""
    start = table()
    for seed in range(600):
        game = start.view(0).sample(seed, log=False)
        play(game, "attack red")
        rolled += dice(game)
    assert all(240 < rolled.count(face) < 360 for face in "LBWT")
    assert 520 < rolled.count("G") < 680


@pytest.mark.rule("IS-18", "IS-26")
def test_two_leadership_sink_a_ship_and_four_sink_two():
    game = table(side(ships={"dominica": 6}), side(ships={"raven": 3, "victory": 2, "st": 3}), dice="LLLL")
    play(
        game, "attack open-waters", "keep", "use imperial-card", "sink raven", "use imperial-card", "sink st"
    )
    assert first_words(game.view(0).discards) == ["raven", "st"]
    assert (home(game, 1), game.current_player) == (7, 1)


@pytest.mark.rule("IS-18")
def test_one_leadership_sinks_nothing():
    game = table(red=side(red="WGGB", ships={"raven": 3}), dice="LBW")
    play(game, "attack red", "keep")
    assert asked(game) == "PickAttackColour"


@pytest.mark.rule("IS-18")
def test_leadership_comes_first_is_optional_and_pays_once():
    game = table(side(ships={"raven": 1}), side(red="WGGB", ships={"victory": 2}), dice="LLW")
    play(game, "attack red", "keep")
    assert offered(game) == {"use imperial-card", "use raven", "pass"}
    play(game, "use raven")
    assert offered(game) == {"use raven", "pass"}
    play(game, "pass")
    assert offered(game) == {"volley black", "volley white"}


@pytest.mark.rule("IS-19", "IS-20", "IS-23", "IS-24")
@pytest.mark.parametrize(
    ("moves", "left", "gained"), [(["reinforce"], ".BB", "B"), (["second-wave", "destroy c1"], ".B.", "")]
)
def test_example_of_resolving_an_attack(moves, left, gained):
    game = siege("WBB", "WBT")
    assert offered(game) == {"volley white", "volley black"}
    before = game.view(0).general_supply["white"]
    play(game, "volley white")
    assert (wall(game), game.view(0).general_supply["white"]) == (".BB", before + 1)
    play(game, *moves)
    assert (wall(game), supply(game), game.current_player) == (left, gained, 1)


@pytest.mark.rule("IS-19", "IS-23")
def test_a_lone_colour_must_attack_even_in_vain():
    game = siege("WB", "GGT")
    play(game, "reinforce")
    assert (wall(game), supply(game)) == ("WB", "")


@pytest.mark.rule("IS-19", "IS-24")
def test_without_a_colour_there_is_no_first_wave():
    game = siege("WBG", "TTL")
    play(game, "second-wave", "destroy a1", "destroy c1")
    assert (wall(game), happened(game, islandsiege.FirstWaveLaunched)) == (".B.", [])


@pytest.mark.rule("IS-20")
def test_the_attacker_picks_one_cube_for_each_die():
    game = siege("GBGWG", "GGL")
    assert offered(game) == {"destroy a1", "destroy c1", "destroy e1"}
    play(game, "destroy e1", "destroy a1")
    assert (wall(game), game.current_player) == (".BGW.", 1)


@pytest.mark.rule("IS-19", "IS-20")
def test_example_with_no_bonuses():
    game = siege("GBG", "GGG")
    assert (wall(game), supply(game), game.current_player) == (".B.", "", 1)


@pytest.mark.rule("IS-21")
def test_example_of_connected_cubes():
    game = siege("BB", "BGW")
    play(game, "volley black")
    assert wall(game) == "BB"
    game = siege("BB", "BBG")
    play(game, "volley black")
    assert wall(game) == ".."


@pytest.mark.rule("IS-21")
@pytest.mark.parametrize(("picture", "left"), [("GGGG", "GGGG"), ("GG/GG", "GGGG"), ("G-G-B/-G-G-", "..B.G")])
def test_four_connected_cubes_resist_three_dice_but_corners_do_not_connect(picture, left):
    game = siege(picture, "GGG")
    if offered(game, "destroy"):
        play(game, "destroy a1", "destroy c1", "destroy b2")
    assert wall(game) == left


@pytest.mark.rule("IS-21")
def test_groups_are_compared_with_all_the_dice_not_those_unspent():
    game = siege("GGBGG", "GGG")
    play(game, "destroy a1", "destroy b1", "destroy e1")
    assert wall(game) == "..BG."


@pytest.mark.rule("IS-22", "IS-24")
@pytest.mark.parametrize("colour", ["white", "gray"])
def test_example_of_a_protected_cube(colour):
    game = siege("B/W", "WGT")
    play(game, f"volley {colour}")
    assert wall(game) == "BW"
    play(game, "second-wave", "destroy a2")
    assert wall(game) == "B."


@pytest.mark.rule("IS-22")
@pytest.mark.parametrize(
    ("picture", "left"), [("B/./W", "B.W"), ("B/-/W", "BW"), ("W/B", ".B"), ("WB/.-/W-", ".B..")]
)
def test_protection_reaches_across_gaps_until_the_protector_falls(picture, left):
    assert wall(siege(picture, "WWL")) == left


@pytest.mark.rule("IS-21", "IS-22")
def test_first_example_of_connected_and_protected_cubes():
    assert wall(siege("WW/W-", "WWL")) == "WWW"
    game = siege("WW/W-", "WWW")
    assert (len(happened(game, islandsiege.CubeDestroyed)), in_play(game, "plain")) == (3, None)


@pytest.mark.rule("IS-21", "IS-22")
def test_second_example_of_connected_and_protected_cubes():
    assert wall(siege("-B-/WWW", "WWW")) == "B.W."


@pytest.mark.rule("IS-23")
def test_reinforcements_that_the_general_supply_lacks_are_lost():
    game = table(side(), side(red="WGGB", cubes="G" * 6), dice="GGB")
    play(game, "attack red", "keep", "volley black", "reinforce")
    assert (supply(game), game.view(0).general_supply["gray"]) == ("G", 0)


@pytest.mark.rule("IS-24")
def test_the_second_wave_breaks_connected_cubes():
    game = siege("GGGG", "GTT")
    play(game, "second-wave", "destroy b1", "destroy c1")
    assert wall(game) == "G..G"


@pytest.mark.rule("IS-25")
def test_a_fort_without_cubes_falls_with_its_buildings():
    red = side(red=fort("W..B", 2, academy=2, armory=1), robust=fort("G...", 1, cannon=1))
    game = table(red=red, dice="WTL")
    play(game, "attack red", "keep", "second-wave")
    assert [event.card for event in happened(game, islandsiege.Destroyed)] == [
        card("red"),
        card("academy"),
        card("armory"),
    ]
    assert first_words(game.view(0).discards) == ["academy", "armory", "red"]
    assert home(game, 1) == 2 + 5 - 1
    assert in_play(game, "cannon").colonists == 1
    assert game.view(0).fleets == (None, None)


@pytest.mark.rule("IS-25")
def test_a_fort_built_without_cubes_falls_to_any_attack():
    assert in_play(siege("..", "LLL"), "plain") is None


@pytest.mark.rule("IS-27")
def test_example_of_open_waters():
    game = table(red=side(), dice="BBT W")
    assert offered(game, "attack") == {"attack open-waters"}
    play(game, "attack open-waters", "reroll target", "reinforce")
    assert (supply(game), game.current_player) == ("BBW", 1)


@pytest.mark.rule("IS-27")
def test_open_waters_are_closed_while_a_fort_stands():
    with pytest.raises(IllegalMoveError, match="not legal now"):
        table().step("attack open-waters")


@pytest.mark.rule("IS-27")
def test_reinforcing_in_open_waters_may_be_declined():
    game = table(red=side(), dice="BBW")
    play(game, "attack open-waters", "keep")
    assert {str(move) for move in game.legal_moves()} == {"reinforce", "pass"}
    assert str(islandsiege.HeuristicPlayer().choose(game.view(0), siegekit.Rng(0))) == "reinforce"
    game = siegekit.loads(siegekit.dumps(game))
    play(game, "pass")
    assert (supply(game), game.current_player, game.view(0).attack) == ("", 1, None)


@pytest.mark.parametrize(("rolled", "held"), [("TTL", ""), ("BBT", "BBBBBBBB")])
def test_open_waters_ask_nothing_if_no_cube_is_to_be_had(rolled, held):
    game = table(red=side(cubes=held), dice=rolled)
    play(game, "attack open-waters", "keep")
    assert (supply(game), game.current_player) == ("", 1)
