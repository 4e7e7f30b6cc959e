"""An estimate of who will win, for searches that stop before the end."""

from math import exp, sqrt

from siegekit.skirmish.rules.scoring import MOST_SHIP_POINTS, SHIPS_A_POINT, continent_bonuses
from siegekit.skirmish.state import State

_POINTS_A_SHIP = 0.45
_SHIPS_SPENT_A_ROUND = 3.5
_SWING_A_ROUND = 1.0


def reserve_worth(ships: float, rounds_left: int) -> float:
    """The points that a Reserve will bring: by being spent while there is time, or else by being kept."""
    spent = min(ships, _SHIPS_SPENT_A_ROUND * rounds_left)
    return spent * _POINTS_A_SHIP + min((ships - spent) / SHIPS_A_POINT, MOST_SHIP_POINTS)


def _leader(state: State) -> int | None:
    """Who would capture the Target if the face-down Actions were revealed now."""
    leader, highest = None, 0
    for seat in state.flagpole:
        for action in state.cards[state.zones.committed[seat]]:
            attack = action.attack_with(state.deployed[seat]) or 0
            if attack > highest:
                leader, highest = seat, attack
    return leader


def prospects(state: State) -> list[float]:
    """Each seat's expected reward, from its points and Ships and the time left to catch up."""
    cards, zones = state.cards, state.zones
    bidding = state.last_deployer is not None
    leader = _leader(state) if bidding else None
    rounds_left = len(cards[zones.territory_deck]) + (bool(cards[zones.contested]) and not bidding)
    points = []
    for seat, zone in enumerate(zones.owned):
        owned = cards[zone] + cards[zones.contested] if seat == leader else cards[zone]
        ships = state.reserves[seat] + (state.deployed[seat] if seat in state.reclaiming else 0)
        held = sum([territory.score for territory in owned]) + continent_bonuses(state.content, owned)
        points.append(held + reserve_worth(ships, rounds_left))
    swing, best = _SWING_A_ROUND * sqrt(rounds_left + 0.5), max(points)
    odds = [exp((each - best) / swing) for each in points]
    total, rivals = sum(odds), len(odds) - 1
    return [(each / total * len(odds) - 1) / rivals for each in odds]
