"""A game as one self-contained web page."""

from siegekit.replay.page import to_html

__all__ = ["to_html"]
