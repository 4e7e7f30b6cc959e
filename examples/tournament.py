"""A round robin between the built-in players. With --out, stop it at any time and run it again to resume."""

import argparse
from itertools import islice
from pathlib import Path

import siegekit
from siegekit import arena


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="stellarsiege", choices=siegekit.GAMES)
    parser.add_argument("--players", nargs="+", default=["heuristic", "ismcts:20", "greedy", "random"])
    parser.add_argument("--games", type=int, default=120)
    parser.add_argument("--seed", type=int, help="repeat a run")
    parser.add_argument("--workers", type=int, default=1, help="more than one needs the 'arena' extra")
    parser.add_argument("--move-seconds", type=float, help="a clock; needs the 'arena' extra")
    parser.add_argument("--newcomer", help="a player to add to the league afterwards; needs --out")
    parser.add_argument("--out", help="a JSON Lines file for the results")
    parser.add_argument("--plot", help="a picture file to write; needs the 'plot' extra")
    args = parser.parse_args()
    if args.newcomer and not args.out:
        parser.error("--newcomer needs --out")

    entrants = {name: arena.player_named(name, args.game) for name in args.players}
    settings = {
        "games": args.games,
        "seed": args.seed,
        "workers": args.workers,
        "move_seconds": args.move_seconds,
    }
    report = arena.run(args.game, entrants, out=args.out, **settings)
    print(report)
    if args.newcomer:
        entrants[args.newcomer] = arena.player_named(args.newcomer, args.game)
        more = Path(args.out).with_suffix(".newcomer.jsonl")
        arena.run(args.game, entrants, against=args.newcomer, out=more, **settings)
        print(f"\nThe league, with {args.newcomer}:")
        for name, elo in arena.ratings(args.out, more).items():
            print(f"  {name}: {elo.value:+.0f} ({elo.low:+.0f} to {elo.high:+.0f})")
    if args.plot:
        report.plot().savefig(args.plot)
    if args.out:
        for line in islice(arena.read_games(args.out), 1):
            print(f"\nThe first game, {' v '.join(line['entrants'])}, replayed to its end:")
            print(arena.replay(line).referee_view())


if __name__ == "__main__":
    main()
