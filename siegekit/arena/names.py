"""Players by name, for command lines, and descriptions of players, for results files."""

import importlib.util
import inspect
import re
import sys
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import cast

from siegekit.games import GameRef, rules_of
from siegekit.kernel.base.errors import OptionError, brief, did_you_mean
from siegekit.kernel.table.player import Player, chooser_of
from siegekit.players import GreedyPlayer, ISMCTSPlayer, RandomPlayer

_GENERIC = {"random": RandomPlayer, "greedy": GreedyPlayer, "ismcts": ISMCTSPlayer}
_OF_THE_GAME = {"heuristic": "HeuristicPlayer", "expert": "ExpertPlayer"}
_NUMBERED = {"greedy": "samples", "ismcts": "simulations", "expert": "simulations"}
_NAMES = "random, greedy, heuristic, expert, ismcts, ismcts:500 or my_bot.py:MyPlayer"
_LONGEST_DESCRIPTION = 500


def player_named(name: str, game: GameRef) -> Player:
    """A new player for `game`: `random`, `greedy`, `heuristic`, `expert`, `ismcts` or `my_bot.py:MyPlayer`.

    `ismcts:500` and `expert:50` set the simulations, and `greedy:4` the samples. A file is run as Python; the
    name after it is a class to call with no arguments, a function or a player.
    """
    if not isinstance(name, str):
        raise OptionError(f"A player's name is text such as {_NAMES}, not {brief(name)}.")
    path, _, attribute = name.strip().rpartition(":")
    if path.endswith(".py"):
        return _from_file(Path(path), attribute)
    if attribute.endswith(".py"):
        raise OptionError(f"Say which player of that file you mean, as in {name}:MyPlayer.")
    word, colon, number = name.strip().casefold().partition(":")
    if word not in _GENERIC and word not in _OF_THE_GAME:
        hint = did_you_mean(word, [*_GENERIC, *_OF_THE_GAME])
        raise OptionError(f"There is no player {brief(name)}.{hint} Name one as {_NAMES}.")
    make: Callable[..., Player] = _GENERIC.get(word) or _of_the_game(game, _OF_THE_GAME[word])
    if colon and word not in _NUMBERED:
        raise OptionError(f"The player {word!r} takes no number, so {brief(name)} is not a player.")
    if colon and not re.fullmatch(r"[0-9]{1,9}", number):
        raise OptionError(f"After '{word}:' comes its number of {_NUMBERED[word]}, not {brief(number)}.")
    return make(**{_NUMBERED[word]: int(number)}) if colon else make()


def _of_the_game(game: GameRef, attribute: str) -> Callable[..., Player]:
    """A class from the game's module, or from the nearest package around its rules that has one."""
    rules = rules_of(game)
    parts = rules.__module__.split(".")
    homes = [sys.modules.get(".".join(parts[:length])) for length in range(len(parts), 0, -1)]
    for home in [game, *homes]:
        if hasattr(home, attribute):
            return cast(Callable[..., Player], getattr(home, attribute))
    raise OptionError(f"The game {rules.name} has no {attribute}.")


def _from_file(path: Path, attribute: str) -> Player:
    module = _run_file(path.expanduser())
    if not hasattr(module, attribute):
        public = [name for name in vars(module) if not name.startswith("_")]
        raise OptionError(f"{path} defines no {brief(attribute)}.{did_you_mean(attribute, public)}")
    found = getattr(module, attribute)
    if isinstance(found, type):
        try:
            inspect.signature(found).bind()
        except TypeError as error:
            raise OptionError(
                f"{attribute} cannot be made without arguments ({error}): make one in {path}, and name that."
            ) from None
        found = found()
    chooser_of(found)
    player: Player = found
    return player


def _run_file(path: Path) -> ModuleType:
    """Run a file that may import its neighbours. It is left out of `sys.modules`, so it pickles by value."""
    spec = importlib.util.spec_from_file_location(f"_siegekit_player_{path.stem}", path)
    if spec is None or spec.loader is None or not path.is_file():
        raise OptionError(f"There is no file {path}.")
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.append(folder)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    finally:
        del sys.modules[spec.name]
    return module


def description(player: object) -> str:
    """What tells this player from another in a later process: its own `repr`, or its name and plain settings."""
    if isinstance(player, partial):
        return _call(description(player.func), dict([*enumerate(player.args), *player.keywords.items()]))
    if inspect.ismethod(player):
        return f"{description(player.__self__)}.{player.__name__}"
    if inspect.isroutine(player):
        return player.__name__
    if type(player).__repr__ is object.__repr__:
        return _call(type(player).__name__, getattr(player, "__dict__", {}))
    return re.sub(r" at 0x[0-9a-fA-F]+", "", repr(player))[:_LONGEST_DESCRIPTION]


def _call(name: str, settings: Mapping[int | str, object]) -> str:
    plain = (
        f"{key}={brief(value)}" for key, value in settings.items() if isinstance(value, int | float | str)
    )
    return f"{name}({', '.join(plain)})"[:_LONGEST_DESCRIPTION]
