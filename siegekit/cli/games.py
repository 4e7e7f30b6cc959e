"""List the games, or show one game's presets and options."""

import argparse
import inspect
import re
import sys

from siegekit.cli import options, own
from siegekit.cli.output import provenance, say
from siegekit.games import GAMES, RulesClass, rules_of
from siegekit.kernel.base.words import wrapped
from siegekit.kernel.packs import load_pack


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", nargs="?", help=own.GAME_NAMES)
    own.add_flags(parser, effects=False)


def run(arguments: argparse.Namespace) -> None:
    if arguments.game is not None or arguments.own_game is not None:
        _describe(own.settle(arguments))
        return
    for name in GAMES:
        game = rules_of(name)
        say(name)
        say(wrapped(f"  {_summary(game)}", indent=2))
        say(wrapped(f"  presets: {', '.join(own.presets(game))}", indent=11))
        say(wrapped(f"  options: {', '.join(options.option_types(game))}", indent=11))
        say()
    say("'siegekit games GAME' explains a game's presets and options.")


def _summary(game: RulesClass) -> str:
    return (inspect.getdoc(own.home_of(game, "RULES") or sys.modules[game.__module__]) or "").partition("\n")[
        0
    ]


def _describe(game: RulesClass) -> None:
    say(wrapped(_summary(game), indent=0))
    if (pack := load_pack(game.content_type)).sections():
        say(wrapped(f"Its pack has {provenance(pack)}.", indent=0))
    say("\nPresets (--preset NAME)")
    width = max(map(len, own.presets(game)))
    for name, values in own.presets(game).items():
        settings = " ".join(f"{key}={options.spelled(value)}" for key, value in values.items())
        say(wrapped(f"  {name:<{width}}  {settings or 'the defaults'}", indent=width + 4))
    say("\nOptions (-o NAME=VALUE)")
    notes, defaults = _notes(game), game.options_type()
    for name, hint in options.option_types(game).items():
        default = options.spelled(defaults[name]) or "empty"
        say(wrapped(f"  {name} = {options.wanted(hint)}  (default: {default})", indent=8))
        if name in notes:
            say(wrapped(f"      {notes[name]}", indent=6))


def _notes(game: RulesClass) -> dict[str, str]:
    """What the `Args:` of the game's `new_game` say about each option."""
    text = (
        inspect.getdoc(getattr(own.home_of(game, "new_game"), "new_game", game.new_game)) or ""
    ).partition("Args:")[2]
    found = re.findall(r"^    (\w[\w, ]*): (.*(?:\n     .*)*)", text, re.MULTILINE)
    return {
        name: " ".join(re.sub('[`"]', "", note).split())
        for names, note in found
        for name in names.split(", ")
    }
