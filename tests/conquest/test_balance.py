"""The balance of the stand-in pack between heuristic players. Run with `-m slow -s` to see the figures."""

from collections import Counter
from math import sqrt

import pytest

import siegekit
from siegekit import conquest

pytestmark = pytest.mark.slow


def games(count, **options):
    for seed in range(count):
        game = conquest.new_game(seed=seed, log=False, **options)
        siegekit.play(game, [conquest.HeuristicPlayer()] * game.spec.num_players)
        yield game


def rate(label, wins, count):
    """Print a win rate with Wilson's 95% interval, and return it."""
    share, spread = wins / count, 1.96**2 / count
    middle = (share + spread / 2) / (1 + spread)
    reach = sqrt(share * (1 - share) * spread + spread**2 / 4) / (1 + spread)
    print(f"{label}: {share:.0%} ({middle - reach:.0%} to {middle + reach:.0%}) of {count}")
    return share


@pytest.mark.parametrize("players", [2, 4])
def test_no_race_wins_under_half_or_over_one_and_a_half_times_its_share(players):
    played, won = Counter(), Counter()
    for game in games(1000, players=players):
        races = game.public_view().races
        played.update(race.name for race in races)
        won.update(races[seat].name for seat in game.outcome.winners)
    shares = [rate(f"{name}, {players} players", won[name], played[name]) for name in sorted(played)]
    assert min(shares) * players >= 0.5 and max(shares) * players <= 1.5


@pytest.mark.parametrize(("players", "count"), [(1, 300), (2, 200), (3, 150), (4, 150), (5, 60), (6, 60)])
def test_the_standard_sheet_is_won_about_half_the_time_and_the_brutal_one_less(players, count):
    def success(difficulty):
        played = games(
            count, mode="cooperative", players=players, apocalypse=players > 4, difficulty=difficulty
        )
        return rate(
            f"{difficulty}, {players} players", sum(bool(game.outcome.winners) for game in played), count
        )

    standard, brutal = success("standard"), success("brutal")
    assert 0.4 <= standard <= 0.7 and brutal < standard
