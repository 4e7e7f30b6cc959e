import tracemalloc

import numpy as np
import pytest

import siegekit
from siegekit import OptionError, skirmish, stellarsiege
from siegekit.learning import NetworkPlayer, self_play
from siegekit.players import ISMCTSPlayer, RandomPlayer


def same(first, second):
    return first.keys() == second.keys() and all(np.array_equal(first[key], second[key]) for key in first)


def test_the_rows_are_the_decisions_of_the_games_that_play_gives():
    player, expected = skirmish.HeuristicPlayer(), []
    for seed in (4, 5):
        views = []

        def watched(view, rng, views=views):
            views.append(view)
            return player.choose(view, rng)

        rewards = siegekit.play(skirmish.new_game(seed=seed, players=3), [watched] * 3).rewards
        expected += [(view, rewards) for view in views if len(view.legal_moves()) > 1]
    arrays = self_play("skirmish", player, games=2, seed=4, players=3)
    assert {len(array) for array in arrays.values()} == {len(expected)}
    assert np.allclose(arrays["policies"].sum(axis=1), 1)
    for row, (view, rewards) in enumerate(expected):
        assert arrays["seats"][row] == view.seat
        assert np.array_equal(arrays["observations"][row], view.to_array())
        assert np.array_equal(arrays["masks"][row], view.legal_mask())
        assert np.allclose(arrays["policies"][row][view.legal_mask() == 1], player.priors(view))
        assert np.allclose(arrays["rewards"][row], rewards[view.seat :] + rewards[: view.seat])


@pytest.mark.parametrize(
    "player",
    [
        ISMCTSPlayer(simulations=5, rollout_limit=0),
        NetworkPlayer(lambda observations, masks: (masks, np.zeros((len(masks), 2))), simulations=5),
    ],
)
def test_a_searchs_policy_is_its_share_of_visits(player, tmp_path):
    arrays = self_play("stellarsiege", player, games=1, seed=0, max_steps=12)
    visits = arrays["policies"] * 5
    assert len(visits) > 5
    assert np.allclose(visits, visits.round(), atol=1e-5)
    assert np.allclose((visits * arrays["masks"]).sum(axis=1), 5)
    np.savez(tmp_path / "games.npz", **arrays)
    with np.load(tmp_path / "games.npz") as loaded:
        assert same(dict(loaded), arrays)


def test_a_temperature_draws_moves_from_the_policy():
    class Contrary:
        def choose(self, view, rng):
            return view.legal_moves()[0]

        def priors(self, view):
            return [0] * (len(view.legal_moves()) - 1) + [1]

        def finish(self, view):
            self.events = view.events

    player, game = Contrary(), stellarsiege.new_game(seed=0, max_steps=20)
    self_play("stellarsiege", player, games=1, seed=0, temperature=1, max_steps=20)
    siegekit.play(game, [lambda view, rng: view.legal_moves()[-1]] * 2)
    assert player.events == game.view(1).events


def test_workers_give_the_same_arrays():
    pytest.importorskip("joblib")
    player = stellarsiege.HeuristicPlayer()
    assert same(*(self_play("stellarsiege", player, games=3, seed=0, workers=count) for count in (1, 2)))


def test_memory_is_that_of_the_arrays():
    def record():
        return self_play("stellarsiege", stellarsiege.HeuristicPlayer(), games=40, seed=0, max_steps=15)

    record()  # This fills the caches.
    tracemalloc.start()
    try:
        arrays = record()
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 1.4 * sum(array.nbytes for array in arrays.values())


def test_a_player_with_no_policy_to_record_is_refused():
    with pytest.raises(OptionError, match="analyse"):
        self_play("stellarsiege", RandomPlayer())
