"""Exact odds and expectimax in Island Siege: what is each way of re-rolling the dice worth?

Run: python examples/expectimax.py --seed 1
"""

import argparse
from fractions import Fraction

import siegekit
from siegekit import Game, Move, Rng, islandsiege
from siegekit.islandsiege import prompts


def worth(game: Game[islandsiege.View], seat: int, depth: int) -> float:
    """The seat's prospects if it makes its next `depth` decisions well, or as many as come before a rival's."""
    if depth == 0 or game.current_player != seat:
        return game.evaluate()[seat]
    return max(expected(game, move, seat, depth) for move in game.legal_moves())


def expected(game: Game[islandsiege.View], move: Move, seat: int, depth: int) -> float:
    """The mean worth of all that a move may lead to."""
    return sum(odds * worth(after, seat, depth - 1) for odds, after in siegekit.outcomes(game, move))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--depth", type=int, default=2, help="how many of the seat's decisions to look at")
    arguments = parser.parse_args()

    game, rng = islandsiege.new_game(seed=arguments.seed), Rng(arguments.seed)
    while (seat := game.current_player) is not None:
        if isinstance((view := game.view(seat)).prompt, prompts.PickReroll):
            break
        game.rollout(rng, 1)
    else:
        raise SystemExit("Nobody attacked in this game: try another seed.")
    print(view, end="\n\n")

    # The game knows the rival's hand, so search a sample of what the seat knows.
    world = view.sample(rng, log=False, chance="explicit")
    rows = []
    for move in world.legal_moves():
        results = siegekit.outcomes(world, move)
        assert sum(odds for odds, _ in results) == Fraction(1)
        value = sum(odds * worth(after, seat, arguments.depth - 1) for odds, after in results)
        rows.append((value, str(move), len(results), results[0][0]))
    for value, text, count, likeliest in sorted(rows, reverse=True):
        print(f"{value:+.4f}  {text:<36} results: {count:>2}, the likeliest {likeliest}")


if __name__ == "__main__":
    main()
