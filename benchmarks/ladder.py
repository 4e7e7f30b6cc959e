"""Play each level of a game's ladder against the one below, and print a table with ratings.

    python -m benchmarks.ladder skirmish 3-players --games 200
    python -m benchmarks.ladder conquest --levels 1 2 3 4 --out results

A score is the higher level's share of the pair's wins, with seats rotated and a draw split.
With more than two sides, the two levels fill the table evenly. In a solo or cooperative game each level
plays the same deals alone, and a deal that both win or both lose counts half.
"""

import argparse
import tempfile
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from benchmarks.playing import Table, parser_for, percent, run, tabulated
from siegekit import OptionError, arena
from siegekit.arena.intervals import DealMeans
from siegekit.arena.results import opened
from siegekit.arena.tally import contests
from siegekit.cli.parsing import at_least
from siegekit.players.ladder import LEVELS


def share_of(name: str, path: Path) -> arena.Estimate:
    """An entrant's share of the wins in a results file."""
    means = DealMeans()
    with opened(path) as file:
        header, games = file.header, list(file.games())
    assert header is not None
    for first in range(0, len(games), header.games_per_deal):
        deal = contests(games[first : first + header.games_per_deal], header.teams)
        means.add([sum(share for entrant, share in contest if entrant == name) for contest in deal])
    return means.estimate()


def rank(arguments: argparse.Namespace) -> None:
    table, levels = Table(arguments), sorted(set(arguments.levels))
    if len(levels) < 2:
        raise OptionError("--levels takes at least two levels.")
    players = {f"level:{level}": table.player(f"level:{level}") for level in levels}
    results: dict[str, list[object]] = {}
    with tempfile.TemporaryDirectory() as scratch:
        folder, files = Path(arguments.out or scratch), []
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise OptionError(
                f"--out takes a folder, and {folder} cannot be one: {error.strerror}."
            ) from None
        for lower, higher in pairwise(players):
            files.append(folder / f"{higher}-{lower}.jsonl".replace(":", ""))
            is_dear = higher == f"level:{LEVELS[-1]}" and arguments.expert_games
            report = arena.run(
                table.rules,
                {name: players[name] for name in (higher, lower)},
                options=table.options,
                games=arguments.expert_games if is_dear else arguments.games,
                seed=arguments.seed,
                workers=arguments.workers,
                out=files[-1],
            )
            results[higher] = [percent(share_of(higher, files[-1])), report.games]
        ratings = arena.ratings(*files)
    rows = []
    for level, name in zip(levels, players, strict=True):
        rating = f"{ratings[name].value:.0f} ({ratings[name].low:.0f} to {ratings[name].high:.0f})"
        rows.append([level, rating, *results.get(name, ["", ""])])
    print(tabulated(["Level", "Rating (95% interval)", "Score against the row above", "Games"], rows))


def main(words: Sequence[str] | None = None) -> None:
    parser = parser_for(__doc__)
    flag = parser.add_argument
    flag("--levels", type=int, choices=LEVELS, nargs="+", default=LEVELS, help="only these levels")
    flag("--games", type=at_least(1), default=200, help="for each pair of levels (default: 200)")
    flag("--expert-games", type=at_least(1), help="another number for the pair with level 5")
    flag("--workers", type=at_least(1), help="games to play at once")
    flag("--out", metavar="FOLDER", help="keep the results files there, to resume or add to the run")
    run(parser, rank, words)


if __name__ == "__main__":
    main()
