"""A quick estimate of who is winning, from public facts."""

from collections.abc import Sequence
from math import exp, tanh

from siegekit.conquest.cards import LAST_STEP
from siegekit.conquest.state import TERROR_EACH, State

_UNKNOWN_POPULATION = 1.5
_TERROR_A_ROUND = 0.95
"""What a sensibly played group gains in a round of the cooperative game."""


def standing(state: State, group: int) -> float:
    """The group's Terror, plus what its aliens, tokens and cards are likely to add to it."""
    zones, spaces, race = state.zones, state.spaces, state.races[group]
    home, battle = zones.landing_sites[group], state.battle
    forces: dict[str, int] = {}
    for alien in state.aliens[group]:
        forces[alien.space] = forces.get(alien.space, 0) + (alien.ally.ally if alien.ally else race.strength)
    worth = state.terror[group] + 0.17 * len(state.aliens[group]) + 0.2 * min(state.menace[group], 5)
    worth += 0.45 * len(state.space_stuff(group)) + 0.1 * len(state.cards[zones.hands[group]])
    worth += 0.13 * state.actions[group]
    for name, strength in forces.items():
        space = spaces[name]
        worth += 0.004 * strength * strength + (0.03 * strength if name != home else 0)
        if space.marker in zones.rivals[group]:
            worth += space.terror * (0.6 if state.rivals_in(group, name) else 1.3)
        elif space.is_empty or space.resistance:
            beaten = battle.beaten if battle and battle.space == name else 0
            fights = (1.5 if space.is_empty else space.resistance - beaten) + len(space.defenders)
            chance = min(0.95, 0.12 * strength + 0.08) ** fights
            worth += chance * (_UNKNOWN_POPULATION if space.is_empty else space.population)
    return worth


def prospects(state: State) -> Sequence[float]:
    """Each seat's expected reward."""
    zones = state.zones
    totals = [sum([standing(state, group) for group in side]) / len(side) for side in zones.sides]
    if state.options.cooperative:
        rounds_left = LAST_STEP - state.tech_step - 1
        lead = totals[0] - 2 + _TERROR_A_ROUND * rounds_left - TERROR_EACH
        if state.options.require_objective:
            lead -= sum([state.spaces[space].resistance > 0 for space in zones.board.objectives])
        return [0.95 * tanh(lead / (1.5 + 0.2 * rounds_left))] * state.options.players
    best = max(totals)
    weights = [exp(0.45 * (total - best)) for total in totals]
    loss = 1 / (len(totals) - 1)
    values = [weight / sum(weights) * (1 + loss) - loss for weight in weights]
    return [values[seat % len(values)] for seat in range(state.options.players)]
