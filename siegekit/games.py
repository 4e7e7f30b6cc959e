"""Maps names to games. A game's code is loaded on first use."""

import importlib
import os
from collections.abc import Iterable
from functools import partial
from types import ModuleType
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypeVar, overload

from siegekit.kernel import Game, Rules, Term
from siegekit.kernel.base.errors import OptionError, SaveError, brief, did_you_mean
from siegekit.kernel.base.words import listing
from siegekit.kernel.packs.spelling import fold
from siegekit.kernel.storage.saves import read_file, read_text
from siegekit.kernel.storage.typed.starting import PositionSource, Started, start_at
from siegekit.kernel.table.view import AnyView

if TYPE_CHECKING:
    from siegekit import conquest, earthsiege, islandsiege, skirmish, stellarsiege

V = TypeVar("V", bound=AnyView)

GAMES = ("stellarsiege", "skirmish", "islandsiege", "earthsiege", "conquest")
"""The names of the five games. Each is a subpackage, with the same functions and classes."""

RulesClass: TypeAlias = type[Rules[Any, Any]]
GameRef: TypeAlias = str | ModuleType | RulesClass
"""One of `GAMES`, a module with a `RULES` class, or that class."""


def game_module(name: str) -> ModuleType:
    """The subpackage of one of `GAMES`."""
    key = name.strip().casefold() if isinstance(name, str) else name
    if key not in GAMES:
        raise OptionError(
            f"There is no game {brief(name)}.{did_you_mean(name, GAMES)} The games are: {', '.join(GAMES)}."
        )
    return importlib.import_module(f"siegekit.{key}")


def rules_of(game: GameRef) -> RulesClass:
    """The rules class that `game` stands for."""
    rules = getattr(game_module(game) if isinstance(game, str) else game, "RULES", game)
    if not (isinstance(rules, type) and issubclass(rules, Rules)):
        raise OptionError(f"{brief(game)} is not a game: give one of {', '.join(GAMES)}, or a Rules class.")
    return rules


@overload
def new_game(name: Literal["stellarsiege"], **options: object) -> "Game[stellarsiege.View]": ...
@overload
def new_game(name: Literal["skirmish"], **options: object) -> "Game[skirmish.View]": ...
@overload
def new_game(name: Literal["islandsiege"], **options: object) -> "Game[islandsiege.View]": ...
@overload
def new_game(name: Literal["earthsiege"], **options: object) -> "Game[earthsiege.View]": ...
@overload
def new_game(name: Literal["conquest"], **options: object) -> "Game[conquest.View]": ...
@overload
def new_game(name: type[Rules[Any, V]], **options: object) -> Game[V]: ...
@overload
def new_game(name: GameRef, **options: object) -> Game[Any]: ...
def new_game(name: GameRef, **options: Any) -> Game[Any]:
    """A new game by name. The keywords are those of that game's own `new_game`."""
    return rules_of(name).new_game(**options)


def _saved_rules(game: GameRef | None, name: str) -> RulesClass:
    if game is None and name not in GAMES:
        raise SaveError(
            f"It is a game of {brief(name)}, which siegekit lacks: pass that game's rules as game="
            " (on the command line, --game FILE:NAME)."
        )
    rules = rules_of(name if game is None else game)
    if rules.name != name:
        raise SaveError(f"It is a game of {brief(name)}, not of {rules.name!r}.")
    return rules


def loads(text: str | bytes, *, game: GameRef | None = None, effects: Iterable[type[Term]] = ()) -> Game[Any]:
    """The game that `dumps` wrote. Pass `game` for one of your own, and the `effects` that its pack needs."""
    return read_text(text, partial(_saved_rules, game), effects)


def load(
    path: str | os.PathLike[str], *, game: GameRef | None = None, effects: Iterable[type[Term]] = ()
) -> Game[Any]:
    """The game that `save` wrote. The keywords are those of `loads`."""
    return read_file(path, partial(_saved_rules, game), effects)


def _typed_rules(game: GameRef | None, name: str) -> RulesClass:
    known = GAMES if game is None else (rules_of(game).name,)
    meant = next((each for each in known if fold(each) == fold(name)), None)
    if meant is None:
        raise SaveError(
            f"It is a position of {brief(name)}, not of {listing(known, last='or')}.{did_you_mean(name, known)}"
        )
    return _saved_rules(game, meant)


def started_at(
    position: PositionSource, seed: int | None, content: object, game: GameRef | None = None
) -> Started:
    """`from_position`, and the seat whose position it is."""
    return start_at(position, partial(_typed_rules, game), content, seed)


def from_position(
    position: PositionSource, *, seed: int | None = None, content: object = None, game: GameRef | None = None
) -> Game[Any]:
    """A game that starts from a position: what `view.to_position()` gave, or a TOML file's path.

    Whatever it does not name is dealt from `seed`. `content` is as in `new_game`, and `game` as in `loads`.
    """
    return started_at(position, seed, content, game).game
