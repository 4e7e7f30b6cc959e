"""The parts that a game is built from. The kernel knows no game; docs/architecture.md shows how they fit."""

from siegekit.kernel.agenda import Decision, Seat, Step, Task, Window
from siegekit.kernel.content import Card, Entry, Fault, Names, Pack, Signed, Source, Term, Within, deck_of
from siegekit.kernel.dice import D6, Die
from siegekit.kernel.events import Event
from siegekit.kernel.features import Features
from siegekit.kernel.game import Game
from siegekit.kernel.moves import NO_MOVES, PASSING, Move, MoveMenu, Moves, Pass
from siegekit.kernel.options import GameOptions
from siegekit.kernel.packs import load_pack
from siegekit.kernel.rules import Rules
from siegekit.kernel.state import GameState
from siegekit.kernel.svg import Canvas
from siegekit.kernel.view import GameView
from siegekit.kernel.zones import Layout, Zone

__all__ = [
    "D6",
    "NO_MOVES",
    "PASSING",
    "Canvas",
    "Card",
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
