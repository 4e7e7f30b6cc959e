"""Island Siege: a short player of our own, built on attack_odds, against the heuristic, with commentary."""

import argparse

import siegekit
from siegekit import islandsiege

HEURISTIC = islandsiege.HeuristicPlayer()


def raider(view: islandsiege.View, rng: siegekit.Rng) -> siegekit.Move:
    """Attack any fort that is more likely to fall than not, and otherwise play as the heuristic does."""
    for move in view.legal_moves():
        match move:
            case islandsiege.Attack(fort) if fort and islandsiege.attack_odds(view, fort).raze > 0.5:
                return move
    return HEURISTIC.choose(view, rng)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, help="repeat a game")
    game = islandsiege.new_game(seed=parser.parse_args().seed)
    print(f"Island Siege, seed {game.seed}: raider (Yellow) against HeuristicPlayer (Red)\n")

    siegekit.play(game, [raider, HEURISTIC])

    table = game.referee_view()
    for event in table.events:
        print(event if isinstance(event, islandsiege.TurnBegan) else f"  {event}")
    print(f"\n{table}")


if __name__ == "__main__":
    main()
