import numpy as np
import pytest

import siegekit
from siegekit import OptionError, Rng
from siegekit.adapters import PolicyPlayer
from tests.presets import GAMES


def lowest_id(observation, mask):
    return np.asarray(mask.argmax())  # Libraries return arrays of no dimension.


@pytest.mark.parametrize("name", GAMES)
def test_a_policy_plays_as_a_player_does(name):
    game, twin = (siegekit.new_game(name, seed=2, max_steps=60) for _ in range(2))
    seats = game.spec.num_players
    siegekit.play(game, [PolicyPlayer(lowest_id, fingerprint=game.spec.fingerprint)] * seats)
    siegekit.play(twin, [lambda view, rng: view.legal_moves()[0]] * seats)
    assert game.history == twin.history


def test_a_policy_is_given_the_views_array():
    view, given = siegekit.new_game("stellarsiege", seed=2).view(0), []
    PolicyPlayer(lambda observation, mask: given.append(observation)).choose(view, Rng(0))
    assert np.array_equal(given, [view.to_array()])


def test_a_policy_trained_on_other_options_is_refused():
    player = PolicyPlayer(lowest_id, fingerprint=siegekit.new_game("stellarsiege").spec.fingerprint)
    with pytest.raises(OptionError, match="trained on"):
        player.choose(siegekit.new_game("stellarsiege", ending="round").view(0), Rng(0))


def test_a_policy_must_be_callable():
    with pytest.raises(OptionError, match="function"):
        PolicyPlayer("model.zip")
