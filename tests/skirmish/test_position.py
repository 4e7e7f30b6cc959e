import pytest

import siegekit
from siegekit import SaveError, skirmish
from tests.playing import names, offered


def typed(**position):
    return siegekit.from_position({"game": "skirmish", **position}, seed=1)


def test_a_typed_round_is_played_from_there():
    seats = {
        "0": {"reserve": 2, "territories": ["Iberia"]},
        "1": {"hand": ["Mothership", "Minefield"], "territories": ["Arabia"]},
    }
    game = typed(seat=1, target="East Asia", initiative=1, discarded_territories=["Sahara"], seats=seats)
    view = game.view(1)
    assert (view.round, view.target.name, view.flagpole) == (4, "East Asia", (1, 2, 0))
    assert (view.reserves, view.hand_sizes, names(view.territories[0])) == ((2, 6, 6), (4, 2, 4), ["Iberia"])
    assert offered(game) == {"commit mothership", "commit minefield"}
    game.step("commit mothership")
    assert game.public_view().to_position() is None


@pytest.mark.parametrize(
    ("position", "fault"),
    [
        ({"flagpole": [0, 1]}, "each Flag once"),
        ({"target": "Iberia", "seats": {"0": {"territories": ["Iberia"]}}}, "the Territory deck has 1"),
        ({"discarded_territories": names(skirmish.load_content().territories)}, "no Territory is left"),
        ({"seats": {"2": {"reserve": -1}}}, "reserve"),
    ],
)
def test_an_impossible_round_is_refused(position, fault):
    with pytest.raises(SaveError, match=fault):
        typed(**position)
