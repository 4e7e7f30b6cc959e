"""The strength of Stellar Siege's players. docs/games/stellarsiege.md has the figures from longer runs."""

import pytest

from siegekit import Rng, arena, stellarsiege
from siegekit.players import ISMCTSPlayer, RandomPlayer


def standing(player, rival, games, **options):
    report = arena.run("stellarsiege", {"a": player, "b": rival}, games=games, seed=1, options=options)
    return report.standings["a"]


@pytest.mark.parametrize(
    "options",
    [{"planets": "aaaaaaaa"}, {"planets": "bbbbbbbb"}, {"ending": "round", "first_player": None}],
)
def test_the_heuristic_beats_random_play(options):
    assert standing(stellarsiege.HeuristicPlayer(), RandomPlayer(), 60, **options).win_rate.low > 0.75


def test_a_small_search_beats_random_play():
    assert standing(ISMCTSPlayer(simulations=20), RandomPlayer(), 8).wins >= 6


def test_a_small_expert_beats_random_play():
    assert standing(stellarsiege.ExpertPlayer(simulations=6), RandomPlayer(), 2).wins == 2


@pytest.mark.slow
def test_the_expert_beats_the_heuristic():
    expert = stellarsiege.ExpertPlayer(simulations=40)
    assert standing(expert, stellarsiege.HeuristicPlayer(), 40).win_rate.low > 0.5


def test_weights_change_which_alien_the_heuristic_parts_with():
    views = (stellarsiege.new_game(seed=seed).view(0) for seed in range(60))
    view = next(view for view in views if {"Mover", "Draw 1 or 2"} <= {alien.name for alien in view.hand})
    for soldier, is_deployed in ((-100, True), (100, False)):
        move = stellarsiege.HeuristicPlayer(weights={"keep_soldier": soldier}).choose(view, Rng(0))
        assert move.alien.is_soldier == is_deployed


@pytest.mark.slow
@pytest.mark.parametrize("level", [2, 3, 4])
def test_each_level_beats_the_one_below(level):
    found = standing(stellarsiege.player_at(level), stellarsiege.player_at(level - 1), 200)
    assert found.wins > 1.3 * found.losses
