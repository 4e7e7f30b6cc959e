"""Each building's and each ship's ability."""

import pytest

from siegekit import islandsiege
from tests.islandsiege.table import (
    card,
    coins,
    dice,
    first_words,
    fort,
    home,
    idle,
    in_play,
    side,
    supply,
    table,
)
from tests.playing import asked, extended, happened, offered, play


def test_academy_sells_one_reroll_an_attack():
    game = table(side(yellow=fort("WGGB", academy=2)), dice="BGL L W")
    play(game, "attack red", "reroll leadership")
    assert offered(game) == {"keep", "use academy"}
    play(game, "use academy", "reroll leadership")
    assert (in_play(game, "academy").colonists, home(game)) == (1, 8)
    assert (dice(game), asked(game)) == ("BGW", "PickAttackColour")


def test_academy_works_where_there_was_no_reroll_and_again_next_turn():
    game = table(side(yellow=fort("WGGB", academy=2)), side(supported="BBBB"), dice="GLL L GLL")
    play(game, "attack supported", "use academy", "reroll leadership")
    idle(game)
    play(game, "attack supported")
    assert offered(game) == {"keep", "use academy"}


def test_an_empty_academy_has_nothing_to_sell():
    game = table(side(yellow=fort("WGGB", academy=0)), dice="BGL W")
    play(game, "attack red", "reroll leadership")
    assert asked(game) == "PickAttackColour"


@pytest.mark.parametrize(
    ("name", "result"),
    [("armory", "BGGW"), ("cannon", "BBGW"), ("cannonball", "BGWW"), ("gunpowder", "BGTW")],
)
@pytest.mark.parametrize("staff", [1, 0])
def test_four_buildings_add_a_result_that_is_not_rolled(name, result, staff):
    game = table(side(yellow=fort("WGGB", **{name: staff})), dice="BGW")
    play(game, "attack red")
    assert dice(game) == "BGW"
    play(game, "keep")
    assert dice(game) == result


def test_free_results_count_against_connected_cubes_and_in_open_waters():
    armed = side(yellow=fort("WGGB", armory=1))
    game = table(armed, side(robust="GGGG"), dice="GGG")
    play(game, "attack robust", "keep")
    assert in_play(game, "robust") is None
    game = table(armed, side(), dice="BTL")
    play(game, "attack open-waters", "keep", "reinforce")
    assert supply(game) == "BG"


def test_governors_mansion_discards_at_random_and_stops_drawing():
    lost = set()
    for seed in range(20):
        game = table(side(yellow=fort("WGGB", 3), hand="governors"), side(hand="raven spy"), seed=seed)
        play(game, "build governors")
        assert first_words((*game.view(0).discards, *game.view(1).hand)) == ["raven", "spy"]
        assert not offered(game, "draw")
        lost.add(*first_words(game.view(0).discards))
    assert lost == {"raven", "spy"}


def test_a_ban_spares_its_owner_and_ends_with_its_building():
    game = table(red=side(red=fort("W...", governors=3), robust=fort("G...", prison=3)), dice="WWW")
    assert not offered(game, "draw")
    play(game, "attack red", "keep")
    assert in_play(game, "robust").colonists == 1
    idle(game)
    assert offered(game, "draw")


def test_infirmary_takes_two_colonists_a_turn():
    red = side(red=fort("W...", 3), robust=fort("G...", infirmary=2), ships={"raven": 3})
    game = table(red=red, dice="LLW")
    play(game, "attack red", "keep", "use imperial-card")
    assert (game.current_player, offered(game)) == (1, {"shelter infirmary", "pass"})
    play(game, "shelter infirmary", "pass", "shelter infirmary")
    assert (in_play(game, "infirmary").colonists, asked(game)) == (4, "PickAction")
    assert home(game, 1) == 9 - 4 - 1


def test_infirmary_takes_no_more_than_were_lost():
    red = side(red=fort("WGGB", armory=1), robust=fort("G...", infirmary=2))
    game = table(side(yellow=fort("WGGB", 3), hand="trade"), red)
    play(game, "build trade", "demolish armory", "shelter infirmary")
    assert (in_play(game, "infirmary").colonists, asked(game)) == (3, "PickAction")


def test_infirmary_falls_with_its_own_fort():
    game = table(red=side(red=fort("W...", 3, infirmary=2)), dice="WWW")
    play(game, "attack red", "keep")
    assert (home(game, 1), asked(game)) == (9, "PickAction")


def test_observatory_discards_the_third_card():
    game = table(side(yellow=fort("WGGB", observatory=2)), deck="raven armory cove")
    play(game, "draw", "discard armory")
    assert (first_words(game.view(0).hand), game.view(1).hand) == (["cove", "raven"], ())
    assert first_words(game.view(1).discards) == ["armory"]


def test_prison_takes_a_colonist_from_each_fort_and_stops_colonizing():
    red = side(red=fort("WGGB", 3, armory=1), robust=fort("G...", 1), spy="...W")
    game = table(side(yellow=fort("WGGB", 3), hand="prison"), red)
    play(game, "build prison")
    assert [in_play(game, name).colonists for name in ("red", "robust", "spy", "armory")] == [2, 0, 0, 1]
    assert (home(game, 1), game.current_player) == (6, 1)


def test_silver_smelter_cashes_in_colonists_from_other_forts():
    game = table(side(yellow=fort("WGGB", 4), secret=fort("B...", 1), robust=fort("G...", 3), hand="silver"))
    play(game, "build silver", "from yellow")
    assert offered(game) == {"send-home secret-fortress", "send-home robust-stronghold", "pass"}
    play(game, "send-home secret", "send-home robust", "send-home robust", "pass")
    assert (coins(game), home(game), in_play(game, "robust").colonists) == (2 + 3, 4, 1)


def test_trade_company_destroys_a_building_and_stops_more():
    red = side(red=fort("WGGB", 2, academy=2, armory=1), hand="cannon victory spy")
    game = table(side(yellow=fort("WGGB", 3), hand="trade"), red)
    play(game, "build trade")
    assert (game.current_player, offered(game)) == (0, {"demolish academy", "demolish armory"})
    play(game, "demolish academy")
    assert (first_words(game.view(0).discards), home(game, 1)) == (["academy"], 4 + 2 - 1)
    assert offered(game, "build") == {"build victory", "build spy-outpost"}


def test_watchtower_destroys_a_ship_and_stops_more():
    red = side(red=fort("WGGB", 2), ships={"raven": 3, "sister": 2}, hand="cannon victory spy")
    game = table(side(yellow=fort("WGGB", 3), hand="watchtower"), red)
    play(game, "build watchtower", "sink raven")
    assert (first_words(game.view(0).discards), home(game, 1)) == (["raven"], 2 + 3 - 1)
    assert offered(game, "build") == {"build cannon-smith", "build spy-outpost"}


def test_dominica_sends_colonists_home_from_the_target_while_it_has_any():
    game = table(side(ships={"dominica": 1}), side(red=fort("WGGB", 2), robust=fort("G...", 1)), dice="LLL")
    play(game, "attack red", "keep", "use dominica", "use dominica")
    assert [event.card for event in happened(game, islandsiege.SentHome)] == [card("red")] * 2
    assert (game.current_player, home(game, 1)) == (1, 6 + 2 - 2)


def test_magnifique_scores_a_coin_that_no_scout_reduces():
    game = table(side(ships={"magnifique": 1}), side(scout="W..."), dice="LLG")
    play(game, "attack scout", "keep", "use magnifique", "use magnifique")
    assert coins(game) == 2


@pytest.mark.parametrize(
    ("name", "result"), [("raven", "BBW"), ("sister", "BGW"), ("st", "BWW"), ("victory", "BTW")]
)
def test_four_ships_turn_leadership_into_a_result(name, result):
    game = table(side(ships={name: 0}), dice="LBW")
    play(game, "attack red", "keep", f"use {name}")
    assert dice(game) == result


@pytest.mark.parametrize(("target", "rerolls"), [("red", 2), ("reefside", 1)])
def test_a_ship_with_the_reroll_symbol(target, rerolls):
    content = extended(islandsiege, ships=[{"name": "Swift", "cost": 1, "coins": 1, "rerolls": 1}])
    game = table(side(ships={"swift": 1}), side(red="WGGB", reefside="...B"), content=content)
    play(game, f"attack {target}")
    assert game.view(0).attack.rerolls == rerolls
