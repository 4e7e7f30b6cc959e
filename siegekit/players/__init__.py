"""Players for any game. They decide from views alone, through the public API."""

from siegekit.players.greedy import GreedyPlayer
from siegekit.players.guided import GuidedPlayer
from siegekit.players.ismcts import ISMCTSPlayer, MoveAnalysis
from siegekit.players.random import RandomPlayer
from siegekit.players.rating import RatingPlayer
from siegekit.players.terminal import TerminalPlayer

__all__ = [
    "GreedyPlayer",
    "GuidedPlayer",
    "ISMCTSPlayer",
    "MoveAnalysis",
    "RandomPlayer",
    "RatingPlayer",
    "TerminalPlayer",
]
