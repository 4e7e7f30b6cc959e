"""Rating, greedy and guided players."""

import math
import pickle
from collections import Counter

import pytest

import siegekit
from siegekit import OptionError, Rng
from siegekit.players import GreedyPlayer, GuidedPlayer, ISMCTSPlayer, RatingPlayer
from tests.players.toys import HideAndSeek, Nim, Race, Say, first_view


class Rates(RatingPlayer):
    def __init__(self, *ratings):
        self.ratings = ratings

    def rate(self, view):
        return self.ratings[: len(view.legal_moves())]


SEARCHERS = [GreedyPlayer(), ISMCTSPlayer(simulations=8), GuidedPlayer(Rates(*[0] * 99), simulations=8)]


def choices(player, view, times=30):
    return Counter(player.choose(view, Rng(seed)) for seed in range(times))


def test_a_rating_player_picks_among_its_best_moves():
    assert set(choices(Rates(1, 5, 5, -math.inf), first_view(Race))) == {Say(1), Say(2)}


def test_priors_fall_by_e_squared_for_each_rating_point():
    priors = Rates(1000, 1001, 1001, -math.inf).priors(first_view(Race))
    total = 2 + math.exp(-2)
    assert priors == pytest.approx([math.exp(-2) / total, 1 / total, 1 / total, 0])


@pytest.mark.parametrize(
    ("ratings", "words"), [((1, 2), "2 scores for 4 moves"), ((0, math.nan, 0, 0), "NaN")]
)
def test_impossible_ratings_are_refused(ratings, words):
    with pytest.raises(OptionError, match=words):
        Rates(*ratings).choose(first_view(Race), Rng(0))


def test_greedy_takes_a_win_and_otherwise_follows_its_evaluator():
    assert set(choices(GreedyPlayer(), first_view(Nim, "say 2", "say 2", "say 1"))) == {Say(2)}
    shy = GreedyPlayer(evaluator=lambda game: [-game.public_view().said[0], 0])
    assert set(choices(shy, first_view(Race))) == {Say(0)}


def test_guided_search_corrects_its_heuristic():
    player = GuidedPlayer(Rates(1, 0.9, 0.8, 0.7), simulations=400)
    assert set(choices(player, first_view(Race, players=1), times=10)) == {Say(3)}


@pytest.mark.parametrize("narrowing", [{"width": 3}, {"margin": 0.25}])
def test_it_searches_only_the_heuristics_favourites(narrowing):
    player = GuidedPlayer(Rates(1, 0.9, 0.8, 0.7), simulations=400, **narrowing)
    assert set(choices(player, first_view(Race, players=1), times=5)) == {Say(2)}


def test_shared_luck_never_makes_a_worse_or_equal_move_look_better():
    # On independent rolls, so few simulations would often favour a lower number.
    player = GuidedPlayer(Rates(0, 0, 0, 1), simulations=12, evidence=0)
    assert set(choices(player, first_view(Race, players=1), times=200)) == {Say(3)}
    hopeless = GuidedPlayer(Rates(0, 1, 0, 0), evidence=0)
    assert set(choices(hopeless, first_view(Race, players=1, luck=1))) == {Say(1)}


def test_it_keeps_the_heuristics_move_without_enough_evidence():
    player = GuidedPlayer(Rates(0, 0, 1, 0), evidence=50)
    assert set(choices(player, first_view(Race, players=1))) == {Say(2)}


def test_the_simulated_rivals_cannot_see_a_secret():
    # The heuristic always hides the 1 and always guesses the 1, so only hiding another card wins.
    view = first_view(HideAndSeek, "say 1")
    assert set(choices(GuidedPlayer(Rates(1, 0, 0), simulations=12), view)) <= {Say(2), Say(3)}


@pytest.mark.parametrize("simulations", [1, 4, 5, 7, 8, 9, 50])
def test_it_keeps_to_its_budget(simulations):
    calls = []
    player = GuidedPlayer(
        Rates(0, 0, 0, 0),
        simulations=simulations,
        horizon=0,
        evaluator=lambda game: calls.append(1) or [0, 0],
    )
    player.choose(first_view(Race), Rng(0))
    assert simulations - 1 <= len(calls) <= simulations


@pytest.mark.parametrize(
    ("clock", "ends"),
    [(None, {(1, 1, 1, 1), (2, 1, 1, 1)}), (lambda view: sum(view.said), {(1, 1, 1), (2, 1)})],
)
def test_play_outs_stop_at_the_horizon(clock, ends):
    seen = set()

    def evaluator(game):
        seen.add(game.public_view().said)
        return [0, 0]

    GuidedPlayer(Rates(1, 0), horizon=3, clock=clock, evaluator=evaluator).choose(first_view(Nim), Rng(0))
    assert seen == ends


def test_a_subclass_can_choose_the_sampled_games():
    class Pessimist(GuidedPlayer):
        def imagine(self, view, rng):
            return Race.new_game(seed=0, players=1, luck=1)

    assert set(choices(Pessimist(Rates(1, 0, 0, 0)), first_view(Race, players=1), times=3)) == {Say(0)}


@pytest.mark.parametrize("player", SEARCHERS, ids=lambda player: type(player).__name__)
def test_a_choice_depends_on_the_view_and_the_rng_alone(player):
    game = siegekit.new_game("stellarsiege", seed=1)
    copy = pickle.loads(pickle.dumps(player))
    for seed in range(3):
        look_alike = game.view(0).sample(seed)
        assert copy.choose(look_alike.view(0), Rng(seed)) == player.choose(game.view(0), Rng(seed))


@pytest.mark.parametrize("player", [*SEARCHERS, Rates(0)], ids=lambda player: type(player).__name__)
def test_a_view_with_no_decision_is_refused(player):
    with pytest.raises(OptionError, match="nothing to decide"):
        player.choose(Race.new_game(seed=0).view(1), Rng(0))


@pytest.mark.parametrize(
    ("kind", "name", "value"),
    [
        (ISMCTSPlayer, "simulations", 0),
        (ISMCTSPlayer, "simulations", 1.5),
        (ISMCTSPlayer, "seconds", math.inf),
        (ISMCTSPlayer, "rollout_limit", -1),
        (ISMCTSPlayer, "exploration", math.nan),
        (ISMCTSPlayer, "priors", [1, 2]),
        (GreedyPlayer, "samples", True),
        (GuidedPlayer, "heuristic", Rates),
    ],
)
def test_impossible_settings_are_refused_by_name(kind, name, value):
    with pytest.raises(OptionError, match=name):
        kind(**{name: value})
