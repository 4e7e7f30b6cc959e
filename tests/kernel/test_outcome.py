"""How a result reads."""

import pytest

import siegekit
from siegekit import Outcome


@pytest.mark.parametrize("preset", ["solo", "cooperative-2"])
def test_a_game_lost_to_the_rules_says_so(preset):
    game = siegekit.new_game("conquest", seed=1, **siegekit.conquest.PRESETS[preset])
    outcome = siegekit.play(game, [lambda view, rng: view.legal_moves()[0]] * game.spec.num_players)
    assert set(outcome.rewards) == {-1}
    assert str(outcome).startswith("The game is lost: ")


def test_a_draw_has_no_winner_and_no_loser():
    assert str(Outcome((), (3, 3), (0.0, 0.0), "a tie")) == "Nobody wins: a tie (scores 3, 3)."
