"""Positions typed by hand."""

import tomllib

import pytest

import siegekit
from tests.islandsiege.table import first_words, home, in_play, supply, wall

TYPED = """
game = "islandsiege"
turn = 9
active = 1
colonize = true
discards = ["Yellow Starting Fort"]

[seats.0]
coins = 7
cubes = "ggw"
forts = [{ name = "Guarded Fortress", cubes = "B/W.G", colonists = 1 }]
buildings = [{ name = "Armory" }]
ships = [{ name = "Raven", colonists = 2 }]

[seats.1]
hand = ["Prison", "?"]
"""


def test_a_typed_position_derives_what_follows_from_the_table():
    game = siegekit.from_position(tomllib.loads(TYPED), seed=1)
    view = game.view(1)
    assert (view.turn, game.current_player, view.coins, view.hand_sizes) == (9, 1, (7, 0), (3, 2))
    assert (wall(game, "guarded"), supply(game), home(game)) == ("BW.G", "GGW", 9 - 1 - 1 - 2)
    assert (in_play(game, "red").colonists, home(game, 1)) == (1, 8)
    assert dict(view.general_supply) == {"black": 9 - 3, "gray": 9 - 5, "white": 9 - 4}
    assert "prison" in first_words(view.hand)


def test_every_fault_is_listed():
    yellow = {
        "cubes": "BBBBBBBBX",
        "forts": [{"name": "Spy Outpost", "cubes": "WG", "colonists": 4}],
        "ships": [{"name": "Raven", "colonists": 6}],
        "hand": ["Raven"],
    }
    with pytest.raises(siegekit.SaveError) as caught:
        siegekit.from_position({"game": "islandsiege", "seats": {"0": yellow}})
    for said in (
        "'X' is no cube",
        "4 cube spaces, but 2",
        "10 colonists in play",
        "10 black cubes",
        "2 Ravens",
    ):
        assert said in str(caught.value)


def test_a_choice_of_colonies_is_the_start_of_a_turn():
    forts = [{"name": name, "cubes": "W...", "colonists": 2} for name in ("Spy Outpost", "Cove Outpost")]
    yellow = {"forts": forts, "ships": [{"name": "Dominica"}]}
    game = siegekit.from_position(
        {"game": "islandsiege", "active": 0, "colonize": True, "seats": {"0": yellow}}
    )
    again = siegekit.from_position(game.view(0).to_position())
    assert {str(move) for move in again.legal_moves()} == {"colonize spy-outpost", "colonize cove-outpost"}


def yellow(colonize=False, rival_coins=0, **side):
    seats = {0: side, 1: {"coins": rival_coins}}
    position = {"game": "islandsiege", "turn": 9, "active": 0, "colonize": colonize, "seats": seats}
    return siegekit.from_position(position, seed=1)


def test_a_name_alone_stands_for_a_card_in_play():
    short = yellow(ships=["raven"], buildings=["Armory"])
    full = yellow(ships=[{"name": "Raven"}], buildings=[{"name": "Armory"}])
    assert short.referee_view() == full.referee_view() != yellow().referee_view()
    with pytest.raises(siegekit.SaveError, match="Did you mean 'Raven'"):
        yellow(ships=["Ravn"])


@pytest.mark.parametrize("colonize", [False, True])
def test_a_seat_that_won_in_its_victory_phase_takes_no_action(colonize):
    with pytest.raises(siegekit.SaveError, match="seat 0 has already won"):
        yellow(colonize, coins=20)
    assert yellow(colonize, coins=19).current_player == 0
    assert yellow(colonize, coins=20, rival_coins=20).current_player == 0


def test_too_many_cubes_are_one_fault():
    with pytest.raises(siegekit.SaveError, match=r"1 fault:\n- 12 black cubes, but the box has 9"):
        yellow(cubes="B" * 9)


def test_a_misplaced_building_does_not_hide_a_crowded_fort():
    forts = [{"name": "Spy Outpost", "cubes": "....", "colonists": 6}]
    with pytest.raises(
        siegekit.SaveError, match=r"(?s)behind none of its forts.*more colonists than it has room"
    ):
        yellow(forts=forts, buildings=[{"name": "Armory", "behind": "Red Starting Fort", "colonists": 0}])
