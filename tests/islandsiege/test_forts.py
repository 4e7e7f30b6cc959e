"""Each fort's ability."""

import pytest

from siegekit import islandsiege
from tests.islandsiege.table import (
    card,
    coins,
    dice,
    first_words,
    fort,
    home,
    in_play,
    side,
    supply,
    table,
    wall,
)
from tests.playing import asked, extended, offered, play


def test_barricaded_fortress_rerolls_one_rolled_die_after_the_attacker():
    game = table(side(yellow=fort("WGGB", gunpowder=1)), side(barricaded="BW.."), dice="BWG W L")
    play(game, "attack barricaded", "reroll gray")
    assert (game.current_player, offered(game)) == (1, {"keep", "reroll black", "reroll white"})
    play(game, "reroll black")
    assert (game.current_player, dice(game)) == (0, "LTWW")


@pytest.mark.parametrize(("name", "face"), [("braced", "L"), ("fortified", "B"), ("reinforced", "T")])
def test_three_strongholds_lock_a_face(name, face):
    game = table(red=side(**{name: "GG.."}), dice=f"{face}{face}W")
    play(game, f"attack {name}")
    assert offered(game) == {"keep", "reroll white"}


def test_a_die_is_locked_as_soon_as_it_shows_the_face():
    game = table(side(yellow=fort("WGGB", 3)), side(fortified="GG.."), dice="GGW BB")
    play(game, "attack fortified", "reroll gray gray")
    assert offered(game) == {"keep", "reroll white"}


def test_a_forts_defence_does_not_cover_its_neighbours():
    game = table(red=side(red="WGGB", fortified="G...", formidable="B..."), dice="BBB")
    play(game, "attack red")
    assert "reroll black black black" in offered(game)


def test_cove_outpost_sends_a_sailor_home_before_the_dice_are_counted():
    game = table(side(ships={"dominica": 4, "victory": 2, "raven": 0}), side(cove="WW.."))
    play(game, "attack cove")
    assert (game.current_player, offered(game)) == (1, {"send-home dominica", "send-home victory"})
    play(game, "send-home victory")
    assert (in_play(game, "victory").colonists, home(game), len(dice(game))) == (1, 4, 3)


@pytest.mark.parametrize(("target", "count"), [("flotilla", 3), ("red", 2), ("formidable", 1)])
def test_flotilla_outpost_screens_the_other_forts(target, count):
    game = table(red=side(red="WGGB", flotilla="..W.", formidable=".B.."))
    play(game, f"attack {target}")
    assert len(dice(game)) == count


def test_formidable_fortress_costs_a_die():
    game = table(red=side(formidable=".B.."))
    play(game, "attack formidable")
    assert len(dice(game)) == 2


def test_penalties_leave_one_die():
    abilities = [{"type": "fewer-dice", "count": 5}]
    content = extended(
        islandsiege, forts=[{"name": "Rock", "shape": ["B"], "colonist_spaces": 1, "abilities": abilities}]
    )
    game = table(red=side(rock="B"), content=content)
    play(game, "attack rock")
    assert len(dice(game)) == 1


def test_guarded_fortress_picks_its_second_wave_losses_only():
    game = table(red=side(guarded="BWGW"), dice="WTL")
    play(game, "attack guarded", "keep")
    assert game.current_player == 0
    play(game, "destroy a2", "second-wave")
    assert (game.current_player, offered(game)) == (1, {"destroy b1", "destroy b2", "destroy c2"})
    play(game, "destroy c2")
    assert wall(game, "guarded") == "B.G."


def test_lighthouse_outpost_takes_a_sunk_ship_back_in_sight_of_all():
    game = table(red=side(red=fort("WGGB", 4), lighthouse=fort("W...", 0), ships={"raven": 3}), dice="LLG")
    play(game, "attack red", "keep", "use imperial-card")
    assert first_words(game.public_view().known_hands[1]) == ["raven"]
    assert (game.view(0).discards, home(game, 1)) == ((), 2 + 3 - 1)


def test_reefside_fortress_silences_ships_but_not_the_imperial_card():
    game = table(side(ships={"raven": 1}), side(reefside="...B", ships={"victory": 2}), dice="LLG")
    play(game, "attack reefside", "keep")
    assert offered(game) == {"use imperial-card", "pass"}


@pytest.mark.parametrize(
    ("built", "host", "score"), [("academy", "robust", 3), ("academy", "yellow", 2), ("victory", "robust", 3)]
)
def test_robust_stronghold_pays_for_its_own_buildings(built, host, score):
    game = table(side(yellow=fort("WGGB", 2), robust=fort("GGWW", 2), hand=built))
    play(game, f"build {built}", f"from {host}")
    assert coins(game) == score


def test_saboteur_outpost_picks_a_cube_from_the_attackers_supply():
    game = table(side(cubes="BWW"), side(saboteur=".W.."))
    play(game, "attack saboteur")
    assert (game.current_player, offered(game)) == (1, {"sabotage black", "sabotage white"})
    play(game, "sabotage black")
    assert (supply(game), supply(game, 1), game.view(0).general_supply["black"]) == ("WW", "", 9)


@pytest.mark.parametrize(
    ("moves", "score"),
    [
        (["build raven"], 3),
        (["build armory"], 0),
        (["build spy", "place black d1", "place black d2"], 1),
        (["build spy", "pass"], 0),
    ],
)
def test_scout_outpost_takes_a_coin_off_every_opposing_build(moves, score):
    game = table(
        side(yellow=fort("WGGB", 3), hand="raven armory spy", cubes="BB", coins=5), side(scout="W...")
    )
    play(game, *moves)
    assert coins(game) == 5 + score


def test_scout_outpost_spares_its_owner():
    game = table(side(scout=fort("W...", 3), hand="raven"))
    play(game, "build raven")
    assert coins(game) == 4


def test_secluded_fortress_silences_buildings():
    game = table(side(yellow=fort("WGGB", armory=1, academy=1)), side(secluded="..B."), dice="BWL L")
    play(game, "attack secluded", "reroll leadership")
    assert (asked(game), dice(game)) == ("PickAttackColour", "BLW")


def test_secret_fortress_allows_only_the_second_wave():
    game = table(red=side(secret="BBGG"), dice="WGT")
    play(game, "attack secret", "keep", "volley white", "destroy a1")
    assert (supply(game), wall(game, "secret"), game.current_player) == ("", ".BGG", 1)


def test_steep_walled_stronghold_allows_all_dice_or_none():
    game = table(red=side(steep=".G.."), dice="BGW")
    play(game, "attack steep")
    assert offered(game) == {"keep", "reroll black gray white"}


def test_spy_outpost_shows_the_hand_to_the_attacker_alone_and_for_good():
    game = table(
        side(spy="...W"), side(red="WGGB", hand="prison raven"), dice="GLL", deck="cove armory victory"
    )
    play(game, "attack red", "keep", "draw", "give cove")
    assert first_words(game.view(0).known_hands[1]) == ["prison", "raven"]
    assert game.public_view().known_hands[1] == game.view(1).known_hands[0][1:] == ()
    assert "Prison" not in " ".join(map(str, game.public_view().events))
    for seed in range(10):
        assert {card("prison"), card("raven")} < set(game.view(0).sample(seed).view(1).hand)


def test_spy_outpost_sees_nothing_in_open_waters():
    game = table(side(spy="...W"), side(hand="prison"))
    play(game, "attack open-waters")
    assert game.view(0).known_hands[1] == ()


@pytest.mark.parametrize(("placed", "after"), [(0, "PickAttackColour"), (3, "PickReroll")])
def test_supported_stronghold_costs_a_reroll(placed, after):
    game = table(side(yellow=fort("WGGB", placed)), side(supported=".G.."), dice="BGW")
    play(game, "attack supported")
    assert (asked(game), game.view(0).attack.rerolls) == (after, placed // 3)
