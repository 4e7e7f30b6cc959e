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


def standings(view: islandsiege.View) -> str:
    """Each side's coins, colonists and forts, and the result."""
    lines = []
    for seat, name in enumerate(view.spec.seat_names):
        home, ships = view.imperial_colonists[seat], len(view.ships[seat])
        lines.append(f"{name}: coins {view.coins[seat]}, colonists at home {home}, ships {ships}")
        for fort in view.forts[seat]:
            cubes = " ".join(cube for cube in fort.cubes if cube) or "no cubes"
            lines.append(
                f"  {fort.card} ({cubes}): colonists {fort.colonists}, buildings {len(fort.buildings)}"
            )
    return "\n".join([*lines, str(view.outcome)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, help="repeat a game")
    parser.add_argument("--all", action="store_true", help="print every event and the whole table")
    arguments = parser.parse_args()

    game = islandsiege.new_game(seed=arguments.seed)
    print(f"Island Siege, seed {game.seed}.\nraider is Yellow (seat 0), and HeuristicPlayer Red (seat 1).\n")
    siegekit.play(game, [raider, HEURISTIC])

    table = game.referee_view()
    for event in table.events if arguments.all else ["...", *table.events[-16:]]:
        print(event if isinstance(event, islandsiege.TurnBegan) else f"  {event}")
    print(f"\n{table if arguments.all else standings(table)}")


if __name__ == "__main__":
    main()
