"""An estimate of who is ahead."""

from math import tanh

from siegekit.earthsiege.state import State


def alien_prospects(state: State) -> float:
    """The Alien's expected reward."""
    return tanh((state.score - 3 * state.year) / 4)
