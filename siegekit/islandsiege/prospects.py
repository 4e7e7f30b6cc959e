"""Who is winning. The weights are rounded from a logistic regression on games between heuristic players."""

from math import tanh

from siegekit.islandsiege.abilities import Activity, forbidden_by
from siegekit.islandsiege.content import Fort
from siegekit.islandsiege.estimates import peril
from siegekit.islandsiege.pieces import COLONISTS, WINNING_COINS
from siegekit.islandsiege.rules.turn import victory
from siegekit.islandsiege.state import State

_TEMPO = 0.5
_COLONIZE = Activity.COLONIZE


def prospects(state: State) -> float:
    """Yellow's expected reward."""
    if not state.turn:
        return 0.0
    lead = _strength(state, 0) - _strength(state, 1) + (-_TEMPO if state.active else _TEMPO)
    return tanh(lead / 2)


def _strength(state: State, seat: int) -> float:
    """What speaks for a seat, in log odds."""
    progress = min(state.coins[seat], WINNING_COINS) / WINNING_COINS
    strength = 4.6 * progress + 3.8 * progress**4 + _settlement(state, seat) + _reserves(state, seat)
    if victory(state, seat):
        strength += 0.5 if seat == state.active else 1.7
    return strength + 0.4 * (_COLONIZE in forbidden_by(state.buildings(seat)))


def _settlement(state: State, seat: int) -> float:
    """Sound forts and placed colonists, less those who are in danger."""
    colonists = state.colonists
    worth = 0.18 * (COLONISTS - state.at_home[seat])
    for fort in state.forts(seat):
        danger = peril(fort, state.cubes[fort])
        worth += 2.2 * (1 - danger) - 0.24 * danger * colonists[fort]
    for building in state.buildings(seat):
        host = state.hosts[building]
        worth -= 0.24 * peril(host, state.cubes[host]) * colonists[building]
    for ship in state.ships(seat):
        worth += 0.15 * colonists[ship]
    return worth


def _reserves(state: State, seat: int) -> float:
    """The cubes and cards that are still to be built with."""
    hand = state.cards[state.zones.hand[seat]]
    forts = sum([isinstance(card, Fort) for card in hand])
    cubes = sum(state.supplies[seat].values())
    return (
        0.38 * min(cubes, 7) + 0.33 * min(forts, 1) + 0.52 * min(forts, 3) + 0.29 * min(len(hand) - forts, 4)
    )
