"""Skirmish for Earth: a short player of our own against two built-in ones, with commentary."""

import argparse

import siegekit
from siegekit import skirmish
from siegekit.players import RandomPlayer


def bruiser(view: skirmish.View, rng: siegekit.Rng) -> siegekit.Move | str:
    """Hit as hard as the Reserve allows, spending no more Ships than the Target has points, plus one."""
    budget = min(view.reserves[view.seat], view.target.score + 1)

    def best_blow(action: skirmish.Action) -> tuple[int, int]:
        blows = [(action.attack_with(ships), ships) for ships in action.deployments if ships <= budget]
        return max(blows, default=(0, 0))

    match view.prompt:
        case skirmish.prompts.PickAction():
            return skirmish.Commit(max(view.hand, key=best_blow))
        case skirmish.prompts.Bid():
            _, ships = best_blow(view.played[view.seat])
            return skirmish.Deploy(ships) if ships and not view.deployed[view.seat] else "pass"
    return rng.choice(view.legal_moves())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, help="repeat a game")
    game = skirmish.new_game(players=3, seed=parser.parse_args().seed)
    print(
        f"Skirmish for Earth, seed {game.seed}: bruiser (Blue), HeuristicPlayer (Orange), RandomPlayer (Green)\n"
    )

    siegekit.play(game, [bruiser, skirmish.HeuristicPlayer(), RandomPlayer()])

    table = game.view(0)
    for event in table.events:
        print(event if isinstance(event, skirmish.RoundBegan) else f"  {event}")
    print(f"\n{table}")


if __name__ == "__main__":
    main()
