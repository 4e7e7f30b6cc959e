"""The Action phase: which target to gather aliens for, where to stand guard, and what keeps clear of a Barrage."""

from attrs import define

from siegekit.conquest.content.entries import SpaceStuff
from siegekit.conquest.content.keywords import TERROR_EACH, Ability
from siegekit.conquest.players.weights import Weights
from siegekit.conquest.prospects.battles import BARRAGE_MISSES, lore_of
from siegekit.conquest.prospects.ground import Ground, Recruit, Scenery, cleared_among, scenery_of
from siegekit.conquest.prospects.might import might_of
from siegekit.conquest.state import Space, State
from siegekit.conquest.view.fields import View

_REQUIRED = 4.0
"""The worth of an objective that the game cannot be won without."""
_RAID = 6
"""No rival comes so many steps for a marker."""
_LONG_GAME = 12
"""From this round on, aliens are risked ever more freely, so that no game stands still."""

Step = tuple[SpaceStuff | None, str | None, str]
"""A figure, where it is (`None` in the pool) and where it goes next."""


@define
class Plan:
    """Sending some aliens to a `target`, nearest first, for `cost` action points."""

    target: str
    recruits: list[Recruit]
    cost: int
    gain: float
    is_begun: bool


@define
class Jump:
    """A teleport, and the action points that it saves."""

    ally: SpaceStuff | None
    origin: str
    destination: str
    saving: int


def scenery_in(view: View) -> Scenery:
    spec = view.spec
    lore = lore_of(spec.content, spec.options.apocalypse)
    return Scenery(
        spec.options,
        lore,
        view.board,
        view.spaces,
        cleared_among(view.spaces),
        view.landing_sites,
        view.partners,
        [might_of(lore, race.strength, view.traits(group), False) for group, race in enumerate(view.races)],
        view.aliens,
        view.terror,
        view.damaged_ships if spec.options.apocalypse else (),
    )


class Planner:
    """What one group's aliens could do, and what that is worth in Terror: in a view, or in an `imagined` state."""

    def __init__(self, view: View, group: int, weights: Weights, imagined: State | None = None) -> None:
        self.view, self.group, self.weights, self._imagined = view, group, weights, imagined
        self.scenery = scenery_in(view) if imagined is None else scenery_of(imagined)
        self.ground = Ground(self.scenery, group)
        self.alien: float = weights.alien * _LONG_GAME / max(_LONG_GAME, 3 * view.round - 2 * _LONG_GAME)
        self.theft: float = weights.theft * self.ground.theft
        self._plans: list[Plan] | None = None

    def worth(self, space: Space, aliens: int, strength: float, beaten: int = 0) -> float:
        """The worth of a Battle phase with such a force in `space`."""
        weights, then = self.weights, self.ground.forecast(space, aliens, strength, beaten)
        gain: float = then.terror + self.theft * then.stolen + weights.reward * then.rewards
        if space.is_empty:
            gain *= weights.exploring
        elif space.resistance and space.name in self.scenery.board.objectives:
            gain = weights.objective * gain + _REQUIRED * then.chance * self.scenery.options.require_objective
        gain += weights.finish * then.finish + weights.kill * then.kills
        gain += weights.counter * then.chance * len(space.counters)
        return gain - self.alien * then.losses

    def worth_of_staying(self, name: str, beaten: int = 0, bonus: int = 0) -> float:
        """The worth of fighting on in a space with the aliens that are there, and a `bonus` to their Strength."""
        might = self.ground.might
        force = [might.of(alien.ally) for alien in self.scenery.aliens[self.group] if alien.space == name]
        return self.worth(
            self.scenery.spaces[name], len(force), sum(force, self.ground.aid(name) + bonus), beaten
        )

    def dangers(self) -> dict[str, float]:
        """For each conquest of the group's side that a rival can walk to, the chance that one will try."""
        ground, scenery = self.ground, self.scenery
        if not (ground.rivals and ground.missing < TERROR_EACH * len(ground.friends)):
            return {}
        steps = dict.fromkeys(ground.rivals, 0)
        frontier, dangers = list(steps), {}
        for here in frontier:
            for near in scenery.board.neighbours(here):
                if near not in steps:
                    steps[near] = steps[here] + 1
                    if scenery.spaces[near].marker in ground.friends:
                        dangers[near] = 1 - (steps[near] - 1) / _RAID
                    if steps[near] + 1 < _RAID and not ground.halts(near):
                        frontier.append(near)
        return dangers

    def stakes(self) -> dict[str, float]:
        """What the group would lose in each conquest left open, by how likely it is to be taken."""
        spaces = self.scenery.spaces
        return {
            name: chance * spaces[name].terror * (1 + self.theft) for name, chance in self.dangers().items()
        }

    def shelling(self, spared: str = "") -> dict[str, float]:
        """What it costs to leave an alien in each space that the Resistance phase will bombard, but from `spared`."""
        scenery, volleys = self.scenery, dict[str, int]()
        if not scenery.options.cooperative or self.ground.might.is_proof:
            return {}
        for name, space in scenery.spaces.items():
            if (space.counters or space.ships) and name != spared:
                units = [counter.abilities for counter in space.counters]
                units += [s.damaged_abilities if s in scenery.damaged else s.abilities for s in space.ships]
                for abilities in units:
                    for near in (
                        (name, *scenery.board.neighbours(name)) if Ability.BARRAGE in abilities else ()
                    ):
                        volleys[near] = volleys.get(near, 0) + 1
        for name in self.ground.might.sheltered(scenery.aliens[self.group]):
            volleys.pop(name, None)
        price: float = self.weights.barrage * self.alien
        return {name: price * (1 - BARRAGE_MISSES**count) for name, count in volleys.items()}

    def plans(self) -> list[Plan]:
        """For every target, the plans that send the nearest alien, the nearest two, and so on."""
        if self._plans is None:
            self._plans = self._make_plans()
        return self._plans

    def _make_plans(self) -> list[Plan]:
        ground, spaces, guard = self.ground, self.scenery.spaces, float(self.weights.guard)
        (busy, free), stakes, shelling = ground.split(), self.stakes(), self.shelling()
        posts = [name for name in stakes if spaces[name].terror]
        if any(alien.space in shelling for alien in free):
            posts += [name for name in spaces if name not in shelling]

        def duty(name: str, others: int) -> float:
            """What an alien is worth where it stands. Each guard halves the risk."""
            return guard * stakes.get(name, 0.0) / (2 << others) - shelling.get(name, 0.0)

        def toll(recruit: Recruit) -> float:
            return 0.0 if recruit.origin is None else duty(recruit.origin, recruit.place)

        def dearness(recruit: Recruit) -> float:
            return recruit.cost + 5 * max(0.0, toll(recruit)) - ground.might.merit(recruit.ally) / 100

        plans = []
        pool = self.view.pools[self.group] if self._imagined is None else self._imagined.pool(self.group)
        for target, recruits in ground.muster(free, pool, posts).items():
            recruits.sort(key=dearness)
            space, present = spaces[target], busy.get(target, [])
            has_work = ground.halts(target) or ground.can_steal(target)
            fire = self.shelling(target).get(target, 0.0) if target in shelling else 0.0
            aliens = len(present) if has_work else len([a for a in free if a.space == target])
            strength, cost, duties = sum(present, 0.0), 0, 0.0
            before = self.worth(space, aliens, strength + ground.aid(target)) if present and has_work else 0.0
            for count, recruit in enumerate(recruits if ground.halts(target) else recruits[:1], 1):
                duties += (-fire if has_work else duty(target, aliens)) - toll(recruit)
                aliens, strength, cost = aliens + 1, strength + recruit.strength, cost + recruit.cost
                aided = strength + ground.aid(target, recruits, count)
                gain = duties + (self.worth(space, aliens, aided) - before if has_work else 0.0)
                plans.append(Plan(target, recruits[:count], cost, gain, bool(present) or not has_work))
        return plans

    def rating(self, plan: Plan, actions: int, saving: int = 0) -> float:
        """The Terror that a plan promises for each action point. One too dear for this turn counts for less."""
        cost = plan.cost - saving
        rating: float = plan.gain / max(0.1, cost + self.weights.overhead)
        if cost <= actions:
            return rating
        return 0.0 if plan.is_begun else rating * float(self.weights.patience)

    def rate_steps(self, actions: int) -> dict[Step, float]:
        """For each step that begins some plan, the rating of its best. A plan that must wait only draws near."""
        ratings: dict[Step, float] = {}
        shelling = self.shelling()
        for plan in self.plans():
            rating = self.rating(plan, actions)
            for recruit in plan.recruits if rating > 0 else ():
                is_exposed = recruit.step in shelling and recruit.origin not in shelling
                if plan.cost <= actions or (recruit.cost > 1 and not is_exposed):
                    step = recruit.ally, recruit.origin, recruit.step
                    ratings[step] = max(rating + self._march(recruit), ratings.get(step, 0.0))
                    break
        return ratings

    def _march(self, recruit: Recruit) -> float:
        board, origin = self.scenery.board, recruit.origin
        goals = [name for name in board.objectives if self.scenery.spaces[name].resistance]
        if origin is None or not goals:
            return 0.0
        nearer = min([board.distance(origin, g) for g in goals]) - min(
            [board.distance(recruit.step, g) for g in goals]
        )
        return float(self.weights.march) * nearer

    def gain_with(self, actions: int) -> float:
        """About what a turn of so many action points would gain."""
        spare = float(self.weights.action) / 2
        gains = [plan.gain + spare * (actions - plan.cost) for plan in self.plans() if plan.cost <= actions]
        return max([spare * actions, *gains])

    def best_jump(self, actions: int) -> Jump | None:
        """The teleport that does most for some plan, if it makes that plan the best."""
        scenery, ground, plans = self.scenery, self.ground, self.plans()
        held = [name for name, space in scenery.spaces.items() if space.marker == self.group]
        beacons = [ground.home, *held, *[alien.space for alien in scenery.aliens[self.group]]]
        routes = {name: {name: (0, name)} if ground.halts(name) else ground.routes(name) for name in beacons}
        best, top = None, max([0.0, *[self.rating(plan, actions) for plan in plans]])
        for plan in plans:
            walkers = [recruit for recruit in plan.recruits if recruit.origin is not None]
            ways = [(route[plan.target][0], name) for name, route in routes.items() if plan.target in route]
            if walkers and ways:
                last, (steps, beacon) = walkers[-1], min(ways)
                rating = self.rating(plan, actions, last.cost - steps)
                if rating > top and last.origin is not None and last.cost > steps:
                    best, top = Jump(last.ally, last.origin, beacon, last.cost - steps), rating
        return best
