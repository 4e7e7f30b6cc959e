"""The environments under the wrappers and vector environments that trainers put round them."""

import functools
import sys

import numpy as np
import pytest

from siegekit import GAMES, OptionError, Outcome, Rng
from siegekit.players import RandomPlayer
from tests.adapters.helpers import pick

gym = pytest.importorskip("gymnasium")
pytest.importorskip("pettingzoo")
from siegekit.adapters import gymnasium, pettingzoo  # noqa: E402

ID = "siegekit/stellarsiege-v0"


class Diarist(RandomPlayer):
    """Notes the seat of each game that it starts."""

    def __init__(self, made=None):
        self.seats = []
        if made is not None:
            made.append(self)

    def start(self, view):
        self.seats.append(view.seat)


@pytest.mark.parametrize("name", GAMES)
def test_frames_show_the_game_and_keep_one_size(name):
    pytest.importorskip("resvg_py")
    env = pettingzoo.env(name, render_mode="rgb_array")
    env.reset(seed=1)
    first = env.render()
    env.game.rollout(Rng(0), 60)
    later = env.render()
    assert (first.dtype, first.shape[2], first.shape) == (np.uint8, 3, later.shape)
    assert not np.array_equal(first, later)


def test_the_extra_is_needed_only_once_a_frame_is_drawn(monkeypatch):
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    env = gym.make(ID, render_mode="rgb_array")
    env.step(env.reset(seed=0)[1]["action_mask"].argmax())
    with pytest.raises(ImportError, match=r"\[frames\]"):
        env.render()


def test_an_episode_is_recorded_as_a_video(tmp_path):
    pytest.importorskip("resvg_py")
    moviepy = pytest.importorskip("moviepy")
    env = gym.wrappers.RecordVideo(gym.make(ID, render_mode="rgb_array"), str(tmp_path / "videos"))
    info = env.reset(seed=0)[1]
    for _ in range(2):
        info = env.step(info["action_mask"].argmax())[-1]
    last = env.unwrapped.render()
    env.close()
    with moviepy.VideoFileClip(next((tmp_path / "videos").glob("*.mp4"))) as video:
        assert video.duration == 3
        assert np.abs(video.get_frame(2).astype(int) - last).mean() < 4


def test_the_outcome_passes_the_wrapper_for_torch():
    torch = pytest.importorskip("torch")
    pytest.importorskip("array_api_compat")
    env = gym.wrappers.NumpyToTorch(gym.make(ID))
    info = env.reset(seed=0)[1]
    while "outcome" not in info:
        observation, *_, info = env.step(info["action_mask"].argmax())
    assert isinstance(observation, torch.Tensor)
    assert info["outcome"] is env.unwrapped.game.outcome


def test_outcomes_pass_the_vector_wrapper_for_torch():
    torch = pytest.importorskip("torch")
    pytest.importorskip("array_api_compat")
    envs = gym.wrappers.vector.NumpyToTorch(gym.make_vec(ID, num_envs=2))
    info = envs.reset(seed=0)[1]
    while "outcome" not in info:
        observations, *_, info = envs.step(info["action_mask"].argmax(dim=1))
    assert isinstance(observations, torch.Tensor)
    assert isinstance(info["outcome"][int(info["_outcome"].int().argmax())], Outcome)


def test_restarting_in_the_same_step_passes_the_vector_wrapper_for_torch():
    torch = pytest.importorskip("torch")
    pytest.importorskip("array_api_compat")
    same_step = {"autoreset_mode": gym.vector.AutoresetMode.SAME_STEP}
    envs = gym.wrappers.vector.NumpyToTorch(gym.make_vec(ID, num_envs=2, vector_kwargs=same_step))
    info = envs.reset(seed=0)[1]
    while "final_info" not in info:
        observations, rewards, terminated, _, info = envs.step(info["action_mask"].argmax(dim=1))
    row = int(terminated.int().argmax())
    assert isinstance(observations, torch.Tensor)
    assert info["action_mask"][row].any()
    assert info["final_info"]["outcome"][row].rewards[0] == rewards[row]
    assert info["final_obs"][row] in envs.single_observation_space


def test_restarting_in_the_same_step_never_gives_an_empty_mask():
    same_step = {"autoreset_mode": gym.vector.AutoresetMode.SAME_STEP}
    envs, rng, outcomes = gym.make_vec(ID, num_envs=3, vector_kwargs=same_step), Rng(0), []
    info = envs.reset(seed=0)[1]
    while len(outcomes) < 5:
        assert info["action_mask"].any(axis=1).all()
        _, rewards, terminated, _, info = envs.step([pick(mask, rng) for mask in info["action_mask"]])
        for row in terminated.nonzero()[0]:
            outcomes.append(info["final_info"]["outcome"][row])
            assert rewards[row] == outcomes[-1].rewards[0]


@pytest.mark.parametrize(
    "factory",
    [
        lambda made: lambda: Diarist(made),
        lambda made: lambda: [Diarist(made), Diarist(made)],
        lambda made: [lambda: Diarist(made)] * 2,
        lambda made: functools.partial(Diarist, made),
    ],
    ids=["function", "function of a list", "list of functions", "partial"],
)
def test_a_factory_makes_a_player_for_each_seat_of_each_environment(factory):
    made = []
    opponents = factory(made)
    gym.vector.SyncVectorEnv([lambda: gymnasium.env("skirmish", players=3, opponents=opponents)] * 2).reset(
        seed=0
    )
    assert [player.seats for player in made] == [[1], [2], [1], [2]]


def test_a_class_is_a_factory():
    made = []

    class Counted(Diarist):
        def __init__(self):
            super().__init__(made)

    gym.make_vec(ID, num_envs=3, opponents=Counted).reset(seed=0)
    assert [player.seats for player in made] == [[1]] * 3


def test_a_function_that_takes_any_arguments_is_still_a_player():
    env = gymnasium.env("stellarsiege", seat=1, opponents=lambda *given: given[0].legal_moves()[0])
    env.reset(seed=0)
    assert env.game.history[0][0] == 0


def test_a_factory_must_make_a_player():
    with pytest.raises(OptionError, match="not a player"):
        gymnasium.env("stellarsiege", opponents=lambda: 3)
