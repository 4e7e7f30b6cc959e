"""Check a content pack: list every fault, or say what it holds."""

import argparse
from pathlib import Path

from siegekit.cli.output import provenance, say
from siegekit.games import GAMES, game_module
from siegekit.kernel.base.errors import ContentError, OptionError
from siegekit.kernel.base.words import wrapped
from siegekit.kernel.packs import files


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("pack", metavar="PACK", help="a TOML file")
    parser.add_argument("--game", metavar="GAME", help="its game, if the file does not say")


def run(arguments: argparse.Namespace) -> None:
    game = game_module(arguments.game or _game_named_in(Path(arguments.pack)))
    pack = game.load_content(arguments.pack)
    say(f"{arguments.pack} is a sound pack for {game.RULES.name}.")
    say(wrapped(f"It has {provenance(pack)}.", indent=0))
    for section, entries in pack.sections().items():
        say(f"  {section}: {len(entries)}")
    for preset, options in game.PRESETS.items():
        try:
            game.new_game(seed=0, content=pack, **options)
        except (OptionError, ContentError) as error:
            say(wrapped(f"It cannot be played with the preset {preset}: {error}"))


def _game_named_in(path: Path) -> str:
    data = files.read(path, str(path))
    if len(data) > files.MAX_BYTES:
        raise files.too_large(str(path))
    for key, value in files.parse(data, str(path)).items():
        if key.strip().casefold() == "game" and isinstance(value, str):
            return value
    raise ContentError(
        f'{path} does not name its game. Add a line such as game = "{GAMES[0]}", or give --game.'
    )
