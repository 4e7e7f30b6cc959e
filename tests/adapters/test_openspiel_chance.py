"""OpenSpiel with explicit chance: true chance nodes, and information states with perfect recall."""

import pickle
import subprocess
import sys
from pathlib import Path

import pytest

pyspiel = pytest.importorskip("pyspiel")

from siegekit import GAMES, IllegalMoveError, OptionError, Rng, skirmish  # noqa: E402
from siegekit.adapters import openspiel  # noqa: E402


def miniature():
    return openspiel.load_game("skirmish", chance="explicit", **skirmish.PRESETS["miniature"])


@pytest.mark.parametrize("name", GAMES)
def test_openspiel_accepts_explicit_chance(name):
    game = openspiel.load_game(name, chance="explicit", max_steps=8)
    pyspiel.random_sim_test(game, num_sims=1, serialize=name == "skirmish", verbose=False)


def test_the_mode_is_a_parameter_that_the_default_leaves_out():
    game = miniature()
    for twin in (pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))):
        assert twin.new_initial_state().chance_outcomes() == [(0, 0.5), (1, 0.5)]
    assert "chance" not in str(openspiel.load_game("skirmish", chance="seeded"))
    with pytest.raises(OptionError, match="'seeded' or 'explicit'"):
        pyspiel.load_game("siegekit_skirmish", {"chance": "exact"})


def test_a_draw_is_a_chance_node():
    state = miniature().new_initial_state()
    state.apply_action(0)
    named = {state.action_to_string(action): odds for action, odds in state.chance_outcomes()}
    assert named == {"Saucer Swarm": 0.75, "Decoy Fleet": 0.25}
    with pytest.raises(IllegalMoveError, match="0 to 1"):
        state.apply_action(2)


def test_the_miniature_tree_is_small_and_recalled_perfectly():
    pasts, worlds, count = {}, {}, 0
    waiting = [(miniature().new_initial_state(), ((), ()))]
    while waiting:
        state, past = waiting.pop()
        count, seat = count + 1, state.current_player()
        if seat >= 0:
            known = state.information_state_string(seat)
            assert pasts.setdefault(known, (past[seat], state.legal_actions())) == (
                past[seat],
                state.legal_actions(),
            )
            worlds.setdefault(known, []).append(state)
        for action in state.legal_actions():
            after = tuple((*own, known, action) if at == seat else own for at, own in enumerate(past))
            waiting.append((state.child(action), after))
    assert count < 5000
    assert max(map(len, worlds.values())) == 2  # The rival's card is all that a seat cannot know.
    for known, (state, *_) in list(worlds.items())[::20]:
        twin = state.resample_from_infostate(state.current_player(), Rng(0).random)
        assert twin.information_state_string() == known


@pytest.mark.slow
def test_the_cfr_example_brings_nash_conv_under_a_fifth():
    example = Path(__file__).parents[2] / "examples/cfr.py"
    lines = subprocess.run(
        [sys.executable, example], capture_output=True, text=True, check=True
    ).stdout.splitlines()
    assert float(lines[1].split(": ")[1].split(",")[0]) < float(lines[0].split(": ")[1]) / 5
