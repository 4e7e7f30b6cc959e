"""A game or effects of one's own, from Python files named on the command line."""

import argparse
import importlib.util
import sys
from collections.abc import Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

from siegekit.cli.bots import failure
from siegekit.games import GAMES, RulesClass, rules_of
from siegekit.kernel import Pack, Term
from siegekit.kernel.base.errors import ContentError, OptionError, brief, did_you_mean
from siegekit.kernel.packs import files, load_pack

GAME_NAMES = f"{', '.join(GAMES)}, or my_game.py:MyRules"
_run_here: set[str] = set()


def add_flags(parser: argparse.ArgumentParser, *, game: bool = True, effects: bool = True) -> None:
    """`--game` and `--effects`, as far as the command wants them."""
    flag = parser.add_argument_group("your own code, which is run as Python").add_argument
    if game:
        flag("--game", metavar="FILE:NAME", dest="own_game", help="a game of your own: its Rules class")
    if effects:
        flag("--effects", metavar="FILE", action="append", default=[], help="effects for a pack (repeatable)")


def as_flags(arguments: argparse.Namespace) -> list[str]:
    """Those flags again."""
    pairs = [("--game", arguments.own_game), *(("--effects", file) for file in arguments.effects)]
    return [word for pair in pairs if pair[1] is not None for word in pair]


def is_own(word: str) -> bool:
    """Whether `word` names something in a Python file."""
    return word.endswith(".py") or word.rpartition(":")[0].endswith(".py")


def settle(arguments: argparse.Namespace, rest: list[str] | None = None) -> RulesClass:
    """The game, named by GAME or by `--game`. After the flag, a word in GAME's place belongs to `rest`."""
    word, flagged = arguments.game, arguments.own_game
    if word is None and flagged is None:
        raise OptionError(f"This argument is required: GAME, one of {GAME_NAMES}.")
    rules = rules_named(word if flagged is None else flagged)
    if flagged is not None and word not in (None, flagged, rules.name):
        if rest is None or word in GAMES:
            raise OptionError(f"{brief(word)} is one argument too many: --game names the game.")
        rest.insert(0, word)
    arguments.game = word if flagged is None else flagged
    if is_own(arguments.game):
        arguments.own_game = arguments.game
    return rules


def flagged_game(arguments: argparse.Namespace) -> RulesClass | None:
    """The game that `--game` names, for a file that may be of one's own game."""
    return None if arguments.own_game is None else rules_named(arguments.own_game)


def rules_named(word: str) -> RulesClass:
    """One of our games, or `FILE:NAME`."""
    if not is_own(word):
        return rules_of(word)
    if word.endswith(".py"):
        raise OptionError(f"Say which game of that file you mean, as in {word}:MyRules.")
    file, _, name = word.rpartition(":")
    module = _module(file)
    if not hasattr(module, name):
        raise OptionError(f"{file} defines no {brief(name)}.{did_you_mean(name, vars(module))}")
    return rules_of(getattr(module, name))


def effects(arguments: argparse.Namespace) -> tuple[type[Term], ...]:
    """The effect classes that the `--effects` files define."""
    found: list[type[Term]] = []
    for file in arguments.effects:
        module = _module(file)
        classes = [cls for name, cls in vars(module).items() if isinstance(cls, type) and name[0] != "_"]
        defined = [cls for cls in classes if issubclass(cls, Term) and cls.__module__ == module.__name__]
        if not defined:
            raise OptionError(f"{file} defines no effect: one is a class that extends one of the game's.")
        found += defined
    return tuple(dict.fromkeys(found))


def pack(rules: RulesClass, path: str | None, arguments: argparse.Namespace) -> Pack:
    """The pack at `path`, or the default, with those effects."""
    return load_pack(rules.content_type, path, effects=effects(arguments))


def game_of_file(path: Path, arguments: argparse.Namespace) -> RulesClass:
    """The game that `--game` names, or else that a TOML file does."""
    if rules := flagged_game(arguments):
        return rules
    data = files.read(path, str(path))
    if len(data) > files.MAX_BYTES:
        raise files.too_large(str(path))
    for key, value in files.parse(data, str(path)).items():
        if key.strip().casefold() == "game" and isinstance(value, str) and value.strip():
            return rules_of(value)
    raise ContentError(
        f'{path} does not name its game. Add a line such as game = "{GAMES[0]}", or give --game.'
    )


def home_of(rules: RulesClass, name: str) -> ModuleType | None:
    """The module of these rules, or the nearest package around it, that defines `name`."""
    parts = rules.__module__.split(".")
    homes = (sys.modules.get(".".join(parts[:length])) for length in range(len(parts), 0, -1))
    return next((home for home in homes if hasattr(home, name)), None)


def presets(rules: RulesClass) -> Mapping[str, Mapping[str, Any]]:
    """A game's presets. One that lists none has its defaults."""
    return getattr(home_of(rules, "PRESETS"), "PRESETS", {"standard": {}})


def _module(file: str) -> ModuleType:
    """Import a file once, under its own name: saves, its neighbours and the arena's workers find it so."""
    path = Path(file).expanduser()
    spec = importlib.util.spec_from_file_location(path.stem, path.resolve()) if path.is_file() else None
    if spec is None or spec.loader is None or "." in path.stem:
        raise OptionError(f"There is no Python file {file}, with a name such as my_file.py.")
    name, loaded = spec.name, sys.modules.get(spec.name)
    if loaded is not None and getattr(loaded, "__file__", None) == spec.origin:
        return loaded
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.append(folder)
    other = None if loaded else importlib.util.find_spec(name)
    if name not in _run_here and (loaded or (other and Path(other.origin or "").resolve() != path.resolve())):
        raise OptionError(f"Rename {file}: Python has another module called {name!r}.")
    _run_here.add(name)
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        del sys.modules[name]
        raise failure(f"{file}:", error, shown=file) from error
    return module
