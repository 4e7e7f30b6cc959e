"""Scores, and the end of the game."""

from siegekit.earthsiege.content.keywords import ALIEN, DOMINATION_TO_WIN, DOMINATION_TOKENS, HUMAN, Side
from siegekit.earthsiege.state import State


def scores(state: State) -> list[int]:
    """The Alien scores the Domination placed, and the Human the tokens left on the track."""
    seats = state.zones.seats
    return [state.score] * len(seats[ALIEN]) + [DOMINATION_TOKENS - state.score] * len(seats[HUMAN])


def win(state: State, side: Side, reason: str) -> None:
    """End the game. If the winner is a bot, no seat wins."""
    state.finish(state.zones.seats[side], reason)


def end_last_year(state: State) -> None:
    """The Alien wins with enough Domination, and the Human otherwise."""
    winner = ALIEN if state.score >= DOMINATION_TO_WIN else HUMAN
    win(state, winner, f"the Alien has {state.score} Domination at the end of Year 3")
