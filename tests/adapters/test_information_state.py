import numpy as np
import pytest

from siegekit import Rng

pytest.importorskip("pyspiel")
from siegekit.adapters import openspiel


@pytest.mark.parametrize("name", ["stellarsiege", "skirmish"])
def test_the_information_state_tensor_is_the_position_and_a_window_of_events(name):
    game, rng = openspiel.load_game(name), Rng(0)
    state = game.new_initial_state()
    for _ in range(40):
        state.apply_action(rng.choice(state.legal_actions()))
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    for seat in range(game.num_players()):
        view, tensor = state.game.view(seat), state.information_state_tensor(seat)
        assert len(tensor) == game.information_state_tensor_size()
        assert np.array_equal(tensor, [*view.to_array(), *view.events_array(16).ravel()])
        assert state.resample_from_infostate(seat, rng.random).information_state_tensor(seat) == tensor
