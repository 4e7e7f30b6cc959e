"""The scores, and the two ways to win."""

from siegekit.islandsiege.content.keywords import WINNING_COINS
from siegekit.islandsiege.state import State


def scores(state: State) -> list[int]:
    """Each seat's coins."""
    return state.coins


def victory(state: State, seat: int) -> str | None:
    """The victory that `seat` has earned, if any."""
    if not state.at_home[seat]:
        return "colonist victory"
    if state.coins[seat] >= WINNING_COINS and state.coins[seat] > state.coins[1 - seat]:
        return "economic victory"
    return None
