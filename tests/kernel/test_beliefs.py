"""Samples that assume cards, against hypergeometric odds and against rejection."""

from collections import Counter
from itertools import combinations
from math import comb, sqrt

import pytest

from siegekit import OptionError, Rng
from siegekit.kernel.table import state_of
from siegekit.testing import arrange, editing
from siegekit.testing.soundness import expect_possible
from tests.kernel.luck import Table, top_down

SAMPLES = 2000


def table():
    """Seat 0 holds a 6, and cannot see 1, 1, 1, 2, 2, 3, 4, 5 and 7. No hand may hold the 7."""
    with editing(game := Table.new_game(seed=1)) as state:
        for hand, cards in zip(state.zones.hand, ([6], [3, 4, 5], [2, 2]), strict=True):
            arrange(state, hand, cards, spare=[state.zones.deck])
    return game


def hands(game):
    state = state_of(game)
    return [state.cards[hand] for hand in state.zones.hand]


def assert_fits(assume, measure, weights):
    view, rng, total = table().view(0), Rng(0), sum(weights.values())
    found = Counter(measure(hands(view.sample(rng, assume=assume, log=False))) for _ in range(SAMPLES))
    assert found.keys() == weights.keys()
    for key, weight in weights.items():
        share = weight / total
        assert abs(found[key] / SAMPLES - share) < 4 * sqrt(share * (1 - share) / SAMPLES)


def test_copies_in_an_assumed_hand_are_hypergeometric():
    # Planting one copy would give exactly one 48% of the time, not 65%.
    assert_fits({1: [1]}, lambda held: held[1].count(1), {n: comb(3, n) * comb(5, 3 - n) for n in (1, 2, 3)})


def test_several_assumptions_match_a_count_of_every_world():
    loose, weights = [1, 1, 1, 2, 2, 3, 4, 5], Counter()
    for first in combinations(range(8), 3):
        for second in combinations(set(range(8)) - set(first), 2):
            one, two = ([loose[at] for at in places] for places in (first, second))
            if 1 in one and 1 in two and one.count(2) + two.count(2) < 2:
                weights[one.count(1), two.count(1), 2 in one] += 1
    assume = {1: ["1"], "Hand 2": [1], "deck": [2]}
    assert_fits(assume, lambda held: (held[1].count(1), held[2].count(1), 2 in held[1]), weights)


def test_what_the_viewer_knows_counts_and_stays():
    with editing(game := table()) as state:
        state.show(state.zones.hand[1], [3])
        (top,) = state.peek(state.zones.deck, by=[0])
    view = game.view(0)
    for seed in range(30):
        world = view.sample(seed, assume={0: [6], 1: [3, 2, 2], "deck": [5]})
        expect_possible(world)
        assert (sorted(hands(world)[1]), top_down(world)[0], world.view(0)) == ([2, 2, 3], top, view)
        assert 5 in top_down(world)
    assert view.sample(1, assume={}).referee_view() == view.sample(1).referee_view()


@pytest.mark.parametrize(
    ("assume", "message"),
    [
        ({1: [6]}, "No deal fits"),
        ({1: [7]}, "No deal fits"),
        ({1: [2, 2], 2: [2]}, "Unseen there are 2 2"),
        ({"deck": [1, 1, 1, 2]}, "No deal fits"),
        ({2: [1, 1, 1]}, "0 of its 2 cards"),
        ({0: [1]}, "1 of its 1 cards"),
        ({3: [1]}, "neither a zone nor a seat"),
        ({True: [1]}, "neither a zone nor a seat"),
        ({"dekc": [1]}, "Did you mean 'deck'"),
        ({1: [8]}, "no card that hand 1 could hold"),
        ({1: "1"}, "a list of cards"),
        ([1], "takes a dict"),
    ],
)
def test_an_impossible_assumption_is_refused(assume, message):
    with pytest.raises(OptionError, match=message):
        table().view(0).sample(1, assume=assume)
