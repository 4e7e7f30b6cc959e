import numpy as np
import pytest

import siegekit
from siegekit import IllegalMoveError, OptionError, Rng
from tests.adapters.helpers import COPIES, pick
from tests.presets import COSTLY_PRESETS, GAMES, PRESETS

suites = pytest.importorskip("pettingzoo.test")
env = siegekit.adapters.pettingzoo.env

# The suite warns about a dict as an observation, which is how PettingZoo's own classic games give a mask.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent)")


def started(name="stellarsiege", seed=1, **options):
    made = env(name, **options)
    made.reset(seed=seed)
    return made


def play_out(made, seed=0):
    """Play randomly; return all that was observed, and what `last()` gave each agent as it left."""
    rng, seen, endings = Rng(seed), [], {}
    for agent in made.agent_iter():
        observation, *rest = made.last()
        seen.append((agent, observation["observation"].tobytes()))
        if rest[1] or rest[2]:
            endings[agent] = tuple(rest)
            made.step(None)
        else:
            assert rest[0] == 0
            made.step(pick(observation["action_mask"], rng))
    return seen, endings


def run_suites(name, options, cycles):
    made = env(name, **options)
    for number, agent in enumerate(made.possible_agents):
        made.action_space(agent).seed(number)
    suites.api_test(made, num_cycles=cycles)
    suites.seed_test(lambda: env(name, **options), num_cycles=cycles)


@pytest.mark.parametrize(("name", "options"), PRESETS)
def test_pettingzoos_suites_pass(name, options):
    run_suites(name, {**options, "max_steps": 100}, cycles=200)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "options"), PRESETS)
def test_pettingzoos_suites_pass_on_whole_games(name, options):
    run_suites(name, options, cycles=10_000)


@pytest.mark.parametrize(("name", "options"), COSTLY_PRESETS)
def test_a_whole_episode_is_the_game_of_its_seed_and_pays_its_rewards(name, options):
    made = started(name, seed=5, log=True, **options)
    _, endings = play_out(made)
    twin = siegekit.new_game(name, seed=5, **options)
    for seat, move in made.game.history:
        twin.step(move, seat=seat)
    outcome = twin.outcome
    assert endings == {
        f"player_{seat}": (reward, True, False, {"outcome": outcome})
        for seat, reward in enumerate(outcome.rewards)
    }
    assert made.agents == []


@pytest.mark.parametrize("name", GAMES)
def test_each_agent_observes_its_own_view_and_only_the_decider_has_moves(name):
    made = started(name)
    game = siegekit.new_game(name, seed=1)
    assert made.agent_selection == f"player_{game.current_player}"
    for seat, agent in enumerate(made.agents):
        observation = made.observe(agent)
        assert np.array_equal(observation["observation"], game.view(seat).to_array())
        offered = [game.spec.moves[number] for number in observation["action_mask"].nonzero()[0]]
        assert offered == (list(game.legal_moves()) if seat == game.current_player else [])


def test_the_state_joins_every_observation():
    made = started()
    assert made.state() in made.state_space
    assert made.state().tolist() == [x for agent in made.agents for x in made.observe(agent)["observation"]]


def test_truncation_is_not_termination():
    _, endings = play_out(started(max_steps=5))
    assert [ending[:3] for ending in endings.values()] == [(0, False, True)] * 2


def test_one_seed_fixes_the_resets_after_it():
    def seeds_after(seed):
        made = started(seed=seed)
        return [made.reset() or made.game.seed for _ in range(3)]

    assert seeds_after(0) == seeds_after(np.int64(0))
    assert len({*seeds_after(0), *seeds_after(1)}) == 6


@pytest.mark.parametrize("duplicate", COPIES)
def test_a_copy_keeps_the_position_and_goes_its_own_way(duplicate):
    made = started()
    for _ in range(9):
        made.step(made.game.legal_moves()[-1])
    twin = duplicate(made)
    assert play_out(twin) == play_out(made)
    twin.reset(), made.reset()
    assert twin.game.seed == made.game.seed


@pytest.mark.parametrize("action", [0, -1, 10**6, None, 1.0, "no such move"])
def test_an_illegal_action_raises_and_changes_nothing(action):
    made = started()
    with pytest.raises(IllegalMoveError, match="Legal moves"):
        made.step(action)
    assert play_out(made) == play_out(started())


def test_calls_out_of_order_are_explained():
    made = env("stellarsiege", max_steps=1)
    for call in (lambda: made.step(1), lambda: made.observe("player_0"), made.render, made.last):
        with pytest.raises(IllegalMoveError, match="reset"):
            call()
    made.reset(seed=0)
    made.step(made.game.legal_moves()[0])
    with pytest.raises(IllegalMoveError, match="only action is None"):
        made.step(1)
    play_out(made)
    with pytest.raises(IllegalMoveError, match="reset"):
        made.step(None)


@pytest.mark.parametrize(
    ("options", "complaint"),
    [({"seed": 1}, "reset"), ({"render_mode": "pixels"}, "'ansi'"), ({"planet": "a"}, "'planets'")],
)
def test_bad_options_are_refused_at_once(options, complaint):
    with pytest.raises(OptionError, match=complaint):
        env("stellarsiege", **options)


def test_an_unknown_agent_is_refused():
    with pytest.raises(OptionError, match="player_0, player_1"):
        started().observe("player_2")


def test_rendering_shows_the_selected_agents_view(capsys):
    table = str(siegekit.new_game("stellarsiege", seed=1).view(0))
    assert started(render_mode="ansi").render() == table
    assert capsys.readouterr().out == ""
    started(render_mode="human")
    assert table in capsys.readouterr().out
    suites.render_test(lambda render_mode: env("stellarsiege", render_mode=render_mode))
