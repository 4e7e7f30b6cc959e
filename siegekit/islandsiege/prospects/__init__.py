"""Who is winning, by a network fitted to simulated games."""

from math import tanh

from siegekit.islandsiege.prospects.measures import measures_of
from siegekit.islandsiege.prospects.network import fitted
from siegekit.islandsiege.rules.turn import PickAction, PickColony
from siegekit.islandsiege.state import State


def lead(state: State) -> float:
    """Seat 0's log odds of winning. They are best just before an action; one under way is taken to be over."""
    if not state.turn:
        return 0.0
    mover = state.active if isinstance(state.agenda[-1], (PickAction, PickColony)) else 1 - state.active
    odds: float = fitted().log_odds(measures_of(state, mover))
    return -odds if mover else odds


def evaluate(state: State) -> tuple[float, float]:
    """Each seat's expected reward."""
    reward = tanh(lead(state) / 2)
    return reward, -reward
