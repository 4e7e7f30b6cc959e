"""Telling a game in the terminal as it moves on, from one viewer's knowledge."""

import argparse

from siegekit.cli.output import say, view_for
from siegekit.cli.parsing import at_least
from siegekit.kernel.base.words import wrapped
from siegekit.kernel.table.game import AnyGame
from siegekit.players.terminal.text import commentary


def add_flags(parser: argparse.ArgumentParser) -> None:
    """The flags that say what is told."""
    flag = parser.add_argument
    flag("--seat", metavar="N", type=at_least(0), help="tell only what this seat sees (default: everything)")
    flag("--moves", action="store_true", help="show each move, with its step number")
    flag("--tables", action="store_true", help="show the table whenever something has happened")


class Narrator:
    """Remembers how much of a game it has told."""

    def __init__(self, game: AnyGame, arguments: argparse.Namespace) -> None:
        self._seat = view_for(game, arguments.seat).seat
        self._tells_moves, self._shows_tables = arguments.moves, arguments.tables
        self._events_told = 0
        self._moves_told: int | None = None

    def catch_up(self, game: AnyGame) -> bool:
        """Tell what is new, and return whether anything happened."""
        happened = self._tell(game)
        if happened and self._shows_tables:
            say(f"\n{view_for(game, self._seat)}\n")
        return happened

    def conclude(self, game: AnyGame) -> None:
        """Tell the rest, and show the table."""
        self._tell(game)
        say(f"\n{view_for(game, self._seat)}")

    def _tell(self, game: AnyGame) -> bool:
        if self._tells_moves:
            self._tell_moves(game)
        news = view_for(game, self._seat).events_since(self._events_told)
        self._events_told += len(news)
        if news:
            say(commentary(news))
        return bool(news)

    def _tell_moves(self, game: AnyGame) -> None:
        """A rival's move may be secret, so a seat is told only its own."""
        history = game.history
        for step in range(len(history) if self._moves_told is None else self._moves_told, len(history)):
            seat, move = history[step]
            if self._seat in (None, seat):
                say(wrapped(f"Step {step + 1}, seat {seat}: {move}"))
        self._moves_told = len(history)
