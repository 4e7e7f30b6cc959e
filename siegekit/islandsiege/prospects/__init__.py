"""Who is winning. The weights, in log odds, are rounded from a fit to games between heuristic players."""

from math import tanh

from siegekit.islandsiege.content.abilities import FreeResult, abilities_of
from siegekit.islandsiege.content.entries import Fort, Ship
from siegekit.islandsiege.content.keywords import COLONISTS, WINNING_COINS, Cubes
from siegekit.islandsiege.prospects.estimates import FULL_WALL, exposure, is_hard_to_attack, peril
from siegekit.islandsiege.rules.walls import cube_count
from siegekit.islandsiege.state import State
from siegekit.kernel.base import remembered

_TEMPO = 0.36


def evaluate(state: State) -> tuple[float, float]:
    """Each seat's expected reward."""
    if not state.turn:
        return 0.0, 0.0
    lead = _strength(state, 0) - _strength(state, 1) + (-_TEMPO if state.active else _TEMPO)
    return tanh(lead / 2), -tanh(lead / 2)


def _strength(state: State, seat: int) -> float:
    return _races(state, seat) + _holdings(state, seat) + _reserves(state, seat)


def _races(state: State, seat: int) -> float:
    """How near the seat is to each victory."""
    coins, placed = state.coins[seat], 1 - state.at_home[seat] / COLONISTS
    wealth = min(coins / WINNING_COINS, 1.0)
    worth = 4.1 * wealth + 3.5 * wealth**4 + 1.7 * placed + 0.6 * placed**4 + 0.2 * (placed == 1)
    return worth + 3.0 * (coins >= WINNING_COINS and coins > state.coins[1 - seat])


@remembered
def _fort_worth(fort: Fort, cubes: Cubes) -> tuple[float, float]:
    """The worth of a fort, and what each colonist who depends on it takes off."""
    danger = peril(fort, cubes)
    wall = 0.3 * (1 - danger) + 0.37 * cube_count(cubes) - 0.21 * exposure(fort, cubes)
    return 0.42 + wall + 0.15 * is_hard_to_attack(fort), 0.03 + 0.3 * danger


def _holdings(state: State, seat: int) -> float:
    """The cards in play."""
    buildings = state.buildings(seat)
    worth = 0.4 * len(state.ships(seat)) + 0.3 * len(abilities_of(buildings, FreeResult))
    for fort in state.forts(seat):
        standing, risk = _fort_worth(fort, state.cubes[fort])
        staff = sum(state.colonists[building] for building in buildings if state.hosts[building] is fort)
        worth += standing - risk * (state.colonists[fort] + staff)
    return worth


def _reserves(state: State, seat: int) -> float:
    """The cubes and cards that are still to be built with, and whether one build would reach the goal."""
    hand, cubes = state.cards[state.zones.hand[seat]], sum(state.supplies[seat].values())
    staff = max([state.colonists[fort] for fort in state.forts(seat)], default=0)
    others = [card for card in hand if not isinstance(card, Fort)]
    forts, ships = len(hand) - len(others), sum(isinstance(card, Ship) for card in others)
    worth = 0.32 * min(cubes, 7) + 0.07 * min(cubes, FULL_WALL * min(forts, 2))
    worth += 0.52 * min(forts, 3) + 0.36 * min(ships, 2) + 0.15 * min(len(others) - ships, 3)
    best = max(
        [min(cubes, FULL_WALL) if forts else 0, *[card.coins for card in others if card.cost <= staff]]
    )
    return worth + 0.06 * best + 2.5 * (0 < WINNING_COINS - state.coins[seat] <= best)
