"""Print a position as a TOML file to edit, and then to play from or ask 'siegekit hint' about.

siegekit position GAME > table.toml     a template: the first turn of a new game
siegekit position FILE.json --seat 1    a saved game, as seat 1 knows it
"""

import argparse

import siegekit
from siegekit.cli import bots, options, own, seating
from siegekit.cli.parsing import at_least
from siegekit.kernel.base.errors import OptionError, SaveError
from siegekit.kernel.storage.typed.template import position_text
from siegekit.kernel.table.game import AnyGame


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", nargs="?", help=f"{own.GAME_NAMES}, or a saved game's file")
    who = parser.add_mutually_exclusive_group().add_argument
    who("--seat", metavar="N", type=at_least(0), help="as this seat knows it (default: the one deciding)")
    who("--referee", action="store_true", help="with every hidden card in its place")
    parser.set_defaults(names=[])
    options.add_flags(parser)


def run(arguments: argparse.Namespace) -> None:
    seating.settle(arguments, players=False)
    game = seating.open_game(arguments, [])[0]
    if not seating.is_file(arguments.game):
        _finish_setting_up(game)
    seats = game.spec.num_players
    if (arguments.seat or 0) >= seats:
        raise OptionError(f"--seat takes a seat from 0 to {seats - 1}, not {arguments.seat}.")
    seat = (game.current_player or 0) if arguments.seat is None else arguments.seat
    text = position_text(game, seats + 1 if arguments.referee else seat)
    if text is None:
        why = "is over" if game.is_over else "is in the middle of a turn: play on to the next, and save again"
        raise SaveError(f"A position is the start of a turn, and this game {why}.")
    print(text, end="")


def _finish_setting_up(game: AnyGame) -> None:
    """Have the heuristic make the choices that come before the first turn."""
    player, rng = (
        bots.built_in(bots.DEFAULT, game),
        siegekit.Rng(game.seed),
    )
    while (seat := game.current_player) is not None and (view := game.view(seat)).to_position() is None:
        game.step(player.choose(view, rng))
