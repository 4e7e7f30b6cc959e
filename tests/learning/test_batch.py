import copy
import subprocess
import sys

import numpy as np
import pytest

import siegekit
from siegekit import GAMES, IllegalMoveError, OptionError, Rng
from siegekit.games import game_module
from siegekit.learning import Batch
from tests.adapters.helpers import pick

PRESETS = [
    pytest.param(name, {**options, "max_steps": 8}, id=f"{name}-{preset}")
    for name in GAMES
    for preset, options in game_module(name).PRESETS.items()
]


@pytest.mark.parametrize(("name", "options"), [*PRESETS, ("stellarsiege", {})])
def test_a_batch_gives_the_games_that_single_ones_would(name, options):
    batch, rng, ended = Batch(name, size=2, **options), Rng(0), 0
    games = [siegekit.new_game(name, seed=seed, **options) for seed in (5, 6)]
    turn = batch.reset(seed=5)
    while ended < 3:
        for row, game in enumerate(games):
            view = game.view(game.current_player)
            assert turn.seats[row] == game.current_player
            assert np.array_equal(turn.observations[row], view.to_array())
            assert np.array_equal(turn.masks[row], view.legal_mask())
        actions = [pick(mask, rng) for mask in turn.masks]
        turn = batch.step(actions)
        for row, game in enumerate(games):
            game.step(actions[row])
            assert turn.done[row] == game.is_over
            assert np.allclose(turn.rewards[row], game.outcome.rewards if game.is_over else 0)
            if game.is_over:
                games[row], ended = siegekit.new_game(name, seed=game.seed + 2, **options), ended + 1


def test_the_arrays_are_made_once():
    batch = Batch("skirmish", size=4, players=3)
    first = batch.reset(seed=0)
    assert batch.step(first.masks.argmax(axis=1)).observations is first.observations
    assert first.rewards.shape == (4, 3)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda legal, masks: [legal[0], masks[1].argmin()], "row 1.*not legal now"),
        (lambda legal, masks: [legal[0], -1], "row 1.*not a move"),
        (lambda legal, masks: [legal[0], 10**6], "row 1.*not a move"),
        (lambda legal, masks: legal[:1], "2 move ids"),
        (lambda legal, masks: legal.astype(float), "2 move ids"),
        (lambda legal, masks: [[1], [1, 2]], "2 move ids"),
    ],
)
def test_a_bad_action_changes_no_game(spoil, message):
    batch = Batch("stellarsiege", size=2, log=True)
    masks = batch.reset(seed=0).masks
    with pytest.raises(IllegalMoveError, match=message):
        batch.step(spoil(masks.argmax(axis=1), masks))
    assert [game.history for game in batch.games] == [(), ()]


def test_a_copy_has_the_same_future():
    batch = Batch("skirmish", size=2)
    actions = batch.reset(seed=0).masks.argmax(axis=1)
    twin = copy.deepcopy(batch)
    assert np.array_equal(twin.step(actions).observations, batch.step(actions).observations)


def test_misuse_is_explained():
    with pytest.raises(IllegalMoveError, match="reset"):
        Batch("skirmish", size=1).step([0])
    with pytest.raises(OptionError, match="'size'"):
        Batch("skirmish", size=0)
    with pytest.raises(OptionError, match="reset"):
        Batch("skirmish", size=1, seed=1)


def test_learning_needs_numpy_alone():
    code = (
        "import sys; sys.modules.update(dict.fromkeys(['torch', 'gymnasium', 'pettingzoo', 'joblib', 'tqdm',"
        " 'psutil', 'cloudpickle', 'PIL'])); import siegekit;"
        " siegekit.learning.self_play('stellarsiege', siegekit.stellarsiege.HeuristicPlayer(), games=1)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
