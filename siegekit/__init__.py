"""Rules engines for five hidden-information tabletop games, under one step/legal-moves API."""

import importlib
from types import ModuleType
from typing import TYPE_CHECKING

from siegekit.games import GAMES, from_position, load, loads, new_game
from siegekit.kernel.base import rng as _rng
from siegekit.kernel.base.errors import ContentError, IllegalMoveError, OptionError, SaveError, SiegekitError
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.storage.saves import dumps, save
from siegekit.kernel.table.events import Event
from siegekit.kernel.table.explicit import outcomes
from siegekit.kernel.table.game import Game
from siegekit.kernel.table.moves import Move, Pass
from siegekit.kernel.table.outcome import Outcome
from siegekit.kernel.table.player import Player, play
from siegekit.kernel.table.spec import Spec
from siegekit.kernel.table.view import GameView as View

if TYPE_CHECKING:
    from siegekit import (
        adapters as adapters,
        arena as arena,
        conquest as conquest,
        earthsiege as earthsiege,
        hosting as hosting,
        islandsiege as islandsiege,
        kernel as kernel,
        learning as learning,
        players as players,
        replay as replay,
        skirmish as skirmish,
        stellarsiege as stellarsiege,
        testing as testing,
    )

__version__ = "0.1.0"

NATIVE: bool = not str(_rng.__file__).endswith((".py", ".pyc"))
"""Whether this is the compiled build. It differs from the other in nothing but speed."""

__all__ = [
    "GAMES",
    "NATIVE",
    "ContentError",
    "Event",
    "Game",
    "IllegalMoveError",
    "Move",
    "OptionError",
    "Outcome",
    "Pass",
    "Player",
    "Rng",
    "SaveError",
    "SiegekitError",
    "Spec",
    "View",
    "dumps",
    "from_position",
    "load",
    "loads",
    "new_game",
    "outcomes",
    "play",
    "save",
]


def __getattr__(name: str) -> ModuleType:
    """Load a subpackage on first use, so that `siegekit.arena.run` works after `import siegekit`."""
    if name in (*GAMES, "adapters", "arena", "hosting", "learning", "players", "replay", "testing"):
        return importlib.import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
