"""A hint's reason follows from the adviser's own figures."""

import pytest

import siegekit
from siegekit.players import MoveAnalysis, RatingPlayer
from siegekit.players.terminal.advice import hint

VIEW = siegekit.new_game("stellarsiege", seed=1).view(0)
FIRST, SECOND, THIRD = VIEW.legal_moves()


class Rater(RatingPlayer):
    def __init__(self, *ratings):
        self.ratings = ratings

    def rate(self, view):
        return self.ratings


class Searcher:
    def __init__(self, *values):
        self.values = values

    def choose(self, view, rng):
        return FIRST

    def analyse(self, view, rng):
        found = zip(view.legal_moves(), self.values, strict=True)
        return [MoveAnalysis(move, 0 if value is None else 20, value) for move, value in found]


def words(adviser, heuristic=None):
    return " ".join(hint(adviser, VIEW, siegekit.Rng(0), heuristic).split())


def test_a_hint_has_the_move_what_it_does_the_reason_and_the_alternatives_best_first():
    text = words(Rater(1, 2.5, -1))
    assert text.startswith(f"Hint: {SECOND} (type 2) To planet 4. {SECOND.alien.description}")
    assert f"Why: the adviser rates it highest. 2 {SECOND} +2.50 1 {FIRST} +1.00 3 {THIRD} -1.00" in text


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        (
            (0.5, -0.25, None),
            f"did best of the 2 moves tried in simulated games. 1 {FIRST} +0.50 in 20 games 2",
        ),
        ((0.5, 0.1, 0.5), f"though '{THIRD}' did as well"),
        ((0.1, 0.2, 0.0), f"though '{SECOND}' had a higher average"),
        ((None, None, None), "gives no figures"),
    ],
)
def test_a_search_is_reported_as_it_came_out(values, reason):
    assert reason in words(Searcher(*values))


@pytest.mark.parametrize(
    ("ratings", "reason"),
    [
        ((3, 2, 1), "the game's heuristic rates it highest"),
        ((3, 3, 1), f"rates no move higher, and '{SECOND}' the same"),
        ((1, 2, 3), f"though the game's heuristic rates '{THIRD}' higher"),
    ],
)
def test_without_a_search_the_heuristics_ratings_are_given_as_its_own(ratings, reason):
    assert reason in words(Searcher(None, None, None), Rater(*ratings))
