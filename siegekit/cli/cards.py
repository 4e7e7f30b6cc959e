"""Say what a game's cards do, and where each one's facts come from."""

import argparse

from siegekit.cli.output import say
from siegekit.games import GAMES, game_module
from siegekit.players.terminal import glossary


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=", ".join(GAMES))
    parser.add_argument("name", metavar="NAME", nargs="*", default=[], help="part of a name, or a section")
    parser.add_argument("--content", metavar="PACK", help="read this content pack instead of the default")


def run(arguments: argparse.Namespace) -> None:
    pack = game_module(arguments.game).load_content(arguments.content)
    say(glossary.as_text(glossary.named(pack, " ".join(arguments.name) or "all")))
