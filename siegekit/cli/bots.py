"""Computer players by name. A fault in one's code is told in one line that points into its file."""

import os
import traceback
from collections.abc import Callable
from typing import SupportsIndex, TypeVar

from siegekit.arena import player_named
from siegekit.arena.names import file_of
from siegekit.games import GameRef, RulesClass
from siegekit.kernel import Move
from siegekit.kernel.base.errors import OptionError, SiegekitError
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.packs.blaming import blamed
from siegekit.kernel.table.backstage import rules_in
from siegekit.kernel.table.game import AnyGame
from siegekit.kernel.table.player import Player, chooser_of
from siegekit.kernel.table.view import AnyView
from siegekit.players.settings import call_hook
from siegekit.players.terminal.text import one_line

T = TypeVar("T")

HUMAN = "human"
DEFAULT = "heuristic"
ADVISER = "expert"
GENERIC = "ismcts:100"
NAMES = "random, greedy, heuristic, expert, level:3, ismcts:500 or my_bot.py:MyPlayer"


class BotError(SiegekitError):
    """A computer player's own code failed. Its exception is the `__cause__`."""


def failure(name: str, error: BaseException, *, shown: str = "") -> BotError:
    """What the player called `name` raised, and the last line of its file that was running."""
    file = os.path.basename(file_of(name) or "")
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if os.path.basename(frame.filename) == file]
    where = f" at line {lines[-1]}" if lines else ""
    text = blamed(error) or f"{shown or name} failed{where} with {type(error).__name__}: {error}"
    return BotError(one_line(f"{text}. --traceback shows more."))


def make(name: str, game: GameRef) -> Player:
    """A new player for `game`."""
    if name.casefold() == HUMAN:
        raise OptionError("Only computer players can take part here. To play yourself, use 'siegekit play'.")
    try:
        return player_named(name, game)
    except OptionError:
        raise
    except (Exception, SystemExit) as error:
        raise failure(name, error) from error


def rules_behind(game: AnyGame | AnyView) -> RulesClass:
    """The rules to make players for, which a name would not find in a game of one's own."""
    return type(rules_in(game.spec))


def or_generic(name: str, game: GameRef) -> str:
    """`name`, or a player of any game if this one has no heuristic or expert of its own."""
    try:
        player_named(name, game)
    except OptionError:
        return GENERIC
    return name


class Bot:
    """A named player at a seat. `before_choosing` runs ahead of each of its decisions."""

    def __init__(self, name: str, game: GameRef, before_choosing: Callable[[], None] = lambda: None) -> None:
        self.__name__ = name
        self._player = make(name, game)
        self._before_choosing = before_choosing

    def start(self, view: AnyView) -> None:
        self._call(call_hook, self._player, "start", view)

    def choose(self, view: AnyView, rng: Rng) -> Move | str | SupportsIndex:
        self._before_choosing()
        return self._call(chooser_of(self._player), view, rng)

    def finish(self, view: AnyView) -> None:
        self._call(call_hook, self._player, "finish", view)

    def _call(self, method: Callable[..., T], *arguments: object) -> T:
        try:
            return method(*arguments)
        except BrokenPipeError:
            raise
        except (Exception, SystemExit) as error:
            raise failure(self.__name__, error) from error


def built_in(name: str, game: AnyGame | AnyView) -> Bot:
    """The game's heuristic or expert, or what stands in for it."""
    return Bot(or_generic(name, rules_behind(game)), rules_behind(game))
