"""A person at a terminal, as a player."""

from siegekit.players.terminal.player import TerminalPlayer

__all__ = ["TerminalPlayer"]
