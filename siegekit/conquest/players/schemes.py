"""Whole Action phases: the most promising ways to spend every action point on figures and Menace."""

from attrs import define

from siegekit.conquest.content.entries import SpaceStuff
from siegekit.conquest.content.keywords import MENACE_PRICE
from siegekit.conquest.moves import BuyMenace, Land, MoveAlly, MoveSaucer
from siegekit.conquest.players.planning import Plan, Planner, Step
from siegekit.conquest.players.weights import Weights
from siegekit.conquest.prospects import evaluate
from siegekit.conquest.rules import aliens
from siegekit.conquest.state import Alien, State
from siegekit.conquest.view.fields import View
from siegekit.kernel import Move

_BEAM = 3
"""How many schemes of each cost are carried further."""
_PLANS = 10
"""How many of the heuristic's plans are tried after each of those."""


@define
class Scheme:
    """Some moves of an Action phase, what they leave the group, and the estimate if its battles came next."""

    moves: tuple[Move, ...]
    aliens: tuple[Alien, ...]
    menace: int
    estimate: float


def _move(ally: SpaceStuff | None, origin: str | None, destination: str) -> Move:
    if origin is None:
        return Land(ally)
    return MoveSaucer(origin, destination) if ally is None else MoveAlly(ally, destination)


def _steps(planner: Planner, plan: Plan) -> list[Step]:
    """Every step of a plan."""
    steps: list[Step] = []
    for recruit in plan.recruits:
        here = recruit.step
        steps.append((recruit.ally, recruit.origin, here))
        while here != plan.target:
            near = planner.ground.routes(here)[plan.target][1]
            steps.append((recruit.ally, here, near))
            here = near
    return steps


def _errands(planner: Planner, state: State, actions: int) -> list[list[Step]]:
    """What could come next: a plan, a landing, or a step to a calm space by one alien or by all in its own."""
    ground, group = planner.ground, planner.group
    plans = [plan for plan in planner.plans() if plan.cost <= actions]
    plans.sort(key=lambda plan: -planner.rating(plan, actions))
    errands = [_steps(planner, plan) for plan in plans[:_PLANS]]
    errands += [[(ally, None, ground.home)] for ally in dict.fromkeys(state.pool(group))]
    free = [alien for alien in state.aliens[group] if not alien.halted]
    for origin in dict.fromkeys([alien.space for alien in free]):
        figures = [alien.ally for alien in free if alien.space == origin]
        for near in planner.scenery.board.neighbours(origin):
            if not ground.halts(near):
                errands += [[(ally, origin, near)] for ally in dict.fromkeys(figures)]
                if 1 < len(figures) <= actions:
                    errands.append([(ally, origin, near) for ally in figures])
    return errands


class Schemer:
    """A beam search in an imagined `state`, which it uses up. Only schemes of one cost are compared."""

    def __init__(self, view: View, group: int, weights: Weights, state: State, actions: int) -> None:
        self._view, self._group, self._weights, self._state = view, group, weights, state
        self._seen: set[tuple[int, int, tuple[tuple[str, str], ...]]] = set()
        self._by_cost: list[list[Scheme]] = [[] for _ in range(actions + 1)]
        state.actions[group] = 0
        self._note((), 0)
        for cost, schemes in enumerate(self._by_cost):
            schemes.sort(key=lambda scheme: -scheme.estimate)
            for scheme in schemes[:_BEAM] if cost < actions else []:
                self._extend(scheme, cost, actions - cost)

    def best(self, actions: int, count: int) -> list[Scheme]:
        """The best schemes for so many action points. One point may be left over."""
        schemes = self._by_cost[actions] + (self._by_cost[actions - 1][:1] if actions else [])
        return sorted(schemes, key=lambda scheme: -scheme.estimate)[:count]

    def _extend(self, scheme: Scheme, cost: int, actions: int) -> None:
        state, group = self._state, self._group
        state.aliens[group], state.menace[group] = scheme.aliens, scheme.menace
        for errand in _errands(Planner(self._view, group, self._weights, state), state, actions):
            for ally, origin, destination in errand:
                if origin is None:
                    aliens.land(state, group, ally)
                else:
                    aliens.move(state, group, Alien(origin, ally), destination)
            self._note((*scheme.moves, *[_move(*step) for step in errand]), cost + len(errand))
            state.aliens[group] = scheme.aliens
        if actions >= MENACE_PRICE:
            state.menace[group] += 1
            self._note((*scheme.moves, BuyMenace()), cost + MENACE_PRICE)

    def _note(self, moves: tuple[Move, ...], cost: int) -> None:
        """Keep the position that `moves` have made, unless another scheme has reached it as cheaply."""
        state, group = self._state, self._group
        figures = tuple(sorted([(a.space, a.ally.name if a.ally else "") for a in state.aliens[group]]))
        if not any((less, state.menace[group], figures) in self._seen for less in range(cost + 1)):
            self._seen.add((cost, state.menace[group], figures))
            estimate = evaluate(state)[state.seat_of(group)]
            self._by_cost[cost].append(Scheme(moves, state.aliens[group], state.menace[group], estimate))
