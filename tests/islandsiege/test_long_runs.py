"""Whole random games, counting the pieces from the public view after every step."""

from collections import Counter

import pytest

import siegekit
from siegekit import islandsiege
from siegekit.islandsiege import Colour


def assert_conserved(view):
    cubes = Counter(cube for forts in view.forts for each in forts for cube in each.cubes if cube)
    for held in (view.general_supply, *view.supplies):
        assert min(held.values()) >= 0
        cubes.update(held)
    assert cubes == dict.fromkeys(Colour, 9)
    for forts, ships, at_home in zip(view.forts, view.ships, view.imperial_colonists, strict=True):
        cards = [*forts, *ships, *(building for each in forts for building in each.buildings)]
        counts = [at_home, *(each.colonists for each in cards)]
        assert (sum(counts), min(counts) >= 0) == (9, True)


@pytest.mark.parametrize("games", [100, pytest.param(10_000, marks=pytest.mark.slow)])
def test_random_games_end_by_the_rules_with_every_piece(games):
    rng = siegekit.Rng(0)
    for seed in range(games):
        game = islandsiege.new_game(seed=seed, log=False)
        while not game.is_over:
            game.step(rng.choice(game.legal_moves()))
            assert_conserved(game.public_view())
        assert len(game.outcome.winners) == 1
