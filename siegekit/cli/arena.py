"""Measure computer players against each other, with every deal played from every side.

siegekit arena GAME                                   'heuristic' and 'random'
siegekit arena GAME my_bot.py:MyPlayer heuristic --games 400
siegekit arena GAME expert heuristic --out run.jsonl  can be stopped and resumed
siegekit arena GAME new.py:Bot old.py:Bot --compare   plays until it can tell
siegekit arena GAME a.py:Bot:depth=2 b.py:Bot --move-seconds 2
siegekit arena --ratings a.jsonl b.jsonl              Elo ratings from any runs
"""

import argparse
import json
import os
import re
import signal
import sys
import threading
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout
from typing import NoReturn

from attrs import asdict

from siegekit import arena
from siegekit.arena.comparing import MARGIN, MOST_GAMES, compare_entrants
from siegekit.arena.running import MEMORY_MB
from siegekit.arena.table import ladder
from siegekit.cli import bots, options, own
from siegekit.cli.output import command_line, say
from siegekit.cli.parsing import at_least
from siegekit.cli.saving import path_of
from siegekit.games import RulesClass
from siegekit.kernel.base.errors import OptionError, SiegekitError
from siegekit.players.terminal.text import one_line

_GAMES = 100
_OF_PLAY = ("game", "games", "against", "partner", "margin", "move_seconds", "workers", "out")


class _Terminated(KeyboardInterrupt):
    """SIGTERM, which stops a run as Ctrl-C does."""


def configure(parser: argparse.ArgumentParser) -> None:
    flag = parser.add_argument
    flag("game", metavar="GAME", nargs="?", help=own.GAME_NAMES)
    flag("names", metavar="PLAYER", nargs="*", default=[], help=bots.NAMES)
    flag(
        "--games",
        metavar="N",
        type=at_least(1),
        help=f"rounded up to whole deals (default: {_GAMES}; with --compare, at most {MOST_GAMES})",
    )
    flag("--against", metavar="PLAYER", help="copies of this player fill all other sides")
    flag("--partner", metavar="PLAYER", help="this player fills the other seats of each one's side")
    flag("--compare", action="store_true", help="stop once it is clear whether the first of two is stronger")
    flag("--margin", metavar="X", type=float, help=f"the gain that --compare looks for (default: {MARGIN})")
    flag("--ratings", metavar="FILE", nargs="+", type=path_of, help="play nothing, and rate these results")
    flag(
        "--move-seconds", metavar="S", type=float, help="a clock; each player gets a process, but no sandbox"
    )
    flag(
        "--memory-mb",
        metavar="N",
        type=at_least(1),
        default=MEMORY_MB,
        help=f"what a clocked player may take, on Linux (default: {MEMORY_MB})",
    )
    flag("--workers", metavar="N", type=int, help="games at once; -1 for all cores (needs the 'arena' extra)")
    flag("--out", metavar="FILE", type=path_of, help="append each game to this JSON Lines file, or resume it")
    flag(
        "--on-error",
        choices=("raise", "forfeit"),
        default="raise",
        help="if a player fails: stop, or it loses",
    )
    flag("--progress", action=argparse.BooleanOptionalAction, help="show a bar (default: in a terminal)")
    flag("--json", action="store_true", help="print the standings, verdict or ratings as JSON")
    options.add_flags(parser)


def run(arguments: argparse.Namespace) -> None:
    with warnings.catch_warnings():
        warnings.filterwarnings("always", category=UserWarning, module="siegekit")
        warnings.showwarning = _warn
        if arguments.ratings:
            _rate(arguments)
        else:
            with _printing_aside() if arguments.json else nullcontext():
                text = _play(arguments)
            say(text)


@contextmanager
def _printing_aside() -> Iterator[None]:
    """Send what players print to standard error, whether they play here or in workers started meanwhile."""
    output = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        os.dup2(output, 1)
        os.close(output)


def _warn(message: Warning | str, *_: object, **__: object) -> None:
    text = re.sub(r"\b(against|partner)=", r"--\1 ", str(message)).replace("  ", " ")
    print(f"siegekit: warning: {one_line(text)}", file=sys.stderr)


def _rate(arguments: argparse.Namespace) -> None:
    given = any(getattr(arguments, key) is not None for key in _OF_PLAY)
    changed = arguments.compare or arguments.memory_mb != MEMORY_MB or arguments.on_error != "raise"
    if given or changed or options.any_given(arguments):
        raise OptionError("--ratings only reads results files: give it no game, players or settings.")
    ratings = arena.ratings(*arguments.ratings)
    say(
        json.dumps({name: asdict(elo) for name, elo in ratings.items()}, indent=2)
        if arguments.json
        else ladder(ratings)
    )


def _play(arguments: argparse.Namespace) -> str:
    """Play, and give what there is to print."""
    game = own.settle(arguments, arguments.names)
    names = _entrants(arguments, game)
    entrants = {label: bots.make(name, game) for label, name in names.items()}
    partner = arguments.partner and (list(names)[2] if arguments.compare else one_line(arguments.partner))
    passed_on = ("seed", "move_seconds", "memory_mb", "workers", "out", "on_error", "progress")
    settings = {key: getattr(arguments, key) for key in passed_on}
    settings |= {"options": options.chosen(game, arguments), "partner": partner}
    try:
        with _stopped_by_sigterm():
            if arguments.compare:
                margin = MARGIN if arguments.margin is None else arguments.margin
                found = compare_entrants(
                    game, entrants, margin, games=arguments.games or MOST_GAMES, **settings
                )
                facts = {"verdict": found.verdict, "games": found.games, "score": asdict(found.score)}
                data: object = facts | {"standings": found.report.to_records()}
                text = f"{found.report}\n\n{found}"
            else:
                against = arguments.against and one_line(arguments.against)
                report = arena.run(
                    game, entrants, games=arguments.games or _GAMES, against=against, **settings
                )
                data, text = report.to_records(), str(report)
    except arena.PlayerError as error:
        raise _with_a_way_to_repeat(error, names, arguments) from error
    except ImportError as error:
        raise SiegekitError(str(error)) from error
    except KeyboardInterrupt as stop:
        if arguments.out is not None:
            say(f"\nThe games so far are in {arguments.out}. Run the same command to resume.")
        if isinstance(stop, _Terminated):
            raise SystemExit(128 + signal.SIGTERM) from None
        raise
    return json.dumps(data, indent=2) if arguments.json else text


@contextmanager
def _stopped_by_sigterm() -> Iterator[None]:
    def stop(*_: object) -> NoReturn:
        raise _Terminated

    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, stop)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def _entrants(arguments: argparse.Namespace, game: RulesClass) -> dict[str, str]:
    """Each player's name under its label in the report. A second `random` is `random #2`."""
    names, against, partner = arguments.names, arguments.against, arguments.partner
    if arguments.compare and (len(names) != 2 or against is not None):
        raise OptionError("--compare takes two players, the new one and then the old, and no --against.")
    if arguments.margin is not None and not arguments.compare:
        raise OptionError("--margin goes with --compare.")
    names = names or [bots.or_generic(bots.DEFAULT, game), "random"]
    if against is not None and (against not in names or len(names) == 1):
        names = [*names, against]
    if partner is not None and (partner not in names or arguments.compare):
        names = [*names, partner]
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
