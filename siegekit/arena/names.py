"""Players by name, for command lines, and descriptions of players, for results files."""

import ast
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
_OF_THE_GAME = {"heuristic": "HeuristicPlayer", "expert": "ExpertPlayer", "level": "player_at"}
_NUMBERED = {"greedy": "samples", "ismcts": "simulations", "expert": "simulations", "level": "level"}
_NAMES = "random, greedy, heuristic, expert, level:3, ismcts, ismcts:500 or my_bot.py:MyPlayer"
_LONGEST_DESCRIPTION = 500
_IN_A_FILE = re.compile(r"(.*?\.py):([^:]*)(?::(.*))?", re.DOTALL)
_SETTING = re.compile(
    r"""\s*(\w+)\s*=\s*((?>"[^"]*"|'[^']*'|.)*?)\s*(?:,(?=\s*\w+\s*=)|,?\s*\Z)""", re.DOTALL
)
_RUN_ON = re.compile(r"[:;\s]\w+=")
_WORDS = {"true": True, "false": False, "none": None}


def player_named(name: str, game: GameRef) -> Player:
    """A new player for `game`: `random`, `greedy`, `heuristic`, `expert`, `level:3`, `ismcts` or `my_bot.py:MyPlayer`.

    `ismcts:500` and `expert:50` set the simulations, and `greedy:4` the samples. A file is run as Python; the
    name after it is a class, a function or a player. Settings follow a colon, as in `my_bot.py:Bot:depth=2` and
    `ismcts:simulations=500,exploration=1`. Each value is a Python literal, or else text.
    """
    if not isinstance(name, str):
        raise OptionError(f"A player's name is text such as {_NAMES}, not {brief(name)}.")
    if found := _IN_A_FILE.fullmatch(name.strip()):
        return _from_file(Path(found[1]), found[2], _settings(found[3]))
    word, colon, rest = name.strip().partition(":")
    word = word.casefold()
    if word not in _GENERIC and word not in _OF_THE_GAME:
        if name.strip().endswith(".py"):
            raise OptionError(f"Say which player of that file you mean, as in {name}:MyPlayer.")
        numbered = [
            f"{each}:{word.removeprefix(each)}" for each in _NUMBERED if re.fullmatch(f"{each}[0-9]+", word)
        ]
        hint = did_you_mean(word, numbered or [*_GENERIC, *_OF_THE_GAME])
        raise OptionError(f"There is no player {brief(name)}.{hint} Name one as {_NAMES}.")
    if word == "level" and not re.fullmatch(r"[0-9]{1,9}", rest):
        raise OptionError(
            f"A level is named level:1 (a beginner) to level:5 (the expert), not {brief(name)}."
        )
    make: Callable[..., Player] = _GENERIC.get(word) or _of_the_game(game, _OF_THE_GAME[word])
    if colon and "=" not in (number := rest.partition(",")[0]):
        if word not in _NUMBERED:
            raise OptionError(f"The player {word!r} takes no number, so {brief(name)} is not a player.")
        if not re.fullmatch(r"[0-9]{1,9}", number):
            timed = (
                f" A time limit is written {word}:seconds=0.5." if _NUMBERED[word] == "simulations" else ""
            )
            raise OptionError(
                f"After '{word}:' comes its number of {_NUMBERED[word]}, not {brief(number)}.{timed}"
            )
        rest = f"{_NUMBERED[word]}={int(number)}{rest.removeprefix(number)}"
    settings = _settings(rest if colon else None)
    _check_call(word, make, settings)
    return make(**settings)


def file_of(name: str) -> str | None:
    """The file in a player's name."""
    found = _IN_A_FILE.fullmatch(name.strip())
    return found[1] if found else None


def _settings(text: str | None) -> dict[str, object]:
    settings: dict[str, object] = {}
    while text is not None:
        found = _SETTING.match(text)
        if not found or not found[2]:
            raise OptionError(f"A player's settings are written as depth=2,style=bold, not {brief(text)}.")
        if found[1] in settings:
            raise OptionError(f"The setting {found[1]!r} is given twice.")
        settings[found[1]] = _value(found[1], found[2])
        text = text[found.end() :] or None
    return settings


def _value(name: str, text: str) -> object:
    try:
        value = ast.literal_eval(text)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        value = int(text) if text.isdecimal() and len(text) < 100 else _WORDS.get(text.casefold(), text)
    if value is text and text[0] == "{":
        raise OptionError(
            f"The setting {name!r} cannot be read from {brief(text)}. Write a dict as {{'name': 1.5}}, and in a"
            " shell put the whole player in double quotes."
        )
    bare_comma = "," in text and text[0] not in "([{'\""
    if bare_comma or (value is text and text[0] in "(['\""):
        raise OptionError(
            f"The setting {name!r} cannot be read from {brief(text)}. Write a number with a point, a list in"
            " brackets, and text with a comma in quotes."
        )
    if value is text and _RUN_ON.search(text):
        raise OptionError(
            f"The setting {name!r} cannot be read from {brief(text)}. Put a comma between settings, as in"
            " depth=2,style=bold, or put this text in quotes."
        )
    return value


def _check_call(
    name: str, function: Callable[..., object], settings: Mapping[str, object], given: int = 0
) -> None:
    """Refuse settings that `function` does not take after its first `given` arguments, or too few."""
    try:
        signature = inspect.signature(function)
    except ValueError:  # Compiled code may have none.
        return
    parameters = list(signature.parameters.values())
    known = [each.name for each in parameters[given:] if each.kind is not each.VAR_POSITIONAL]
    if not any(each.kind is each.VAR_KEYWORD for each in parameters):
        for key in settings:
            if key not in known:
                listed = f"Its settings are: {', '.join(known)}." if known else "It has none."
                raise OptionError(f"{name} has no setting {brief(key)}.{did_you_mean(key, known)} {listed}")
    try:
        signature.bind(*[None] * given, **settings)
    except TypeError as error:
        raise OptionError(
            f"{name} cannot be made {'with just these settings' if settings else 'without arguments'} ({error}):"
            f" add them, as in {name}:depth=2, or make one in its file and name that."
        ) from None


def _of_the_game(game: GameRef, attribute: str) -> Callable[..., Player]:
    """A class or function from the game's module, or from the nearest package around its rules that has one."""
    rules = rules_of(game)
    parts = rules.__module__.split(".")
    homes = [sys.modules.get(".".join(parts[:length])) for length in range(len(parts), 0, -1)]
    for home in [game, *homes]:
        if hasattr(home, attribute):
            return cast(Callable[..., Player], getattr(home, attribute))
    raise OptionError(f"The game {rules.name} has no {attribute}.")


def _from_file(path: Path, attribute: str, settings: dict[str, object]) -> Player:
    if "(" in attribute:
        raise OptionError(
            f"A player's settings follow a colon, as in {path}:{attribute.partition('(')[0]}:depth=2."
        )
    module = _run_file(path.expanduser())
    if not hasattr(module, attribute):
        public = [name for name in vars(module) if not name.startswith("_")]
        raise OptionError(f"{path} defines no {brief(attribute)}.{did_you_mean(attribute, public)}")
    found = getattr(module, attribute)
    if isinstance(found, type):
        _check_call(attribute, found, settings)
        found = found(**settings)
    elif settings:
        if hasattr(found, "choose") or not callable(found):
            raise OptionError(
                f"{attribute} is made already, so it takes no settings: name a class or a function."
            )
        _check_call(attribute, found, settings, given=2)
        found = partial(found, **settings)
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
