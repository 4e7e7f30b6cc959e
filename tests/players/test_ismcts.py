"""ISMCTS against games solved on paper."""

import time

import pytest

from siegekit import OptionError, Pass, Rng
from siegekit.players import ISMCTSPlayer
from tests.players.toys import HideAndSeek, Nim, Race, Say, Says, Tell, first_view


def values(player, view, seed=0):
    return {found.move: found.value for found in player.analyse(view, Rng(seed))}


@pytest.mark.parametrize(("moves", "best"), [((), 1), (("say 2",), 2), (("say 1", "say 2"), 1)])
def test_it_solves_nim_for_either_seat(moves, best):
    assert ISMCTSPlayer(simulations=400).choose(first_view(Nim, *moves), Rng(0)) == Say(best)


@pytest.mark.parametrize(
    "options",
    [
        {"players": 3},
        {"players": 4, "sides": "pairs"},
        {"players": 3, "sides": "two-to-one"},
        {"players": 2, "sides": "together"},
        {"players": 1},
    ],
)
def test_every_seat_of_every_team_shape_plays_for_its_own_side(options):
    player = ISMCTSPlayer(simulations=1000)
    for seat in range(options["players"]):
        assert player.choose(first_view(Race, *["say 3"] * seat, luck=4, **options), Rng(seat)) == Say(3)


def test_a_partner_is_expected_to_help():
    # With a partner who also says 3, rolls 2 to 5 win: 4/6 - 2/6. A random partner would make it -1/6.
    found = values(ISMCTSPlayer(simulations=4000), first_view(Race, sides="together"))
    assert found[Say(3)] == pytest.approx(1 / 3, abs=0.1)


def test_rivals_in_the_search_cannot_see_a_secret_move():
    for seed in range(4):
        found = values(ISMCTSPlayer(simulations=2000), first_view(HideAndSeek), seed)
        assert found[Say(1)] == pytest.approx(1 / 3, abs=0.15)
        assert found[Pass()] == 0


def test_a_passed_window_tells_the_searcher_nothing():
    found = values(ISMCTSPlayer(simulations=3000, exploration=4), first_view(Tell))
    assert found[Say(1)] == pytest.approx(-1 / 3, abs=0.15)


def test_an_analysis_covers_every_move_best_first_and_agrees_with_choose():
    view, player = first_view(Race), ISMCTSPlayer(simulations=50)
    found = player.analyse(view, Rng(3))
    assert {each.move for each in found} == set(view.legal_moves())
    assert sum(each.visits for each in found) == 50
    assert [each.visits for each in found] == sorted((each.visits for each in found), reverse=True)
    assert found == player.analyse(view, Rng(3))
    assert player.choose(view, Rng(3)) == found[0].move


def test_untried_moves_have_no_value():
    found = ISMCTSPlayer(simulations=1).analyse(first_view(Race), Rng(0))
    assert [(each.visits, each.value is None) for each in found] == [(1, False), *[(0, True)] * 3]


def test_seconds_bound_the_search():
    began = time.perf_counter()
    found = ISMCTSPlayer(seconds=0.05).analyse(first_view(Race), Rng(0))
    assert 0.05 <= time.perf_counter() - began < 5
    assert found[0].visits >= 1
    assert ISMCTSPlayer(seconds=60, simulations=1).analyse(first_view(Race), Rng(0))[0].visits == 1


def test_priors_steer_the_visits_and_results_overrule_them():
    def priors(view):
        return [20, 1, 1, 1]

    view = first_view(Race, players=1)
    assert ISMCTSPlayer(simulations=4, priors=priors).choose(view, Rng(0)) == Say(0)
    assert ISMCTSPlayer(simulations=2000, priors=priors).choose(view, Rng(0)) == Say(3)


@pytest.mark.parametrize("weights", [[1], [0, 0, 0, 0], [2, -1, 1, 1], [float("nan"), 1, 1, 1]])
def test_impossible_priors_are_refused(weights):
    with pytest.raises(OptionError, match="4 weights"):
        ISMCTSPlayer(priors=lambda view: weights).choose(first_view(Race), Rng(0))


@pytest.mark.parametrize("limit", [0, 2])
def test_rollouts_follow_the_policy_and_stop_at_the_evaluator(limit):
    seen = []

    def evaluator(game):
        seen.append(game.public_view().said)
        return [seen[-1][0] / 3] * 4

    player = ISMCTSPlayer(simulations=4, rollout_limit=limit, rollout_policy=Says(2), evaluator=evaluator)
    assert player.choose(first_view(Race, players=4), Rng(0)) == Say(3)
    assert sorted(seen) == [(number, *[2] * limit) for number in range(4)]


def test_a_finished_rollout_counts_its_rewards_not_the_evaluator():
    player = ISMCTSPlayer(simulations=4, rollout_limit=None, evaluator=lambda game: 1 / 0)
    assert set(values(player, first_view(Race, players=1, luck=1)).values()) == {-1}
