"""The parts that a game is built from. The kernel knows no game; docs/architecture.md shows how they fit."""

from siegekit.kernel.cards.events import (
    CardsLookedAt,
    CardTakenFromHand,
    CardTriggered,
    ChoseForCard,
    RolledForCard,
)
from siegekit.kernel.formats.arrays import Features
from siegekit.kernel.formats.svg import Canvas
from siegekit.kernel.packs import load_pack
from siegekit.kernel.packs.content import (
    Card,
    Entry,
    Fault,
    Names,
    Pack,
    Signed,
    Source,
    Term,
    Within,
    deck_of,
)
from siegekit.kernel.table.agenda import Decision, Seat, Step, Task, Window
from siegekit.kernel.table.dice import D6, Die
from siegekit.kernel.table.events import Event
from siegekit.kernel.table.game import Game
from siegekit.kernel.table.moves import NO_MOVES, PASSING, Move, MoveMenu, Moves, Pass
from siegekit.kernel.table.options import GameOptions
from siegekit.kernel.table.rules import Rules
from siegekit.kernel.table.state import GameState
from siegekit.kernel.table.view import GameView
from siegekit.kernel.table.zones import Layout, Zone

__all__ = [
    "D6",
    "NO_MOVES",
    "PASSING",
    "Canvas",
    "Card",
    "CardTakenFromHand",
    "CardTriggered",
    "CardsLookedAt",
    "ChoseForCard",
    "Decision",
    "Die",
    "Entry",
    "Event",
    "Fault",
    "Features",
    "Game",
    "GameOptions",
    "GameState",
    "GameView",
    "Layout",
    "Move",
    "MoveMenu",
    "Moves",
    "Names",
    "Pack",
    "Pass",
    "RolledForCard",
    "Rules",
    "Seat",
    "Signed",
    "Source",
    "Step",
    "Task",
    "Term",
    "Window",
    "Within",
    "Zone",
    "deck_of",
    "load_pack",
]
