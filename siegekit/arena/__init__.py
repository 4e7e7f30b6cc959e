"""Matches between players, with seats rotated and honest intervals. See docs/arena.md."""

from siegekit.arena.comparing import Comparison, compare
from siegekit.arena.intervals import Estimate
from siegekit.arena.league import ratings
from siegekit.arena.names import player_named
from siegekit.arena.playing import PlayerError
from siegekit.arena.replaying import replay
from siegekit.arena.report import Matchup, Report, Standing
from siegekit.arena.results import read_games, read_report
from siegekit.arena.running import run

__all__ = [
    "Comparison",
    "Estimate",
    "Matchup",
    "PlayerError",
    "Report",
    "Standing",
    "compare",
    "player_named",
    "ratings",
    "read_games",
    "read_report",
    "replay",
    "run",
]
