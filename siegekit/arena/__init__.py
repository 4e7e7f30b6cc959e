"""Matches between players, with seats rotated and honest intervals. See docs/arena.md."""

from siegekit.arena.intervals import Estimate
from siegekit.arena.names import player_named
from siegekit.arena.playing import PlayerError
from siegekit.arena.report import Matchup, Report, Standing
from siegekit.arena.results import read_games, read_report, replay
from siegekit.arena.running import run

__all__ = [
    "Estimate",
    "Matchup",
    "PlayerError",
    "Report",
    "Standing",
    "player_named",
    "read_games",
    "read_report",
    "replay",
    "run",
]
