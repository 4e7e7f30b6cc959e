"""The Action phase: which target to gather aliens for, and the step that begins it."""

from typing import NamedTuple

from siegekit.conquest.content.entries import SpaceStuff
from siegekit.conquest.players.forecast import Forecast
from siegekit.conquest.state import Alien, Space

OVERHEAD = 2.0
"""Added to a plan's cost in action points, so that a large gain is not passed over for a small cheap one."""
_NEXT_TURN = 0.45
_FURTHEST = 5

Step = tuple[SpaceStuff | None, str | None, str]
"""A figure, where it is (`None` in the pool) and where it goes next."""


class _Recruit(NamedTuple):
    cost: int
    weakness: float
    step: Step


def rate_steps(forecast: Forecast, actions: int) -> dict[Step, float]:
    """For each step that begins some plan, the Terror that its best plan promises for each action point."""
    view, group = forecast.view, forecast.group
    halting = {
        name
        for name, space in forecast.spaces.items()
        if space.is_empty or space.resistance or space.defenders or name in forecast.rivals
    }
    committed, free = _split(forecast, halting)
    home = view.landing_sites[group]
    routes = {
        origin: _routes(forecast, origin, halting) for origin in {home, *[alien.space for alien in free]}
    }

    recruits: dict[str, list[_Recruit]] = {}
    for alien in free:
        for target, (steps, first) in routes[alien.space].items():
            recruit = _Recruit(steps, -forecast.strength(alien), (alien.ally, alien.space, first))
            recruits.setdefault(target, []).append(recruit)
    for ally in view.pools[group]:
        weakness, step = -forecast.strength(Alien(home, ally)), (ally, None, home)
        for target, (steps, _) in ({home: (0, home)} if home in halting else routes[home]).items():
            recruits.setdefault(target, []).append(_Recruit(steps + 1, weakness, step))

    ratings: dict[Step, float] = {}
    for target, nearby in recruits.items():
        nearby.sort(key=lambda recruit: recruit[:2])
        _rate_plans(forecast, forecast.spaces[target], committed.get(target, []), nearby, actions, ratings)
    return ratings


def _split(forecast: Forecast, halting: set[str]) -> tuple[dict[str, list[float]], list[Alien]]:
    """The Strengths of the aliens that have work where they stand, by space; and the aliens free to move."""
    committed: dict[str, list[float]] = {}
    free = []
    for alien in forecast.view.aliens[forecast.group]:
        is_thief = _has_rival_marker(forecast, forecast.spaces[alien.space]) and alien.space not in committed
        if alien.halted or alien.space in halting or is_thief:
            committed.setdefault(alien.space, []).append(forecast.strength(alien))
        else:
            free.append(alien)
    return committed, free


def _has_rival_marker(forecast: Forecast, space: Space) -> bool:
    return space.marker is not None and space.marker not in forecast.friends


def _routes(forecast: Forecast, origin: str, halting: set[str]) -> dict[str, tuple[int, str]]:
    """The targets within reach of `origin`, each with its distance and the first space on the way."""
    neighbours, spaces = forecast.view.board.neighbours, forecast.spaces
    targets, seen, frontier = {}, {origin}, [(origin, 0, "")]
    for here, steps, first in frontier:
        for near in neighbours(here):
            if near not in seen:
                seen.add(near)
                if near in halting or _has_rival_marker(forecast, spaces[near]):
                    targets[near] = steps + 1, first or near
                if near not in halting and (steps + 1 < _FURTHEST or not targets):
                    frontier.append((near, steps + 1, first or near))
    return targets


def _rate_plans(
    forecast: Forecast,
    target: Space,
    present: list[float],
    recruits: list[_Recruit],
    actions: int,
    ratings: dict[Step, float],
) -> None:
    """Rate sending the nearest alien, the nearest two, and so on. A plan too dear for this turn only draws near."""
    prize, foes = forecast.prize(target), forecast.foes(target)
    strength, aliens, cost = sum(present), len(present), 0
    before = forecast.worth(target, prize, foes, strength, aliens)
    for count, recruit in enumerate(recruits, 1):
        strength -= recruit.weakness
        cost += recruit.cost
        rating = (forecast.worth(target, prize, foes, strength, aliens + count) - before) / (cost + OVERHEAD)
        if cost <= actions:
            steps = [recruits[0].step]
        elif present:
            return
        else:
            rating *= _NEXT_TURN
            steps = [each.step for each in recruits[:count] if each.cost > 1][:1]
        for step in steps:
            if rating > ratings.get(step, 0):
                ratings[step] = rating
