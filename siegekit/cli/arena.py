"""Measure computer players against each other, with every deal played from every side.

siegekit arena GAME                                   'heuristic' and 'random'
siegekit arena GAME my_bot.py:MyPlayer heuristic --games 400
siegekit arena GAME expert heuristic --out run.jsonl  can be stopped and resumed
"""

import argparse
import json
from collections import Counter

from siegekit import arena
from siegekit.cli import bots, options, own
from siegekit.cli.output import command_line, say
from siegekit.cli.parsing import at_least
from siegekit.cli.saving import path_of
from siegekit.kernel.base.errors import SiegekitError
from siegekit.players.terminal.text import one_line


def configure(parser: argparse.ArgumentParser) -> None:
    flag = parser.add_argument
    flag("game", metavar="GAME", nargs="?", help=own.GAME_NAMES)
    flag("names", metavar="PLAYER", nargs="*", default=[], help=bots.NAMES)
    flag(
        "--games", metavar="N", type=at_least(1), default=100, help="rounded up to whole deals (default: 100)"
    )
    flag("--against", metavar="PLAYER", help="copies of this player fill all other sides")
    flag("--workers", metavar="N", type=int, help="games at once; -1 for all cores (needs the 'arena' extra)")
    flag("--out", metavar="FILE", type=path_of, help="append each game to this JSON Lines file, or resume it")
    flag(
        "--on-error",
        choices=("raise", "forfeit"),
        default="raise",
        help="if a player fails: stop, or it loses",
    )
    flag("--json", action="store_true", help="print the standings as JSON")
    options.add_flags(parser)


def run(arguments: argparse.Namespace) -> None:
    game = own.settle(arguments, arguments.names)
    names = _entrants(arguments.names or [bots.or_generic(bots.DEFAULT, game), "random"], arguments.against)
    try:
        report = arena.run(
            game,
            {label: bots.make(name, game) for label, name in names.items()},
            options=options.chosen(game, arguments),
            games=arguments.games,
            seed=arguments.seed,
            against=arguments.against and one_line(arguments.against),
            workers=arguments.workers,
            out=arguments.out,
            on_error=arguments.on_error,
        )
    except arena.PlayerError as error:
        raise _with_a_way_to_repeat(error, names, arguments) from error
    except ImportError as error:
        raise SiegekitError(str(error)) from error
    except KeyboardInterrupt:
        if arguments.out is not None:
            say(f"\nThe games so far are in {arguments.out}. Run the same command to resume.")
        raise
    say(json.dumps(report.to_records(), indent=2) if arguments.json else report)


def _entrants(names: list[str], against: str | None) -> dict[str, str]:
    """Each player's name under its label in the report. A second `random` is `random #2`."""
    if against is not None and (against not in names or len(names) == 1):
        names = [*names, against]
    seen: Counter[str] = Counter()
    labelled = {}
    for name in names:
        seen[name] += 1
        labelled[one_line(name if seen[name] == 1 else f"{name} #{seen[name]}")] = name
    return labelled


def _with_a_way_to_repeat(
    error: arena.PlayerError, names: dict[str, str], arguments: argparse.Namespace
) -> SiegekitError:
    seated = [names[label] for label in error.line["entrants"]]
    flags = options.as_flags(arguments, seats=len(seated), seed=error.seed)
    cause = one_line(error.line["forfeit"]["error"]).rstrip(".")
    return bots.BotError(
        f"{error.entrant} failed in game {error.line['index']}: {cause}."
        f" To see that game: {command_line('watch', arguments.game, *seated, *flags, '--traceback')}"
    )
