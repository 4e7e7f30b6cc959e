import subprocess
import sys

import numpy as np
import pytest

import siegekit
from siegekit import IllegalMoveError, OptionError, Rng
from siegekit.adapters import PolicyPlayer
from siegekit.players import RandomPlayer
from tests.adapters.helpers import COPIES, pick
from tests.presets import COSTLY_PRESETS, GAMES, PRESETS

gymnasium = pytest.importorskip("gymnasium")
check_env = pytest.importorskip("gymnasium.utils.env_checker").check_env
env = siegekit.adapters.gymnasium.env


class Noting(RandomPlayer):
    def __init__(self):
        self.notes = []

    def start(self, view):
        self.notes.append(("start", view.seat))

    def choose(self, view, rng):
        self.notes.append(("choose", view.seat))
        return super().choose(view, rng)

    def finish(self, view):
        self.notes.append(("finish", view.seat))


def first_move(view, rng):
    return view.legal_moves()[0]


def started(name="stellarsiege", seed=1, **options):
    made = env(name, **options)
    made.reset(seed=seed)
    return made


def play_out(made, seed=0):
    """Play randomly; return all that was observed, and the last reward, flags and info."""
    rng, seen = Rng(seed), []
    while True:
        observation, reward, terminated, truncated, info = made.step(pick(made.action_masks(), rng))
        seen.append(observation.tobytes())
        assert np.array_equal(info.pop("action_mask"), made.action_masks())
        if terminated or truncated:
            return seen, (reward, terminated, truncated, info)
        assert reward == 0


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("name", "options"), COSTLY_PRESETS)
def test_gymnasiums_checker_passes_without_a_warning(name, options):
    check_env(env(name, **options))


@pytest.mark.parametrize(("name", "options"), PRESETS)
def test_the_learner_in_the_last_seat_is_paid_its_own_reward(name, options):
    seat = siegekit.new_game(name, **options).spec.num_players - 1
    made = started(name, seat=seat, on_illegal="raise", log=False, **options)
    seen, ending = play_out(made)
    outcome = made.game.outcome
    info = {"seat": seat, "outcome": outcome, "is_success": seat in outcome.winners}
    assert ending == (outcome.rewards[seat], True, False, info)
    assert seen[-1] == made.game.view(seat).to_array().tobytes()
    assert not made.action_masks().any()


def test_an_episode_is_the_match_that_play_gives():
    made = started(seed=8, seat=1)
    while not made.game.is_over:
        made.step(made.action_masks().argmax())
    game = siegekit.new_game("stellarsiege", seed=8)
    siegekit.play(game, [RandomPlayer(), first_move])
    assert made.game.history == game.history


def test_a_list_of_opponents_fills_the_other_seats_and_their_hooks_run_once():
    before, after = Noting(), Noting()
    play_out(started("skirmish", players=3, seat=1, opponents=[before, after]))
    for player, seat in ((before, 0), (after, 2)):
        first, *middle, last = player.notes
        assert (first, set(middle), last) == (("start", seat), {("choose", seat)}, ("finish", seat))


def test_an_opponents_illegal_move_is_not_blamed_on_the_learner():
    class Cheat(Noting):
        def choose(self, view, rng):
            return "no such move"

    with pytest.raises(IllegalMoveError, match=r"seat 1 \(Cheat\)"):
        play_out(started(opponents=Cheat()))


def test_a_random_seat_follows_the_seed():
    def seats_after(seed):
        made = started("skirmish", seed=seed, seat=None)
        return [made.reset()[1]["seat"] for _ in range(20)]

    assert seats_after(3) == seats_after(3)
    assert set(seats_after(3)) == {0, 1, 2}


def test_an_illegal_action_loses_by_default():
    made = started()
    _, reward, terminated, truncated, info = made.step(made.action_masks().argmin())
    assert (reward, terminated, truncated) == (-1, True, False)
    assert (info["illegal_action"], info["is_success"]) == (True, False)
    with pytest.raises(gymnasium.error.ResetNeeded):
        made.step(1)


def test_an_illegal_action_can_raise_and_change_nothing():
    made = started(on_illegal="raise")
    with pytest.raises(IllegalMoveError, match="Legal moves"):
        made.step(made.action_masks().argmin())
    assert play_out(made) == play_out(started())


@pytest.mark.parametrize("action", [-1, 10**6, None, 1.0])
def test_an_action_outside_the_space_always_raises(action):
    with pytest.raises(IllegalMoveError, match="not a move"):
        started().step(action)


def test_truncation_is_not_termination():
    assert play_out(started(max_steps=9))[1][:3] == (0, False, True)


def test_a_game_that_ends_before_the_learners_turn_takes_one_pass():
    made = started(seat=1, max_steps=1)
    assert made.game.is_over
    assert made.action_masks().nonzero()[0].tolist() == [made.game_spec.move_id("pass")]
    assert made.step(0)[1:4] == (0, False, True)


@pytest.mark.parametrize("duplicate", COPIES)
def test_a_copy_keeps_the_position_and_goes_its_own_way(duplicate):
    made = started(seat=None)
    for _ in range(9):
        made.step(made.action_masks().argmax())
    twin = duplicate(made)
    assert play_out(twin) == play_out(made)
    assert np.array_equal(twin.reset()[0], made.reset()[0])


@pytest.mark.parametrize("name", GAMES)
def test_every_game_has_an_id(name):
    made = gymnasium.make(f"siegekit/{name}-v0", opponents=first_move, max_steps=50)
    made.reset(seed=0)
    assert (made.game.spec.name, made.game.spec.max_steps) == (name, 50)
    assert made.action_masks().any()


def test_an_id_can_name_the_module_that_registers_it():
    code = "import gymnasium; gymnasium.make('siegekit.adapters.gymnasium:siegekit/stellarsiege-v0').reset()"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_vector_environments_play_on_through_the_ends_of_games(mode):
    keywords = {"context": "spawn"} if mode == "async" else {}
    envs = gymnasium.make_vec("siegekit/stellarsiege-v0", 2, mode, keywords, seat=None, on_illegal="raise")
    rng, ended = Rng(0), []
    _, info = envs.reset(seed=0)
    while len(ended) < 4:
        assert np.array_equal(envs.call("action_masks"), info["action_mask"])
        actions = [pick(mask, rng) if mask.any() else 0 for mask in info["action_mask"]]
        _, rewards, terminated, _, info = envs.step(actions)
        for each in terminated.nonzero()[0]:
            ended.append(rewards[each] == info["outcome"][each].rewards[info["seat"][each]])
    envs.close()
    assert all(ended)


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"seat": 2}, "0 to 1"),
        ({"seat": True}, "0 to 1"),
        ({"on_illegal": "ignore"}, "'lose' or 'raise'"),
        ({"opponents": [RandomPlayer()] * 2}, "list of 1"),
        ({"opponents": [None]}, "not a player"),
        ({"opponents": "random"}, "not a player"),
        ({"opponents": PolicyPlayer}, "is a class"),
        ({"seed": 1}, "reset"),
    ],
)
def test_bad_options_are_refused_at_once(options, complaint):
    with pytest.raises(OptionError, match=complaint):
        env("stellarsiege", **options)


def test_a_step_before_any_reset_is_refused():
    with pytest.raises(gymnasium.error.ResetNeeded):
        env("stellarsiege").step(1)


def test_rendering_shows_the_learners_view(capsys):
    made = started(seat=1, render_mode="ansi")
    assert made.render() == str(made.game.view(1))
    started(seat=1, render_mode="human")
    assert capsys.readouterr().out.strip() == made.render()
