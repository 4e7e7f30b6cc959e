"""Read a saved game again, or turn it into a web page.

siegekit replay game.json                    the commentary and the last table
siegekit replay game.json --step 40          the same, up to step 40
siegekit replay game.json --html game.html   a page to step through
  siegekit replay run.jsonl --game 7           one game of an arena
"""

import argparse
from typing import Any

from siegekit import arena
from siegekit.arena.replaying import replay_with
from siegekit.cli import own, seating
from siegekit.cli.narrator import Narrator, add_flags
from siegekit.cli.output import say
from siegekit.cli.parsing import at_least
from siegekit.cli.saving import path_of, write_replay
from siegekit.games import rules_of
from siegekit.kernel.base.errors import OptionError
from siegekit.kernel.base.words import counted, wrapped
from siegekit.kernel.table.backstage import first_step, rewound
from siegekit.kernel.table.game import AnyGame
from siegekit.players.terminal.text import one_line
from siegekit.replay import timeline


class _WhichGame(argparse.Action):
    """`--game` takes the number of a game in a results file, and the rules of one's own game."""

    def __call__(self, parser: object, namespace: object, value: object, flag: str | None = None) -> None:
        setattr(namespace, "game" if isinstance(value, int) else "own_game", value)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=path_of, help="a saved game, or an arena's results")
    parser.add_argument(
        "--game",
        metavar="N",
        action=_WhichGame,
        type=lambda text: text if own.is_own(text) else at_least(0)(text),
        help="which game of the results, from 0; or, and also, FILE:NAME for a game of your own",
    )
    parser.set_defaults(own_game=None)
    own.add_flags(parser, game=False)
    parser.add_argument("--content", metavar="PACK", help="the pack that the arena played with")
    parser.add_argument(
        "--html", metavar="OUT", type=path_of, help="write a web page, with every secret in it"
    )
    parser.add_argument("--step", metavar="N", type=at_least(0), help="stop after this many moves")
    add_flags(parser)


def run(arguments: argparse.Namespace) -> None:
    if arguments.html is not None and arguments.seat is not None:
        raise OptionError("--seat cannot go with --html: the page holds every seat's view, and has a switch.")
    whole, names, forfeit = _open(arguments)
    game = whole if arguments.step is None else _up_to(arguments.step, whole)
    narrator = Narrator(game, arguments)
    say(f"{game.spec.name}, seed {game.seed}, {counted(len(whole.history), 'move')} on record")
    if forfeit:
        say(wrapped(forfeit, indent=0))
    if gap := timeline.gap(game):
        say(wrapped(gap, indent=0))
    if arguments.html is not None:
        write_replay(game, arguments.html, names)
        return
    for position, move in timeline.positions(game):
        if move is None:
            narrator.conclude(position)
        else:
            narrator.catch_up(position)


def _open(arguments: argparse.Namespace) -> tuple[AnyGame, list[str] | None, str]:
    """The game, and if they are on record, who played it and a sentence on any forfeit."""
    path, wanted = arguments.file, arguments.game
    if wanted is None:
        if path.suffix == ".jsonl":
            raise OptionError(f"Say which game of {path} to replay, as in --game 0.")
        if arguments.content is not None:
            raise OptionError(
                "A save holds its own pack: --content goes with --game, for an arena's results."
            )
        return seating.load(path, arguments), None, ""
    count = 0
    for line in arena.read_games(path):
        if line["index"] == wanted:
            rules = own.flagged_game(arguments) or rules_of(line["game"])
            pack = None if arguments.content is None else own.pack(rules, arguments.content, arguments)
            return replay_with(line, rules, pack, own.effects(arguments)), line["entrants"], _forfeit(line)
        count += 1
    raise OptionError(
        f"There is no game {wanted} in {path}: it holds {counted(count, 'game')}, counted from 0."
    )


def _forfeit(line: dict[str, Any]) -> str:
    if not (forfeit := line["forfeit"]):
        return ""
    name = line["entrants"][forfeit["seat"]]
    return one_line(f"It ends with a forfeit by {name}, in seat {forfeit['seat']}: {forfeit['error']}")


def _up_to(step: int, game: AnyGame) -> AnyGame:
    first, last = first_step(game), len(game.history)
    if not first <= step <= last:
        steps = f"steps {first} to {last}" if first < last else f"only step {last}"
        raise OptionError(
            f"There is no step {step} to show: this save has {steps}. {timeline.gap(game)}".strip()
        )
    return rewound(game, step)
