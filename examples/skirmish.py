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


def standings(view: skirmish.View) -> str:
    """Where each seat's points came from, and the result."""
    lines = ["         Territories  Their points  Continents  Ships  Total"]
    for name, owned, card in zip(view.spec.seat_names, view.territories, view.scorecards, strict=True):
        lines.append(
            f"{name:<8}{len(owned):>12}{card.territories:>14}{card.continents:>12}{card.ships:>7}{card.total:>7}"
        )
    return "\n".join([*lines, str(view.outcome)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, help="repeat a game")
    parser.add_argument("--all", action="store_true", help="print every event and the whole table")
    arguments = parser.parse_args()

    game = skirmish.new_game(players=3, seed=arguments.seed)
    print(f"Skirmish for Earth, seed {game.seed}, as Blue sees it.")
    print("bruiser is Blue (seat 0), HeuristicPlayer Orange (1), and RandomPlayer Green (2).\n")
    siegekit.play(game, [bruiser, skirmish.HeuristicPlayer(), RandomPlayer()])

    view = game.view(0)
    last_round = max(n for n, event in enumerate(view.events) if isinstance(event, skirmish.RoundBegan))
    for event in view.events if arguments.all else ["...", *view.events_since(last_round)[-20:]]:
        print(event if isinstance(event, skirmish.RoundBegan) else f"  {event}")
    print(f"\n{view if arguments.all else standings(view)}")


if __name__ == "__main__":
    main()
