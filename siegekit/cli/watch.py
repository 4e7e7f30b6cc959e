"""Watch computer players play one game, or finish a saved one.

siegekit watch GAME                           'heuristic' in every seat
siegekit watch GAME expert random --delay 1   slowly enough to follow
siegekit watch GAME --html game.html          and write a replay
"""

import argparse
import time

import siegekit
from siegekit.cli import bots, options, seating
from siegekit.cli.narrator import Narrator, add_flags
from siegekit.cli.output import introduce, say
from siegekit.cli.parsing import seconds
from siegekit.cli.saving import SaveSlot, check_page_path, path_of, write_replay


def configure(parser: argparse.ArgumentParser) -> None:
    seating.add_arguments(parser, bots.NAMES)
    add_flags(parser)
    parser.add_argument("--delay", metavar="SECONDS", type=seconds, default=0, help="pause between moves")
    parser.add_argument("--save", metavar="FILE", type=path_of, help="save the game to a new file")
    parser.add_argument("--html", metavar="OUT", type=path_of, help="write a replay as a web page")
    options.add_flags(parser)


def run(arguments: argparse.Namespace) -> None:
    seating.settle(arguments)
    game = seating.open_game(arguments, arguments.names)[0].clone(log=True)
    names = seating.filled(arguments.names, game)
    narrator = Narrator(game, arguments)

    def narrate() -> None:
        if narrator.catch_up(game):
            time.sleep(arguments.delay)

    players = [bots.Bot(name, bots.rules_behind(game), narrate) for name in names]
    slot = SaveSlot()
    if arguments.save is not None:
        slot.aim_at(arguments.save)
    if arguments.html is not None:
        check_page_path(arguments.html)

    say(f"{game.spec.name}, seed {game.seed}")
    introduce(game, names)
    say()
    siegekit.play(game, players)
    narrator.conclude(game)
    if arguments.save is not None:
        say(f"Saved to {slot.write(game)}.")
    if arguments.html is not None:
        write_replay(game, arguments.html, names)
