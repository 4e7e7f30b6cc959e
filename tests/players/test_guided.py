"""Rating, greedy and guided players."""

import math
import pickle
import time
from collections import Counter
from functools import partial

import pytest

import siegekit
from siegekit import OptionError, Rng
from siegekit.players import GreedyPlayer, GuidedPlayer, ISMCTSPlayer, MoveAnalysis, RatingPlayer
from tests.players.toys import Errands, HideAndSeek, Nim, Race, Say, first_view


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
        (partial(GuidedPlayer, Rates()), "seconds", -1),
        (partial(GuidedPlayer, Rates()), "wildcards", 0.5),
        (partial(GuidedPlayer, Rates()), "certainty", math.nan),
    ],
)
def test_impossible_settings_are_refused_by_name(kind, name, value):
    with pytest.raises(OptionError, match=name):
        kind(**{name: value})


@pytest.mark.parametrize(
    "values", [(math.nan, 0), (0, math.inf), (-math.inf, math.inf), (0,), (0, 0, 0), 0.5, None, (None, 0)]
)
@pytest.mark.parametrize(
    "make",
    [GreedyPlayer, partial(ISMCTSPlayer, rollout_limit=0), partial(GuidedPlayer, Rates(0, 0), horizon=0)],
    ids=["greedy", "ismcts", "guided"],
)
def test_an_evaluator_must_give_a_finite_number_for_each_seat(make, values):
    with pytest.raises(OptionError, match="'evaluator' must give one finite number a seat, 2 in all"):
        make(evaluator=lambda game: values).choose(first_view(Nim), Rng(0))


@pytest.mark.parametrize("settings", [{}, {"certainty": 2}, {"width": 2, "wildcards": 1}, {"simulations": 1}])
def test_an_analysis_lists_every_move_once_with_the_choice_first(settings):
    player, view = GuidedPlayer(Rates(1, 1, 0.8, 0.7), **{"simulations": 24} | settings), first_view(Race)
    for seed in range(12):
        found = player.analyse(view, Rng(seed))
        assert found[0].move == player.choose(view, Rng(seed))
        assert Counter(each.move for each in found) == Counter(view.legal_moves())
        visits = [each.visits for each in found]
        assert visits == sorted(visits, reverse=True) and 0 < sum(visits) <= 24
        assert all((each.value is None) == (not each.visits) for each in found)


def test_an_analysis_gives_mean_rewards_and_leaves_untried_moves_in_the_heuristics_order():
    # From 5, saying 2 wins at once, and saying 1 lets the rival win.
    found = GuidedPlayer(Rates(1, 0), simulations=8).analyse(
        first_view(Nim, "say 2", "say 2", "say 1"), Rng(0)
    )
    assert found == [MoveAnalysis(Say(2), 4, 1.0), MoveAnalysis(Say(1), 4, -1.0)]
    found = GuidedPlayer(Rates(-5, -9, 9, -3), simulations=8).analyse(first_view(Race, luck=1), Rng(0))
    assert found == [MoveAnalysis(Say(2), 2, 0.0), *(MoveAnalysis(Say(n), 0, None) for n in (3, 0, 1))]


@pytest.mark.parametrize(("limits", "play_outs"), [({}, 120), ({"simulations": 40}, 40), ({"seconds": 0}, 4)])
def test_seconds_stop_a_search_unless_the_simulations_run_out_first(monkeypatch, limits, play_outs):
    calls = []
    monkeypatch.setattr(time, "perf_counter", lambda: len(calls))
    player = GuidedPlayer(
        Rates(0, 0, 0, 0),
        horizon=0,
        evaluator=lambda game: calls.append(1) or [0, 0],
        **{"seconds": 120} | limits,
    )
    player.choose(first_view(Race), Rng(0))
    assert abs(len(calls) - play_outs) <= 1


def test_wildcards_try_disliked_moves_but_never_forbidden_ones():
    view = first_view(Race, luck=1)
    assert set(choices(GuidedPlayer(Rates(0, 9, 0, 0), simulations=24), view, 5)) == {Say(1)}
    assert set(choices(GuidedPlayer(Rates(0, 9, 0, -math.inf), simulations=24, wildcards=3), view, 5)) == {
        Say(2)
    }
    assert set(choices(GuidedPlayer(Rates(0, 9, 0, 0), simulations=8, wildcards=1), view)) == {
        *map(Say, (1, 2, 3))
    }


def test_a_wildcard_is_first_of_a_kind_that_has_no_candidate():
    game = siegekit.new_game("stellarsiege", seed=1)
    while len(kinds := Counter(map(type, game.legal_moves()))) != 2 or max(kinds.values()) < 4:
        game.rollout(Rng(len(game.history)), 1)
    common = max(kinds, key=kinds.get)
    player = GuidedPlayer(
        Rates(*[9 * (type(move) is common) for move in game.legal_moves()]),
        simulations=4,
        width=1,
        wildcards=1,
        horizon=0,
    )
    for seed in range(4):
        found = player.analyse(game.view(game.current_player), Rng(seed))
        assert {type(each.move) for each in found if each.visits} == set(kinds)


def test_certainty_stops_a_clear_search_early_and_a_close_one_late():
    def spent(ratings, **options):
        player = GuidedPlayer(Rates(*ratings), simulations=400, certainty=2)
        found = player.analyse(first_view(Race, **options), Rng(0))
        return found[0].move, sum(each.visits for each in found)

    assert spent([-9, -9, 1, 0], luck=1) == (Say(3), 12)
    assert spent([0, 0, 0, 1], luck=1) == (Say(3), 24)
    assert spent([-9, -9, 1, 0], luck=40)[1] > 24


def test_an_expert_can_skip_a_decision_and_merge_moves_that_are_alike():
    class Lazy(GuidedPlayer):
        def _effort(self, view):
            return len(view.said)

        def _gist(self, view, move):
            return move.number % 2

    player = Lazy(Rates(3, 2, 1.9, 1.8), simulations=8, wildcards=2)
    assert player.choose(first_view(Race, luck=1), Rng(0)) == Say(0)
    found = player.analyse(first_view(Race, "say 0", luck=1), Rng(0))
    assert [(each.move.number, each.visits) for each in found] == [(1, 4), (0, 4), (2, 0), (3, 0)]


def ends_of_errands(ratings):
    """The positions that are evaluated after one search in one sampled game after another."""
    ends = []
    player = GuidedPlayer(
        Rates(*ratings),
        simulations=8,
        horizon=2,
        clock=lambda view: view.day,
        evaluator=lambda game: ends.append(game.public_view().said) or [0, 0],
    )
    player.choose(first_view(Errands), Rng(0))
    return ends


def test_candidates_that_use_up_different_dice_meet_the_same_luck_on_the_next_day():
    ends = ends_of_errands([1, -9, 0])
    assert [len(said) for said in ends] == [3, 3] * 4
    assert all(
        one[:2] != other[:2] and one[2] == other[2] for one, other in zip(ends[::2], ends[1::2], strict=True)
    )
    assert len({said[2] for said in ends}) == 4


def test_candidates_that_reach_one_position_are_played_on_once():
    assert [said[:2] for said in ends_of_errands([1, 0, -9])] == [(1, 2)] * 4
