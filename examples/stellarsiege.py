"""Stellar Siege: a short player of our own against a built-in one, with commentary."""

import argparse

import siegekit
from siegekit import stellarsiege


def look_ahead(view: stellarsiege.View, rng: siegekit.Rng) -> siegekit.Move:
    """Try each move in a few imagined games, and take the one that turns out best."""

    def promise(move: siegekit.Move) -> float:
        total = 0.0
        for _ in range(8):
            imagined = view.sample(rng, log=False)
            imagined.step(move)
            imagined.rollout(rng, limit=12)
            total += imagined.evaluate()[view.seat]
        return total

    return max(view.legal_moves(), key=promise)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, help="repeat a game")
    parser.add_argument("--all", action="store_true", help="print every event, not just the last few")
    arguments = parser.parse_args()

    game = stellarsiege.new_game(seed=arguments.seed)
    print(f"Stellar Siege, seed {game.seed}. Whoever leads at more planets wins.")
    print("look_ahead is the Antillians (seat 0), and HeuristicPlayer the Morkolytes (1).\n")
    siegekit.play(game, [look_ahead, stellarsiege.HeuristicPlayer()])

    table = game.referee_view()
    for event in table.events if arguments.all else ["...", *table.events[-10:]]:
        print(event if isinstance(event, stellarsiege.TurnBegan) else f"  {event}")
    print(f"\n{table}")


if __name__ == "__main__":
    main()
