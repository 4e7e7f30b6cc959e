"""Measure one player against copies of another, with seats rotated.

    python benchmarks/strength.py stellarsiege standard heuristic random --games 1000

A single player meets itself, which shows the balance of the sides. In a cooperative game each plays alone.
"""

import argparse

from siegekit import GAMES, SiegekitError, arena
from siegekit.games import game_module


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("preset", help="a name from the game's PRESETS")
    parser.add_argument(
        "player", help="random, greedy, heuristic, expert, level:N, ismcts:N or my_bot.py:MyPlayer"
    )
    parser.add_argument("rival", nargs="?", help="the player on every other side")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--out", help="a results file to write or resume")
    args = parser.parse_args()

    presets = game_module(args.game).PRESETS
    if args.preset not in presets:
        parser.error(f"the presets of {args.game} are: {', '.join(presets)}")
    try:
        entrants = {name: arena.player_named(name, args.game) for name in (args.player, args.rival) if name}
        report = arena.run(
            args.game,
            entrants,
            options=presets[args.preset],
            against=args.rival if len(entrants) > 1 else None,
            games=args.games,
            seed=args.seed,
            workers=args.workers,
            out=args.out,
        )
    except arena.PlayerError:
        raise
    except SiegekitError as error:
        parser.error(str(error))
    print(report)


if __name__ == "__main__":
    main()
