"""From a command line to a game with a player's name at each seat."""

import argparse
import os
from difflib import get_close_matches
from pathlib import Path

import siegekit
from siegekit.cli import bots, options, own
from siegekit.cli.saving import path_of
from siegekit.games import RulesClass, started_at
from siegekit.kernel.base.errors import OptionError, brief
from siegekit.kernel.base.words import counted
from siegekit.kernel.storage.typed.starting import Started
from siegekit.kernel.table.game import AnyGame


def add_arguments(parser: argparse.ArgumentParser, names: str) -> None:
    """The game or save, and who plays it."""
    parser.add_argument(
        "game",
        metavar="GAME",
        nargs="?",
        help=f"{own.GAME_NAMES}, a saved game's file, or a position's (.toml)",
    )
    parser.add_argument(
        "names",
        metavar="PLAYER",
        nargs="*",
        default=[],
        help=f"from seat 0 on: {names}. The last bot fills the rest",
    )


def is_file(word: str) -> bool:
    """Whether `word` names a save or a position, rather than a game."""
    looks_like_file = "." in word or os.sep in word or os.path.isfile(word)
    return looks_like_file and word.casefold() not in siegekit.GAMES and not own.is_own(word)


def settle(arguments: argparse.Namespace, *, players: bool = True) -> None:
    """Sort the plain words into the game or file, and the players. After `--game`, all may be players."""
    if arguments.game is None or not is_file(arguments.game):
        own.settle(arguments, arguments.names if players else None)


def load(path: Path, arguments: argparse.Namespace) -> AnyGame:
    """The game in a save."""
    return siegekit.load(path, game=own.flagged_game(arguments), effects=own.effects(arguments))


def as_word(path: Path) -> str:
    """A save's path, written so that it is taken neither for a game's name nor for a flag."""
    return str(path) if is_file(str(path)) and str(path)[0] not in "-~" else os.path.join(os.curdir, path)


def is_position(path: Path) -> bool:
    """Whether `path` is a typed position, rather than a save."""
    return path.name.casefold().removesuffix(".txt").endswith(".toml")


def open_position(path: Path, arguments: argparse.Namespace, seed: int | None) -> Started:
    """The game that starts from the position in a file."""
    content = arguments.content
    if arguments.effects:
        content = own.pack(own.game_of_file(path, arguments), content, arguments)
    return started_at(path, seed, content, own.flagged_game(arguments))


def open_game(arguments: argparse.Namespace, names: list[str]) -> tuple[AnyGame, Path | None]:
    """A new game, or a saved one and its file. Two or more `names` set the number of seats, if nothing else does."""
    if is_position(path := path_of(arguments.game)):
        if options.any_given(argparse.Namespace(**vars(arguments) | {"content": None, "seed": None})):
            raise OptionError(
                "A position has its own options: of those flags, give only --content and --seed."
            )
        return open_position(path, arguments, arguments.seed).game, None
    if is_file(arguments.game):
        if options.any_given(arguments):
            raise OptionError("A saved game keeps its own options, pack and seed: leave those flags out.")
        return load(path, arguments).clone(chance="seeded"), path
    rules = own.rules_named(arguments.game)
    chosen = options.chosen(rules, arguments)
    if len(arguments.names) > 1 and "players" not in chosen and arguments.preset is None:
        return _seating_all(names, rules, {**chosen, "seed": arguments.seed}), None
    return siegekit.new_game(rules, seed=arguments.seed, **chosen), None


def _seating_all(names: list[str], rules: RulesClass, chosen: dict[str, object]) -> AnyGame:
    """A game with just a seat for each of `names`; failing that, with its usual number, if that is more."""
    try:
        return siegekit.new_game(rules, players=len(names), **chosen)
    except OptionError as error:
        game = siegekit.new_game(rules, **chosen)
        if game.spec.num_players < len(names):
            raise OptionError(f"That makes {len(names)} players ({', '.join(names)}). {error}") from None
        return game


def with_a_person(names: list[str]) -> list[str]:
    """`names`, with a person put first unless one is among them."""
    names = [bots.HUMAN if name.casefold() == bots.HUMAN else name for name in names]
    for name in names:
        if (
            name.isalpha()
            and get_close_matches(name.casefold(), [bots.HUMAN], cutoff=0.75)
            and name != bots.HUMAN
        ):
            raise OptionError(f"There is no player {brief(name)}. Did you mean {bots.HUMAN!r}?")
    return names if bots.HUMAN in names else [bots.HUMAN, *names]


def filled(names: list[str], game: AnyGame) -> list[str]:
    """One name for each seat: the last computer player named takes the seats left over."""
    seats = game.spec.num_players
    if len(names) > seats:
        raise OptionError(
            f"That makes {len(names)} players ({', '.join(names)}), but this game has {counted(seats, 'seat')}."
        )
    usual = bots.or_generic(bots.DEFAULT, bots.rules_behind(game))
    filler = next((name for name in reversed(names) if name != bots.HUMAN), usual)
    return names + [filler] * (seats - len(names))
