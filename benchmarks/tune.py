"""Tune a heuristic's weights with CMA-ES, and test the result on fresh seeds. Needs the `bench` extra.

    python -m benchmarks.tune stellarsiege --seconds 120
    python -m benchmarks.tune earthsiege duel --side alien --only 'alien_*' --games 4000

All candidates of a generation play the same deals, from each side in turn. A score is the share of wins,
with a draw split among the sides. A budget in games repeats from the seed; one in seconds does not.
"""

import argparse
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from fnmatch import filter as matching
from itertools import cycle
from statistics import fmean, median
from typing import Any

from benchmarks.playing import Budget, Table, parser_for, percent, positive, run, shares, tabulated
from siegekit import OptionError, Rng
from siegekit.arena import Estimate
from siegekit.arena.intervals import DealMeans
from siegekit.cli.parsing import at_least
from siegekit.kernel.base.errors import brief
from siegekit.kernel.base.extras import require
from siegekit.kernel.base.words import counted
from siegekit.kernel.table.player import Player
from siegekit.players.weighted import no_such_weight

GAMES = 4000
GENERATIONS = 16
_MARGIN_WEIGHT = 1e-4
"""A point of score only breaks ties, as when every candidate loses."""


class Space:
    """The weights that may change. A step of 1 is as large as the weight, or as a usual weight if it is 0."""

    def __init__(self, player: Any, only: Sequence[str] | None = None) -> None:
        if not isinstance(getattr(player, "weights", None), Mapping) or not player.weights:
            raise OptionError(f"{brief(player)} has no weights to tune.")
        self.start: dict[str, float] = dict(player.weights)
        names: list[str] = []
        for pattern in only or ["*"]:
            if not (found := matching(self.start, pattern)):
                raise no_such_weight(pattern, self.start)
            names += found
        self.names = list(dict.fromkeys(names))
        self._kind = type(player)
        self._usual = median([abs(value) for value in self.start.values() if value] or [1.0])

    def weights(self, point: Sequence[float]) -> dict[str, float]:
        """The weights at a point of the search, to three digits."""
        return {
            name: float(f"{self.start[name] + step * (abs(self.start[name]) or self._usual):.3g}")
            for name, step in zip(self.names, point, strict=False)
        }

    def player(self, weights: Mapping[str, float]) -> Any:
        """The heuristic with these weights changed."""
        return self._kind(weights={**self.start, **weights})

    def changes(self, weights: Mapping[str, float]) -> str:
        """A table of the weights before and after."""
        return tabulated(
            ["Weight", "Was", "Is"], [[name, self.start[name], weights[name]] for name in weights]
        )


def deals(seed: int, sides: Sequence[int], *, fresh: bool) -> Iterator[tuple[int, int]]:
    """Seeds without end, each with the next side. A search's are even and the `fresh` ones odd."""
    rng = Rng(seed)
    return ((2 * rng.randrange(2**47) + fresh, side) for side in cycle(sides))


def search(
    table: Table,
    space: Space,
    rival: Player,
    sides: Sequence[int],
    budget: Budget,
    *,
    seed: int,
    step: float,
    generations: int = GENERATIONS,
    tell: Callable[[str], None] = lambda line: None,
) -> dict[str, float]:
    """The weights at which CMA-ES ends: the mean of its last centres, since the best sample is mostly the luckiest."""
    cma = require("cma", "bench")
    size, stream = max(2, len(space.names)), Rng(seed).numpy()  # The library needs two dimensions.
    pairs = min(12, 4 + size // 3)
    settings = {
        "popsize": 2 * pairs,
        # Opposite pairs and half steps keep weights that are good already from drifting with the luck.
        "CMA_mirrors": pairs,
        "CMA_mirrormethod": 0,
        "CMA_cmean": 0.5,
        # Noisy games cannot pay for a full covariance.
        "CMA_diagonal": True,
        "randn": lambda *shape: stream.standard_normal(shape),
        "seed": float("nan"),
        "verbose": -9,
    }
    strategy, games = cma.CMAEvolutionStrategy([0.0] * size, step, settings), deals(seed, sides, fresh=False)
    centres: list[Sequence[float]] = []
    while not centres or budget.used < 1:
        points = strategy.ask()
        field = [_Candidate(space, space.weights(point)) for point in points]
        while not field[0].results or budget.used < min(1, (len(centres) + 1) / generations):
            deal, side = next(games)
            for candidate in field:
                candidate.play(table, deal, side, rival)
            budget.played += len(field)
        strategy.tell(points, [-fmean(candidate.results) for candidate in field])
        centres.append(list(strategy.mean))
        mean = fmean(max(0, result) for candidate in field for result in candidate.results)
        tell(f"Generation {len(centres)}: candidates score {mean:.1%}, after {budget.played} games.")
        if failure := next((candidate.failure for candidate in field if candidate.failure), None):
            tell(failure)
    last = centres[-max(1, len(centres) // 4) :]
    return space.weights([fmean(steps) for steps in zip(*last, strict=True)])


class _Candidate:
    """One set of weights. Numbers that its heuristic cannot reckon with, such as a divisor of 0, rank last."""

    def __init__(self, space: Space, weights: dict[str, float]) -> None:
        self.results: list[float] = []
        self.failure = ""
        self._space, self._weights = space, weights

    def play(self, table: Table, seed: int, side: int, rival: Player) -> None:
        try:
            outcome = table.play(seed, side, self._space.player(self._weights), rival)
        except (ArithmeticError, ValueError) as error:
            # If this fails too, the rival or the pack is at fault, and the search must stop.
            table.play(seed, side, self._space.player({}), rival)
            self.failure = f"A game failed with {error!r}, and counts against these weights: {self._weights}"
            self.results.append(-1.0)
            return
        team = table.spec.teams[side]
        others = [score for seat, score in enumerate(outcome.scores) if seat not in team]
        margin = outcome.scores[team[0]] - max(others, default=0)
        self.results.append(shares(table.spec, outcome)[side] + _MARGIN_WEIGHT * margin)


def scores(
    table: Table, players: Sequence[Player], rival: Player, sides: Sequence[int], budget: Budget, seed: int
) -> list[list[float]]:
    """Each player's share of each game against `rival`, on the same fresh deals and as often from every side."""
    found: list[list[float]] = [[] for _ in players]
    games = deals(seed, sides, fresh=True)
    while not found[0] or budget.used < 1:
        for _ in sides:
            deal, side = next(games)
            for player, results in zip(players, found, strict=True):
                results.append(shares(table.spec, table.play(deal, side, player, rival))[side])
            budget.played += len(players)
    return found


def estimate(results: Sequence[float]) -> Estimate:
    """The mean of independent results from 0 to 1."""
    return DealMeans(len(results), sum(results), sum(result * result for result in results)).estimate()


def gain(new: Sequence[float], old: Sequence[float]) -> Estimate:
    """The mean of `new` less `old`, game by game."""
    unit = estimate([(1 + one - other) / 2 for one, other in zip(new, old, strict=True)])
    return Estimate(2 * unit.value - 1, 2 * unit.low - 1, 2 * unit.high - 1)


def tune(arguments: argparse.Namespace) -> None:
    table = Table(arguments)
    old, rival = table.player(arguments.player), table.player(arguments.rival)
    space = Space(old, arguments.only)
    sides = range(len(table.sides)) if arguments.side is None else [table.side(arguments.side)]
    games = arguments.games or (None if arguments.seconds else GAMES)

    def budget(share: float) -> Budget:
        return Budget(games and max(1, round(share * games)), arguments.seconds and share * arguments.seconds)

    weights = search(
        table,
        space,
        rival,
        sides,
        budget(0.75),
        seed=arguments.seed,
        step=arguments.step,
        generations=arguments.generations,
        tell=lambda line: print(line, file=sys.stderr),
    )
    print(space.changes(weights), end="\n\n")
    print(f"weights={space.start | weights}", end="\n\n", flush=True)
    # Against its own copies from every side, the old player's share is known without playing.
    is_even = arguments.player == arguments.rival and len(sides) > 1
    players = [space.player(weights)] if is_even else [space.player(weights), old]
    new, *before = scores(table, players, rival, sides, budget(0.25), arguments.seed)
    base = [1 / len(sides)] * len(new) if is_even else before[0]
    score, lead = estimate(new), gain(new, base)
    if is_even:
        lead = Estimate(score.value - base[0], score.low - base[0], score.high - base[0])
    verdict = "stronger" if lead.low > 0 else "weaker" if lead.high < 0 else "not shown to differ"
    print(
        f"On {counted(len(new), 'fresh deal')}{table.against(arguments.rival)}, the new weights score"
        f" {percent(score)} and the old {fmean(base):.1%}.\nThe gain is {percent(lead)}: they are {verdict}."
    )


def main(words: Sequence[str] | None = None) -> None:
    parser = parser_for(__doc__)
    flag = parser.add_argument
    flag(
        "--games", type=at_least(1), help=f"the budget, of which a quarter is for the test (default: {GAMES})"
    )
    flag("--seconds", type=positive, help="the budget in CPU seconds, instead or as well")
    flag("--only", metavar="NAME", nargs="+", help="tune only these weights; 'alien_*' is a pattern")
    flag("--side", help="play only this side, by name or number")
    flag("--player", default="heuristic", help="where to start, such as \"heuristic:weights={'ship': 2}\"")
    flag("--rival", default="heuristic", help="the player on every other side (default: heuristic)")
    flag(
        "--step", type=positive, default=0.3, help="the first steps, as a share of each weight (default: 0.3)"
    )
    flag(
        "--generations",
        type=at_least(1),
        default=GENERATIONS,
        help=f"how many to split the budget among (default: {GENERATIONS})",
    )
    run(parser, tune, words)


if __name__ == "__main__":
    main()
