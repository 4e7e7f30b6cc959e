"""Play against computer players or other people, or resume a saved game.

  siegekit play GAME                     you in seat 0, against 'heuristic'
  siegekit play GAME expert human        you in seat 1, against 'expert'
  siegekit play GAME human human         two people at one keyboard
  siegekit play FILE.json human expert   resume a save

Type 'help' during the game. Ctrl-C saves it and says how to resume.
"""

import argparse

from siegekit.cli import bots, options, own, seating
from siegekit.cli.saving import SaveSlot, path_of
from siegekit.cli.sitting import Sitting


def configure(parser: argparse.ArgumentParser) -> None:
    seating.add_arguments(parser, f"{bots.HUMAN}, {bots.NAMES}")
    parser.add_argument("--save", metavar="FILE", type=path_of, help="save here on stopping, and at the end")
    parser.add_argument(
        "--no-decoys",
        action="store_true",
        help="at a shared keyboard, call a person out of turn only if they can play: quicker, but telling",
    )
    options.add_flags(parser)


def run(arguments: argparse.Namespace) -> None:
    seating.settle(arguments)
    names = seating.with_a_person(arguments.names)
    game, source = seating.open_game(arguments, names)
    slot = SaveSlot()
    if source is not None:
        slot.adopt(source)
    if arguments.save is not None:
        slot.aim_at(arguments.save)
    flags = own.as_flags(arguments)
    Sitting(game, seating.filled(names, game), slot, decoys=not arguments.no_decoys, flags=flags).run()
