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
