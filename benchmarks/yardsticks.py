"""The same work in other libraries."""

import random
from itertools import count, cycle
from typing import Any

from benchmarks.ours import POSITIONS, SIMULATIONS
from benchmarks.timing import Work
from siegekit.kernel.base.extras import require


def _hearts() -> Any:
    return require("pyspiel", "bench").load_game("hearts")


def hearts_games() -> Work:
    """Deal and play one whole random game of OpenSpiel's C++ hearts, and count the real choices."""
    hearts, choice = _hearts(), random.Random(0).choice

    def work() -> int:
        state, choices = hearts.new_initial_state(), 0
        while state.is_chance_node():
            state.apply_action(choice(state.legal_actions()))
        while actions := state.legal_actions():
            choices += len(actions) > 1
            state.apply_action(choice(actions))
        return choices

    return work


def hearts_mid_games() -> list[Any]:
    """Random games of hearts, stopped at the first real choice from half way on."""
    hearts, choice, positions = _hearts(), random.Random(0).choice, []
    for _ in range(POSITIONS):
        state, decisions = hearts.new_initial_state(), []
        while actions := state.legal_actions():
            if not state.is_chance_node():
                decisions.append(state.clone())
            state.apply_action(choice(actions))
        positions.append(next(s for s in decisions[len(decisions) // 2 :] if len(s.legal_actions()) > 1))
    return positions


def hearts_searches() -> Work:
    """Search the next of the mid-game positions with OpenSpiel's C++ ISMCTS, and count the simulations."""
    pyspiel = require("pyspiel", "bench")
    bot = pyspiel.ISMCTSBot(0, pyspiel.RandomRolloutEvaluator(1, 0), 2.0, SIMULATIONS)
    positions = cycle(hearts_mid_games())

    def work() -> int:
        bot.step(next(positions))
        return SIMULATIONS

    return work


def uno_games() -> Work:
    """Play one whole random game of RLCard's Uno, and count the real choices."""
    env, choice = require("rlcard", "bench").make("uno", {"seed": 0}), random.Random(0).choice

    def work() -> int:
        (state, _), choices = env.reset(), 0
        while not env.is_over():
            actions = list(state["legal_actions"])
            choices += len(actions) > 1
            state, _ = env.step(choice(actions))
        return choices

    return work


def connect_four() -> Any:
    """PettingZoo's connect_four, with the wrappers that it comes with."""
    return require("pettingzoo.classic.connect_four.connect_four", "bench").env()


def aec_games(env: Any, *, fewest_moves: int = 1) -> Work:
    """Play one random game in a PettingZoo environment, and count the steps with `fewest_moves` or more."""
    seeds, choice = count(), random.Random(0).choice

    def work() -> int:
        env.reset(seed=next(seeds))
        steps = 0
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                actions = observation["action_mask"].nonzero()[0].tolist()
                steps += len(actions) >= fewest_moves
                env.step(choice(actions))
        return steps

    return work
