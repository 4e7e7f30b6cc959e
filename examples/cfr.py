"""Solve Skirmish's miniature game, our house rule, with OpenSpiel's CFR. It needs the openspiel extra.

Run: python examples/cfr.py
"""

import argparse

from open_spiel.python import policy
from open_spiel.python.algorithms import cfr, exploitability

from siegekit import skirmish
from siegekit.adapters import openspiel


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--iterations", type=int, default=20)
    iterations = parser.parse_args().iterations

    game = openspiel.load_game("skirmish", chance="explicit", **skirmish.PRESETS["miniature"])
    uniform = exploitability.nash_conv(game, policy.UniformRandomPolicy(game))
    print(f"NashConv of uniform play: {uniform:.3f}")

    solver = cfr.CFRPlusSolver(game)
    for _ in range(iterations):
        solver.evaluate_and_update_policy()
    average = solver.average_policy()
    solved = exploitability.nash_conv(game, average)
    print(f"NashConv after {iterations} iterations: {solved:.3f}, or {solved / uniform:.0%} of that")

    print("The first bid, by the card that lies face-down:")
    for card in ("Saucer Swarm", "Decoy Fleet"):
        state = game.new_initial_state()
        for wanted in ("0", card, "Saucer Swarm"):  # The Initiative, then each seat's card.
            if state.is_chance_node():
                state.apply_action(state.string_to_action(wanted))
        for _ in range(2):  # Each seat commits its only card.
            state.apply_action(state.legal_actions()[0])
        odds = average.action_probabilities(state).items()
        print(f"  {card}: " + ", ".join(f"{state.action_to_string(move)} {p:.0%}" for move, p in odds))


if __name__ == "__main__":
    main()
