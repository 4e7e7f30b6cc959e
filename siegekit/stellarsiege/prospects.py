"""An estimate of who will win, for searches that stop before the end."""

from math import tanh

from siegekit.stellarsiege.rules.scoring import force_values
from siegekit.stellarsiege.state import State


def _rounds_left(state: State) -> float:
    """A guess at the rounds still to come: a round takes about two cards from the smaller draw pile."""
    if state.last_round is not None:
        return float(state.last_round - state.round)
    first, second = state.zones.draw_pile
    return 1 + min(len(state.cards[first]), len(state.cards[second])) / 2


def evaluate(state: State) -> tuple[float, float]:
    """Each seat's expected reward. A lead at a planet counts for less the longer there is to overturn it."""
    doubt = 0.4 + 0.15 * _rounds_left(state)
    lead = sum([tanh((a - b) / doubt) for a, b in force_values(state) if a != b], 0.0)
    value = tanh(lead / (0.6 + doubt))
    return value, -value
