"""What the scripts that tune, rank and balance share: the game that they are asked for, and its scoring."""

import argparse
import copy
import time
from collections.abc import Callable, Sequence
from typing import Any

import siegekit
from siegekit import OptionError, Outcome, SiegekitError, Spec
from siegekit.arena import Estimate, PlayerError, player_named
from siegekit.cli import options, own
from siegekit.cli.parsing import at_least
from siegekit.kernel.base.errors import brief, did_you_mean
from siegekit.kernel.table.player import Player


def parser_for(description: str | None) -> argparse.ArgumentParser:
    """A parser with the arguments that `Table` reads."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    flag = parser.add_argument
    flag("game", help=own.GAME_NAMES)
    flag("preset", nargs="?", help="a name from the game's PRESETS")
    flag(
        "-o", "--option", metavar="NAME=VALUE", action="append", default=[], help="set an option (repeatable)"
    )
    flag("--content", metavar="PACK", help="play with a content pack, a TOML file")
    flag("--effects", metavar="FILE", action="append", default=[], help="a pack's own effects, run as Python")
    flag("--max-steps", metavar="N", type=at_least(1), help="stop a game after this many moves")
    flag("--seed", metavar="N", type=int, default=0, help="fixes every game (default: 0)")
    parser.set_defaults(seats=None)
    return parser


def run(
    parser: argparse.ArgumentParser, script: Callable[[argparse.Namespace], None], words: Sequence[str] | None
) -> None:
    """Run a script, and tell bad input or a missing extra in one line."""
    try:
        script(parser.parse_args(words))
    except PlayerError:
        raise
    except (SiegekitError, ImportError) as error:
        parser.exit(2, f"error: {error}\n")


def positive(text: str) -> float:
    """Reads a number above 0."""
    if not 0 < float(text) < float("inf"):
        raise argparse.ArgumentTypeError(f"it takes a number above 0, not {brief(text)}")
    return float(text)


class Table:
    """One game with its options and pack."""

    def __init__(self, arguments: argparse.Namespace) -> None:
        self.rules = own.rules_named(arguments.game)
        self.options: dict[str, Any] = options.chosen(self.rules, arguments)
        self.spec = self.rules.new_game(seed=0, **self.options).spec
        self.options["content"] = self.spec.content
        self.sides = side_names(self.spec)

    def player(self, name: str) -> Player:
        """A new player, by its name."""
        return player_named(name, self.rules)

    def side(self, name: str) -> int:
        """The side that has this name or a seat of this name, or else this number."""
        spec = self.spec
        for side, team in enumerate(spec.teams):
            names = [str(side), self.sides[side], *(spec.seat_names[seat] for seat in team)]
            if name.casefold() in map(str.casefold, names):
                return side
        raise OptionError(
            f"There is no side {brief(name)}.{did_you_mean(name, spec.seat_names)}"
            f" The sides are: {', '.join(self.sides)}. Give a side's number, from 0, or one of its seats."
        )

    def against(self, rival: str) -> str:
        """Words for whom a score was made against: none where every seat is on one side."""
        return f" against {rival}" if len(self.sides) > 1 else ""

    def play(self, seed: int, side: int, player: Player, rival: Player) -> Outcome:
        """One game, with copies of `player` in the seats of one side and of `rival` in the rest."""
        team, seats = self.spec.teams[side], range(self.spec.num_players)
        seated = [copy.deepcopy(player if seat in team else rival) for seat in seats]
        outcome = siegekit.play(self.rules.new_game(seed=seed, **self.options), seated)
        assert outcome is not None
        return outcome


def side_names(spec: Spec) -> list[str]:
    """Each side's name, as the arena gives it."""
    return [" + ".join(spec.seat_names[seat] for seat in team) for team in spec.teams]


def shares(spec: Spec, outcome: Outcome) -> list[float]:
    """Each side's share of the win. Winners split it, and so do all rivals in a draw or a stopped game."""
    won = [team[0] in outcome.winners for team in spec.teams]
    if any(won):
        return [each / sum(won) for each in won]
    return [0.0 if len(won) == 1 else 1 / len(won)] * len(won)


class Budget:
    """So many games or so many CPU seconds, whichever run out first, counted from now."""

    def __init__(self, games: int | None, seconds: float | None) -> None:
        self.played = 0
        self._games, self._seconds, self._start = games, seconds, time.process_time()

    @property
    def used(self) -> float:
        """The share that is spent."""
        by_time = (time.process_time() - self._start) / self._seconds if self._seconds else 0.0
        return max(self.played / self._games if self._games else 0.0, by_time)


def percent(estimate: Estimate) -> str:
    """A share with its 95% interval."""
    return f"{estimate.value:.1%} ({100 * estimate.low:.1f} to {100 * estimate.high:.1f})"


def tabulated(heads: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    """A Markdown table whose columns line up."""
    lines = [[str(cell).replace("|", "\\|") for cell in row] for row in (heads, *rows)]
    widths = [max(3, *map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)
