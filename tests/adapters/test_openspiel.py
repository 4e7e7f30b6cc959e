import pickle
import subprocess
import sys

import numpy as np
import pytest

import siegekit
from siegekit import IllegalMoveError, OptionError, Rng
from tests.adapters.helpers import COPIES
from tests.presets import COSTLY_PRESETS, GAMES, PRESETS

pyspiel = pytest.importorskip("pyspiel")
ismcts = pytest.importorskip("open_spiel.python.algorithms.ismcts")
mcts = pytest.importorskip("open_spiel.python.algorithms.mcts")
observation = pytest.importorskip("open_spiel.python.observation")
load_game, register = siegekit.adapters.openspiel.load_game, siegekit.adapters.openspiel.register

A_NEW_EFFECT_FOR_SIPTOU = """
extends = "default"
planets = [{ name = "Siptou", source = "stand-in", number = 1, side = "a", effect = "silence-planets" }]
"""


def dealt(name="stellarsiege", seed=1, steps=0, **options):
    state, rng = load_game(name, **options).new_initial_state(), Rng(seed)
    for byte in seed.to_bytes(4):
        state.apply_action(byte)
    for _ in range(steps):
        if not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
    return state


@pytest.mark.parametrize(("name", "options"), COSTLY_PRESETS)
def test_openspiels_suite_passes(name, options):
    pyspiel.random_sim_test(load_game(name, **options, max_steps=12), 1, serialize=True, verbose=False)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "options"), PRESETS)
def test_openspiels_suite_passes_on_a_whole_game(name, options):
    pyspiel.random_sim_test(load_game(name, **options), 1, serialize=True, verbose=False)


@pytest.mark.parametrize(("name", "options"), PRESETS)
def test_a_games_string_keeps_its_options_and_its_returns_fit_its_utility(name, options):
    state = dealt(name, **options)
    game = pyspiel.load_game(str(state.get_game()))
    assert game.game_spec is siegekit.new_game(name, **options).spec
    rng = Rng(0)
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
    assert tuple(state.returns()) == state.game.outcome.rewards
    if len(game.game_spec.teams) == 1:
        assert game.get_type().utility == pyspiel.GameType.Utility.IDENTICAL
        assert len(set(state.returns())) == 1
    else:
        assert game.get_type().utility == pyspiel.GameType.Utility.ZERO_SUM
        assert sum(state.returns()) == pytest.approx(0)


@pytest.mark.parametrize("name", GAMES)
def test_a_registered_game_loads_by_name_with_its_default_options(name):
    register(name)
    register(name)
    assert pyspiel.load_game(f"siegekit_{name}").game_spec is siegekit.new_game(name).spec


def test_parameters_can_be_written_by_hand():
    register("stellarsiege", "skirmish")
    game = pyspiel.load_game("siegekit_skirmish(players=5)")
    assert (game.num_players(), game.get_type().min_num_players, game.get_type().max_num_players) == (5, 2, 5)
    game = pyspiel.load_game("siegekit_stellarsiege", {"first_player": -1, "planets": "[Clio;Artemis]"})
    twin = siegekit.new_game("stellarsiege", first_player=None, planets=["Clio", "Artemis"])
    assert game.game_spec is twin.spec


def test_a_pack_is_given_by_its_path(tmp_path):
    path = tmp_path / "mine (2), a=b;[c].toml"
    path.write_text(A_NEW_EFFECT_FOR_SIPTOU)
    game = pyspiel.load_game(str(load_game("stellarsiege", content=path)))
    assert game.game_spec is siegekit.new_game("stellarsiege", content=path).spec
    assert game.game_spec is not siegekit.new_game("stellarsiege").spec
    with pytest.raises(OptionError, match="takes a path"):
        load_game("stellarsiege", content={"extends": "default"})


def test_the_opening_chance_nodes_spell_the_seed():
    state, game = dealt(seed=0x01020304), siegekit.new_game("stellarsiege", seed=0x01020304)
    assert state.history() == [1, 2, 3, 4]
    assert state.game.referee_view() == game.referee_view()
    assert [state.action_to_string(each) for each in state.legal_actions()] == list(
        map(str, game.legal_moves())
    )


def test_an_illegal_action_raises_and_changes_nothing():
    for state, action in ((dealt(), 0), (load_game("stellarsiege").new_initial_state(), 256)):
        before = str(state), state.history()
        with pytest.raises(IllegalMoveError):
            state.apply_action(action)
        assert (str(state), state.history()) == before


def test_observations_are_the_seats_views():
    state = dealt(steps=20)
    for seat in (0, 1):
        view = state.game.view(seat)
        assert state.observation_tensor(seat) == view.to_array().tolist()
        assert state.observation_string(seat).startswith(str(view))


def test_a_public_observer_sees_what_an_onlooker_does():
    state = dealt(steps=20)
    kind = pyspiel.IIGObservationType(perfect_recall=False, private_info=pyspiel.PrivateInfoType.NONE)
    observer = observation.make_observation(state.get_game(), kind)
    observer.set_from(state, 1)
    array, layout = state.game.public_view().to_array(), state.game.spec.array_layout
    assert np.array_equal(observer.tensor, array)
    assert np.array_equal(observer.dict["planets"], array[layout["planets"]])


@pytest.mark.parametrize("name", GAMES)
def test_a_resampled_state_looks_the_same_to_its_player_alone(name):
    state, rng = dealt(name, steps=25), Rng(0)
    for seat in range(state.num_players()):
        samples = [state.resample_from_infostate(seat, rng.random) for _ in range(4)]
        assert {each.information_state_string(seat) for each in samples} == {
            state.information_state_string(seat)
        }
        assert all(each.legal_actions(seat) == state.legal_actions(seat) for each in samples)
        assert len({each.game.referee_view().key() for each in (state, *samples)}) == 5
        assert len({each.game.seed for each in (state, *samples)}) == 5


def test_resampling_tells_nothing_of_the_true_state():
    state = dealt(steps=25)
    other = state.resample_from_infostate(0, Rng(1).random)
    state.information_state_string(1)
    one, two = (each.resample_from_infostate(0, Rng(2).random) for each in (state, other))
    assert one.serialize() == two.serialize()
    assert one.information_state_string(1) == two.information_state_string(1)


def test_resampling_during_the_deal_forgets_the_seed():
    state = load_game("stellarsiege").new_initial_state()
    state.apply_action(7)
    assert state.resample_from_infostate(0, lambda: 0.5).history() == [128]


def test_an_information_state_tells_apart_two_ways_to_one_position():
    state, same_position = dealt(steps=30), dealt(steps=30)
    same_position.game = same_position.game.clone(log=False)
    assert state.observation_string(0) == same_position.observation_string(0)
    assert state.information_state_string(0) != same_position.information_state_string(0)


def test_an_information_state_does_not_depend_on_when_it_was_asked_for():
    state, asked = dealt(steps=30), dealt()
    for action in state.history()[4:]:
        asked.information_state_string(0)
        asked.apply_action(action)
    assert asked.information_state_string(0) == state.information_state_string(0)


@pytest.mark.parametrize("duplicate", COPIES)
def test_a_copy_keeps_the_position_and_goes_its_own_way(duplicate):
    state = dealt(steps=20, first_player=None)
    before = state.information_state_string(0)
    twin = duplicate(state)
    assert (twin.history(), twin.information_state_string(0)) == (state.history(), before)
    twin.apply_action(twin.legal_actions()[0])
    assert state.information_state_string(0) == before
    assert duplicate(state.get_game()).game_spec is state.game.spec


def test_a_pickled_game_loads_in_a_new_process_which_then_exits_cleanly():
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer).num_players())"
    game = pickle.dumps(load_game("skirmish", players=4))
    done = subprocess.run([sys.executable, "-c", code], input=game, capture_output=True, check=False)
    assert (done.returncode, done.stdout.strip()) == (0, b"4")


def play_by_ismcts(name, simulations, **options):
    state, stream = dealt(name, **options), np.random.RandomState(0)
    evaluator = mcts.RandomRolloutEvaluator(1, stream, max_length=5)
    bot = ismcts.ISMCTSBot(state.get_game(), evaluator, 2.0, simulations, random_state=stream)
    bot.set_resampler(lambda state, seat: state.resample_from_infostate(seat, stream.random_sample))
    while not state.is_terminal():
        state.apply_action(bot.step(state))
    return state.game.outcome


def test_openspiels_ismcts_plays_a_whole_game():
    assert not play_by_ismcts("stellarsiege", simulations=10).truncated


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_openspiels_ismcts_plays_each_game(name):
    assert not play_by_ismcts(name, simulations=6).truncated


def test_ismcts_works_with_its_own_sampler():
    state = dealt()
    bot = ismcts.ISMCTSBot(state.get_game(), mcts.RandomRolloutEvaluator(1, max_length=5), 2.0, 5)
    assert bot.step(state) in state.legal_actions()
