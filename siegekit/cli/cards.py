"""Say what a game's cards do, and where each one's facts come from.

siegekit cards GAME ships                              one section, or the cards with that in their names
siegekit cards GAME --content PACK --html cards.html   a page to hold against the box
"""

import argparse

from siegekit.cli import own, sheet
from siegekit.cli.output import say
from siegekit.cli.saving import check_page_path, path_of, write_file
from siegekit.players.terminal import glossary


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", nargs="?", help=own.GAME_NAMES)
    parser.add_argument("name", metavar="NAME", nargs="*", default=[], help="part of a name, or a section")
    parser.add_argument("--content", metavar="PACK", help="read this content pack instead of the default")
    parser.add_argument("--html", metavar="OUT", type=path_of, help="lay the cards out as a web page")
    own.add_flags(parser)


def run(arguments: argparse.Namespace) -> None:
    pack = own.pack(own.settle(arguments, arguments.name), arguments.content, arguments)
    chosen = glossary.named(pack, " ".join(arguments.name) or "all")
    if arguments.html is None:
        say(glossary.as_text(chosen) or "This game's pack describes no cards.")
        return
    check_page_path(arguments.html, "cards", "a page of cards")
    write_file(arguments.html, sheet.to_html(pack, chosen if arguments.name else pack.sections()))
    say(f"Wrote {arguments.html}: open it in a browser.")
