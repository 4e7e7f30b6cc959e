"""An estimate of who will win, for searches that stop before the end."""

from math import sqrt

from siegekit.kernel.base import remembered
from siegekit.kernel.table import expected_rewards
from siegekit.skirmish.prospects.appraisal import Appraisal, Purse, appraisal_of, time_left
from siegekit.skirmish.rules.scoring import by_continent
from siegekit.skirmish.rules.showdown import reckon_attack
from siegekit.skirmish.state import State

# But for _HAND, these and the Purse are rounded from a least-squares fit of the points still to be won, to positions
# of 20,000 games between heuristics at each of three and five players.
_SWING_A_ROUND = 1.3
_PROMISE = 1.0
_HAND = 0.3
_FLAG = 1.2


@remembered(most=16)
def _purse(appraisal: Appraisal) -> Purse:
    return Purse(appraisal.price(0.48, 0.75), 0.6, 2.0, 1.6)


def _leader(state: State) -> int | None:
    """Who would capture the Target if the face-down Actions were revealed now."""
    leader, highest = None, 0
    for seat in state.flagpole:
        for action in state.cards[state.zones.committed[seat]]:
            ships = state.deployed[seat]
            attack = action.attack_with(ships)
            if attack == 0:
                attack = reckon_attack(state, seat, action, ships, True)
            if attack is not None and attack > highest:
                leader, highest = seat, attack
    return leader


def _ships(state: State, seat: int, appraisal: Appraisal, bidding: bool) -> float:
    """A seat's Reserve once this round's Salvage is in, and its card has paid out or been lost."""
    ships = float(state.reserves[seat] + (state.target.salvage if state.target else 0))
    deployed = state.deployed[seat]
    for action in state.cards[state.zones.committed[seat]] if bidding else ():
        for option in appraisal.options[action]:
            if option.ships == deployed:
                ships += deployed + option.if_lost
    return ships + deployed if seat in state.reclaiming else ships


def evaluate(state: State) -> list[float]:
    """Each seat's expected reward, from its points, Ships, cards and Flag, and the time left to catch up."""
    cards, zones, players = state.cards, state.zones, state.options.players
    appraisal = appraisal_of(state.spec)
    purse = _purse(appraisal)
    bidding = state.last_deployer is not None or bool(state.passed)
    leader = _leader(state) if bidding else None
    ahead = cards[zones.territory_deck] + (() if bidding else cards[zones.contested])
    to_come, time = by_continent(ahead), time_left(len(ahead))
    points = []
    for seat, zone in enumerate(zones.owned):
        owned = cards[zone] + cards[zones.contested] if seat == leader else cards[zone]
        ships = _ships(state, seat, appraisal, bidding)
        total = purse.worth(ships, len(ahead))
        for territory in owned:
            total += territory.score
        for name, count in by_continent(owned).items():
            total += appraisal.bonus(name, count, to_come.get(name, 0), _PROMISE)
        for action in state.hand(seat):
            total += time * _HAND * (appraisal.card[action] - appraisal.usual_card)
        points.append(total - _FLAG * (0.1 + 0.9 * time) * state.flagpole.index(seat) / players)
    return expected_rewards(points, _SWING_A_ROUND * appraisal.point * sqrt(len(ahead) + 0.5))
