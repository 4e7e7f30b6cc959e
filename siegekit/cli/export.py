"""Write a game's pack as a commented file to type over, with a schema for your editor.

siegekit export GAME FOLDER                              FOLDER/pack.toml and FOLDER/schema.json
siegekit export GAME FOLDER --content mine.toml          your pack, whole, in place of the default
siegekit export GAME FOLDER --schema --effects mine.py   only the schema, anew
"""

import argparse
import json
import os
from pathlib import Path

from siegekit.cli import own
from siegekit.cli.output import command_line, provenance, say
from siegekit.cli.saving import contents, path_of, write_file
from siegekit.kernel.base.errors import SaveError
from siegekit.kernel.packs.commented import commented
from siegekit.kernel.packs.json_schema import MARK, json_schema


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", nargs="?", help=own.GAME_NAMES)
    parser.add_argument("folder", metavar="FOLDER", type=path_of, help="made if it is not there")
    parser.add_argument("--content", metavar="PACK", help="write this pack instead of the default")
    parser.add_argument("--schema", action="store_true", help="write only the schema, over an earlier one")
    own.add_flags(parser)


def run(arguments: argparse.Namespace) -> None:
    rules, folder = own.settle(arguments), arguments.folder
    pack = own.pack(rules, arguments.content, arguments)
    schema = json.dumps(json_schema(rules.content_type, own.effects(arguments)), indent=1) + "\n"
    texts = {} if arguments.schema else {folder / "pack.toml": commented(pack)}
    texts[folder / "schema.json"] = schema
    for path, text in texts.items():
        _check_free(path, text, renewing=arguments.schema)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SaveError(f"Cannot make the folder {folder}: {error.strerror}.") from None
    for path, text in texts.items():
        write_file(path, text)
        say(f"Wrote {path}.")
    if not arguments.schema:
        say(f"It has {provenance(pack)}. Type over it, and then:")
        say(f"  {command_line('check', folder / 'pack.toml', *own.as_flags(arguments))}")


def _check_free(path: Path, text: str, *, renewing: bool) -> None:
    """Nothing is lost by writing a file again as it is, or by renewing a schema that we wrote."""
    there = contents(path, len(text.encode()) + 1) or b""
    if os.path.lexists(path) and there != text.encode() and not (renewing and MARK.encode() in there[:200]):
        advice = "" if renewing else ", or add --schema to renew only the schema"
        raise SaveError(f"{path} already exists, so nothing was written. Choose another folder{advice}.")
