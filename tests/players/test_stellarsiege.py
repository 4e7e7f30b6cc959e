"""The strength of Stellar Siege's players. docs/players.md has the figures from longer runs."""

import pytest

from siegekit import arena, stellarsiege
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
