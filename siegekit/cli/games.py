"""List the games, or show one game's presets and options."""

import argparse
import inspect
import re
from types import ModuleType

from siegekit.cli import options
from siegekit.cli.output import provenance, say
from siegekit.games import GAMES, game_module
from siegekit.kernel.base.words import wrapped


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", nargs="?", help=", ".join(GAMES))


def run(arguments: argparse.Namespace) -> None:
    if arguments.game is not None:
        _describe(game_module(arguments.game))
        return
    for name in GAMES:
        game = game_module(name)
        say(name)
        say(wrapped(f"  {_summary(game)}", indent=2))
        say(wrapped(f"  presets: {', '.join(game.PRESETS)}", indent=11))
        say(wrapped(f"  options: {', '.join(options.option_types(name))}", indent=11))
        say()
    say("'siegekit games GAME' explains a game's presets and options.")


def _summary(game: ModuleType) -> str:
    return (inspect.getdoc(game) or "").partition("\n")[0]


def _describe(game: ModuleType) -> None:
    say(wrapped(_summary(game), indent=0))
    say(wrapped(f"Its pack has {provenance(game.load_content())}.", indent=0))
    say("\nPresets (--preset NAME)")
    width = max(map(len, game.PRESETS))
    for name, values in game.PRESETS.items():
        settings = " ".join(f"{key}={options.spelled(value)}" for key, value in values.items())
        say(wrapped(f"  {name:<{width}}  {settings or 'the defaults'}", indent=width + 4))
    say("\nOptions (-o NAME=VALUE)")
    notes, defaults = _notes(game), game.RULES.options_type()
    for name, hint in options.option_types(game.RULES.name).items():
        default = options.spelled(defaults[name]) or "empty"
        say(wrapped(f"  {name} = {options.wanted(hint)}  (default: {default})", indent=8))
        if name in notes:
            say(wrapped(f"      {notes[name]}", indent=6))


def _notes(game: ModuleType) -> dict[str, str]:
    """What the `Args:` of the game's `new_game` say about each option."""
    text = (inspect.getdoc(game.new_game) or "").partition("Args:")[2]
    found = re.findall(r"^    (\w[\w, ]*): (.*(?:\n     .*)*)", text, re.MULTILINE)
    return {
        name: " ".join(re.sub('[`"]', "", note).split())
        for names, note in found
        for name in names.split(", ")
    }
