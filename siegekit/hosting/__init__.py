"""Hosting a game for people who are elsewhere. There is no web framework here: see docs/hosting.md."""

from siegekit.hosting.match import Match

__all__ = ["Match"]
