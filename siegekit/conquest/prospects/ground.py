"""The board as one group sees it: where its aliens can go, and what they can expect there."""

from collections.abc import Mapping, Sequence

from attrs import define

from siegekit.conquest.content.board import Board
from siegekit.conquest.content.entries import Ship, SpaceStuff
from siegekit.conquest.content.keywords import TERROR_EACH
from siegekit.conquest.options import Options
from siegekit.conquest.prospects.battles import Lore, Opponent, lore_of
from siegekit.conquest.prospects.might import Might, might_of
from siegekit.conquest.prospects.sites import Forecast, Site, explored, nothing, unexplored
from siegekit.conquest.state import Alien, Space, State
from siegekit.kernel.base import remembered

_FURTHEST = 5

Routes = dict[str, tuple[int, str]]
"""The spaces within reach, each with its distance and the first space on the way."""
Figures = tuple[SpaceStuff | None, ...]
"""Allies by their cards, and `None` for each saucer."""
Origins = tuple[str | None, ...]
"""Where each of some figures stands: `None` in the pool."""


@define
class Scenery:
    """The public facts that a forecast needs. A state and a view can both give them."""

    options: Options
    lore: Lore
    board: Board
    spaces: Mapping[str, Space]
    cleared: frozenset[str]
    landing_sites: Sequence[str]
    partners: Sequence[tuple[int, ...]]
    mights: Sequence[Might]
    aliens: Sequence[tuple[Alien, ...]]
    terror: Sequence[int]
    damaged: tuple[Ship, ...]


def cleared_among(spaces: Mapping[str, Space]) -> frozenset[str]:
    """The spaces with nothing to explore and no humans to fight."""
    return frozenset(
        [s.name for s in spaces.values() if not (s.is_empty or s.resistance or s.counters or s.ships)]
    )


def scenery_of(state: State) -> Scenery:
    zones, lore = state.zones, lore_of(state.content, state.options.apocalypse)
    return Scenery(
        state.options,
        lore,
        zones.board,
        state.spaces,
        cleared_among(state.spaces),
        zones.landing_sites,
        zones.partners,
        [might_of(lore, race.strength, state.traits(group), False) for group, race in enumerate(state.races)],
        state.aliens,
        state.terror,
        state.cards[zones.damaged],
    )


@remembered(most=4096)
def _routes(board: Board, passable: frozenset[str], origin: str) -> Routes:
    routes: Routes = {origin: (0, origin)}
    frontier, has_work = [origin], False
    for here in frontier:
        steps, first = routes[here]
        for near in board.neighbours(here):
            if near not in routes:
                routes[near] = steps + 1, first if steps else near
                if near not in passable:
                    has_work = True
                elif steps + 1 < _FURTHEST or not has_work:
                    frontier.append(near)
    return routes


@remembered(most=4096)
def _fares(board: Board, passable: frozenset[str], origin: str, is_landing: bool) -> dict[str, int]:
    """The action points that take a figure to each space within reach, or 0. Humans or rivals trap one that lands."""
    routes = _routes(board, passable, origin)
    if is_landing and origin not in passable:
        return {name: int(name == origin) for name in routes}
    return {name: steps + is_landing for name, (steps, _) in routes.items()}


@define
class Recruit:
    """A figure that can reach a target for `cost` action points, by way of `step`. In the pool it has no `origin`."""

    cost: int
    strength: float
    ally: SpaceStuff | None
    origin: str | None
    step: str
    place: int = 0
    """How many aliens stay behind in its space if it is the last of them to be called."""


class Ground:
    """One group's reading of the board."""

    def __init__(self, scenery: Scenery, group: int) -> None:
        self.scenery, self.group = scenery, group
        self.spaces, self.friends = scenery.spaces, scenery.partners[group]
        self.home = scenery.landing_sites[group]
        self.might = scenery.mights[group]
        self.missing = sum([TERROR_EACH - scenery.terror[friend] for friend in self.friends])
        self.theft = len(self.friends) / max(1, len(scenery.aliens) - len(self.friends))
        """What a rival's loss of 1 Terror is worth."""
        self.rivals: dict[str, int] = {}
        for rival, aliens in enumerate(scenery.aliens):
            if rival not in self.friends:
                for alien in aliens:
                    self.rivals[alien.space] = rival
        self._passable = scenery.cleared.difference(self.rivals)
        self._can_finish = not scenery.options.require_objective
        self._foes: dict[str, tuple[Opponent, ...]] = {}

    def halts(self, name: str) -> bool:
        """Whether the group's aliens must stop in a space, and explore or fight."""
        return name not in self._passable

    def can_steal(self, name: str) -> bool:
        marker = self.spaces[name].marker
        return marker is not None and marker not in self.friends

    def routes(self, origin: str) -> Routes:
        """Every space within a turn's walk, or as far as the nearest one that halts."""
        return _routes(self.scenery.board, self._passable, origin)

    def line_up(self, free: Sequence[Alien], pool: Sequence[SpaceStuff | None]) -> tuple[Figures, Origins]:
        """Those figures space by space, with the pool behind any at the landing site."""
        spaces = dict.fromkeys([alien.space for alien in free] + [self.home])
        figures: list[SpaceStuff | None] = []
        origins: list[str | None] = []
        for name in spaces:
            for alien in free:
                if alien.space == name:
                    figures.append(alien.ally)
                    origins.append(name)
            for ally in pool if name == self.home else ():
                figures.append(ally)
                origins.append(None)
        return tuple(figures), tuple(origins)

    def targets(self, origins: Origins, calm: Sequence[str]) -> dict[str, tuple[int, ...]]:
        """Each figure's fare to each space in reach that has a battle or a marker to offer, or is among the `calm`."""
        board, passable = self.scenery.board, self._passable
        tables = [_fares(board, passable, origin or self.home, origin is None) for origin in origins]
        reached: dict[str, int] = {}
        for table in tables:
            reached.update(table)
        return {
            name: tuple([table.get(name, 0) for table in tables])
            for name in reached
            if name not in passable or self.can_steal(name) or name in calm
        }

    def muster(
        self, free: Sequence[Alien], pool: Sequence[SpaceStuff | None], calm: Sequence[str]
    ) -> dict[str, list[Recruit]]:
        """Who can reach each of the `targets`."""
        figures, origins = self.line_up(free, pool)
        recruits: dict[str, list[Recruit]] = {}
        for target, fares in self.targets(origins, calm).items():
            near = recruits[target] = []
            for n, fare in enumerate(fares):
                if fare:
                    ally, origin, step, place = figures[n], origins[n], self.home, 0
                    if origin is not None:
                        step, place = self.routes(origin)[target][1], n - origins.index(origin)
                    near.append(Recruit(fare, self.might.of(ally), ally, origin, step, place))
        return recruits

    def split(self) -> tuple[dict[str, list[float]], list[Alien]]:
        """The Strengths of the aliens that have work where they stand, by space; and the aliens free to move."""
        busy: dict[str, list[float]] = {}
        free = []
        for alien in self.scenery.aliens[self.group]:
            name = alien.space
            if alien.halted or self.halts(name) or (self.can_steal(name) and name not in busy):
                busy.setdefault(name, []).append(self.might.of(alien.ally))
            else:
                free.append(alien)
        return busy, free

    def aid(self, name: str, joining: Sequence[Recruit] = (), count: int = 0) -> float:
        """The Strength that allies add in a space, once the first `count` of those `joining` have come."""
        if not self.might.local:
            return 0.0
        figures = [alien.ally for alien in self.scenery.aliens[self.group] if alien.space == name]
        return self.aiding(name).aid(figures + [recruit.ally for recruit in joining[:count]])

    def aiding(self, name: str) -> Might:
        """The might that tells what allies add in a space, which depends on whether rivals stand there."""
        return self.might.in_duel() if self.might.local and name in self.rivals else self.might

    def _duel(self, name: str) -> list[Opponent]:
        """Rival aliens grow weaker with each one destroyed. They get whatever we have against humans alone."""
        scenery, rival = self.scenery, self.rivals[name]
        ours, theirs = self.might.in_duel(), scenery.mights[rival].in_duel()
        total = theirs.flat + self.might.flat - ours.flat + 2 * (self.might.of(None) - ours.of(None))
        foes = []
        figures: list[SpaceStuff | None] = []
        for alien in scenery.aliens[rival]:
            if alien.space == name:
                total += theirs.of(alien.ally)
                figures.append(alien.ally)
                foes.append((round(total + theirs.aid(figures)), theirs.abilities))
        return foes[::-1]

    def foes(self, space: Space) -> tuple[Opponent, ...]:
        """Who must be beaten in `space` before any card is drawn."""
        if not (space.counters or space.ships or space.name in self.rivals):
            return ()
        if space.name not in self._foes:
            foes = self._duel(space.name) if space.name in self.rivals else []
            foes += [(counter.strength, frozenset(counter.abilities)) for counter in space.counters]
            for ship in space.ships:
                if ship not in self.scenery.damaged:
                    foes.append((ship.strength, frozenset(ship.abilities)))
                foes.append((ship.damaged_strength, frozenset(ship.damaged_abilities)))
            self._foes[space.name] = tuple(foes)
        return self._foes[space.name]

    def prize(self, space: Space) -> tuple[int, int]:
        """The Terror that hangs on a battle in an explored space, and how much of it a rival would lose."""
        ships = sum([ship.terror for ship in space.ships]) if space.ships else 0
        if space.marker is None:
            return ships + (space.population if space.resistance else 0), 0
        if space.marker not in self.friends or space.name in self.rivals:
            return ships + space.terror, space.terror
        return ships + (space.terror if self.scenery.options.cooperative and space.defenders else 0), 0

    def site(self, space: Space, beaten: int = 0) -> Site:
        """The battle that awaits the group in `space`, once so many of its Resistance cards are `beaten`."""
        lore, foes = self.scenery.lore, self.foes(space)
        if space.is_empty:
            return unexplored(lore, foes, self._can_finish, min(self.missing, 6))
        cards, (prize, stolen) = space.resistance, self.prize(space)
        has_reward = space.location is not None and cards > 0 and bool(space.location.conquered)
        kills = len(foes) - len(space.counters) if space.name in self.rivals else 0
        is_gain = space.marker not in self.friends or bool(space.ships)
        can_finish = self._can_finish and is_gain and prize >= self.missing
        return explored(lore, foes, can_finish, max(0, cards - beaten), prize, stolen, has_reward, kills)

    def forecast(self, space: Space, aliens: int, strength: float, beaten: int = 0) -> Forecast:
        """How a battle in `space` would go for so many aliens, with that Strength between them."""
        return self.site(space, beaten).forecast(self.might.band(aliens, strength)) if aliens else nothing()
