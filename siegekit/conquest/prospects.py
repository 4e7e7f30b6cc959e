"""A quick estimate of who is winning, from public facts.

The weights are log-odds, guided by a regression on simulated games between heuristic players.
"""

from collections.abc import Sequence
from math import exp, tanh

from siegekit.conquest.content.keywords import TERROR_EACH
from siegekit.conquest.state import Space, State

_TERROR = 0.39
_HOME_STRETCH = 0.045
"""Each Terror point of the second half counts for more than the one before."""
_THREAT = 0.09
_REACH = 5
_UNKNOWN_FIGHTS, _UNKNOWN_POPULATION = 1.4, 1.3


def _means(state: State, group: int) -> float:
    """What the group's figures, tokens and cards are worth."""
    curses = [e for e in state.lasting if e.play is None or e.play.group != e.play.subject == group]
    return (
        0.05 * len(state.aliens[group])
        + 0.08 * min(state.menace[group], 5)
        + 0.22 * len(state.space_stuff(group))
        + 0.02 * len(state.cards[state.zones.hands[group]])
        + 0.08 * state.actions[group]
        - 0.17 * len(curses)
    )


def _position(state: State, group: int, unconquered: list[Space]) -> float:
    """What the group's aliens are about to win, and how well its main force is placed for more."""
    board, battle, saucer = state.zones.board, state.battle, state.races[group].strength
    forces: dict[str, int] = {}
    for alien in state.aliens[group]:
        forces[alien.space] = forces.get(alien.space, 0) + (alien.ally.ally if alien.ally else saucer)
    worth = 0.0
    for name, strength in forces.items():
        space = state.spaces[name]
        if space.is_empty or space.resistance:
            beaten = battle.beaten if battle and battle.space == name else 0
            fights = (_UNKNOWN_FIGHTS if space.is_empty else float(space.resistance - beaten)) + len(
                space.defenders
            )
            prize = _UNKNOWN_POPULATION if space.is_empty else float(space.population)
            worth += _TERROR * prize * min(0.95, 0.11 * strength + 0.05) ** fights
    main = max(forces, key=forces.__getitem__, default=state.zones.landing_sites[group])
    lures = [s.population * 0.8**s.resistance / (1 + board.distance(main, s.name)) for s in unconquered]
    has_frontier = any(state.spaces[near].is_empty for near in board.neighbours(main))
    return worth + 0.025 * min(10, forces.get(main, 0)) + 0.25 * max(lures, default=0.0) + 0.1 * has_frontier


def _standings(state: State) -> list[float]:
    """Each group's strength of position. A conquest that rivals can reach counts partly for them."""
    zones, groups = state.zones, range(len(state.races))
    unconquered = [space for space in state.spaces.values() if space.resistance]
    standings = [_means(state, group) + _position(state, group, unconquered) for group in groups]
    for space in state.spaces.values():
        if space.marker is None:
            continue
        if state.options.cooperative:
            standings[space.marker] -= 0.17 * space.terror * bool(space.defenders)
        guards = len(state.aliens_in(space.marker, space.name)) + len(space.counters)
        for rival in zones.rivals[space.marker]:
            steps = min([_REACH] + [zones.board.distance(a.space, space.name) for a in state.aliens[rival]])
            threat = _THREAT * space.terror * (_REACH - steps) / (_REACH - 1) / (1 + guards)
            standings[rival] += threat
            standings[space.marker] -= threat
    return standings


def evaluate(state: State) -> Sequence[float]:
    """Each seat's expected reward."""
    zones, standings, totals = state.zones, _standings(state), []
    for side in zones.sides:
        terror = sum([state.terror[group] for group in side]) / len(side)
        worth = _TERROR * terror + _HOME_STRETCH * max(0.0, terror - TERROR_EACH / 2) ** 2
        totals.append(worth + sum([standings[group] for group in side], 0.0) / len(side))
    if state.options.cooperative:
        odds = totals[0] - 0.4 - 0.42 * state.tech_step - 0.35 * len(state.cards[zones.discovered])
        if state.options.require_objective:
            odds -= sum([state.spaces[space].resistance > 0 for space in zones.board.objectives])
        return [tanh(0.6 * odds)] * state.options.players
    weights = [exp(total - max(totals)) for total in totals]
    loss = 1 / (len(totals) - 1)
    values = [weight / sum(weights, 0.0) * (1 + loss) - loss for weight in weights]
    return [values[seat % len(values)] for seat in range(state.options.players)]
