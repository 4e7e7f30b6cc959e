"""Conquest of Planet Earth: a competitive game with commentary, then a cooperative one in brief."""

import argparse

import siegekit
from siegekit import conquest

HEADINGS = (conquest.RoundBegan, conquest.TurnBegan)
HIGHLIGHTS = (conquest.Conquered, conquest.Liberated, conquest.TechAdvanced, conquest.TechDrawn)


def daredevil(view: conquest.View, rng: siegekit.Rng) -> siegekit.Move:
    """The built-in heuristic, except that it never runs from a fight."""
    move = conquest.HeuristicPlayer().choose(view, rng)
    return conquest.Pass() if isinstance(move, conquest.Escape) else move


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, help="repeat the games")
    game = conquest.new_game(seed=parser.parse_args().seed, apocalypse=True)
    print(
        f"Conquest of Planet Earth, seed {game.seed}: daredevil (group 0) against HeuristicPlayer (group 1)\n"
    )

    siegekit.play(game, [daredevil, conquest.HeuristicPlayer()])

    table = game.referee_view()
    for event in table.events:
        print(event if isinstance(event, HEADINGS) else f"  {event}")
    print(f"\n{table}\n")

    game = conquest.new_game(seed=game.seed, mode="cooperative", players=2)
    print("Two heuristic players against the humans\n")
    siegekit.play(game, [conquest.HeuristicPlayer(), conquest.HeuristicPlayer()])

    table = game.referee_view()
    for event in table.events:
        if isinstance(event, HIGHLIGHTS):
            print(f"  {event}")
    print(f"\n{table}")


if __name__ == "__main__":
    main()
