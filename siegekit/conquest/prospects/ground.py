"""The board as one group sees it: where its aliens can go, and what they can expect there."""

from collections.abc import Callable, Mapping, Sequence

from attrs import define

from siegekit.conquest.content.board import Board
from siegekit.conquest.content.entries import Race, Ship, SpaceStuff
from siegekit.conquest.content.keywords import NO_ABILITIES, TERROR_EACH
from siegekit.conquest.content.traits import ActionPoints, BarrageProof, InItsSpace
from siegekit.conquest.content.vocabulary import Trait
from siegekit.conquest.options import Options
from siegekit.conquest.prospects.battles import (
    Band,
    Lore,
    Opponent,
    battle_odds,
    edge_of,
    exploring_odds,
    lore_of,
    strength_of,
)
from siegekit.conquest.state import Alien, Space, State

_FURTHEST = 5

Routes = dict[str, tuple[int, str]]
"""The spaces within reach, each with its distance and the first space on the way."""


@define
class Scenery:
    """The public facts that a forecast needs. A state and a view can both give them."""

    options: Options
    lore: Lore
    board: Board
    spaces: Mapping[str, Space]
    landing_sites: Sequence[str]
    partners: Sequence[tuple[int, ...]]
    races: Sequence[Race]
    aliens: Sequence[tuple[Alien, ...]]
    terror: Sequence[int]
    damaged: tuple[Ship, ...]
    traits: Callable[[int], tuple[Trait, ...]]


def scenery_of(state: State) -> Scenery:
    zones = state.zones
    return Scenery(
        state.options,
        lore_of(state.content, state.options.apocalypse),
        zones.board,
        state.spaces,
        zones.landing_sites,
        zones.partners,
        state.races,
        state.aliens,
        state.terror,
        state.cards[zones.damaged],
        state.traits,
    )


class Might:
    """A group's traits added up: against the humans, or against rivals in a duel.

    The `local` ones hold only in an ally's space, so they count in `aid` and nowhere else.
    """

    def __init__(self, scenery: Scenery, group: int, is_duel: bool) -> None:
        self.flat, self.each, self.saucer = 0.0, 0.0, float(scenery.races[group].strength)
        self.abilities, self.actions, self.is_proof = NO_ABILITIES, 0, False
        self.local: tuple[InItsSpace, ...] = ()
        self._lore, self._is_duel = scenery.lore, is_duel
        for trait in scenery.traits(group):
            if isinstance(trait, ActionPoints):
                self.actions += trait.amount
            elif isinstance(trait, BarrageProof):
                self.is_proof = True
            elif isinstance(trait, InItsSpace):
                self.local += (trait,)
            else:
                flat, each_alien, each_saucer, abilities = edge_of(scenery.lore, trait, is_duel)
                self.flat += flat
                self.each += each_alien
                self.saucer += each_saucer
                self.abilities |= abilities

    def of(self, ally: SpaceStuff | None) -> float:
        """The Strength of one figure."""
        return self.each + (float(ally.ally) if ally else self.saucer)

    def aid(self, figures: Sequence[SpaceStuff | None]) -> float:
        """The Strength that the allies among some figures in one space add to them all."""
        total = 0.0
        for trait in [trait for ally in figures if ally is not None for trait in ally.traits]:
            if isinstance(trait, InItsSpace) and trait in self.local:
                flat, each_alien, each_saucer, abilities = edge_of(self._lore, trait.trait, self._is_duel)
                total += flat + each_alien * len(figures) + each_saucer * figures.count(None)
                total += strength_of(abilities - self.abilities)
        return total

    def merit(self, ally: SpaceStuff | None) -> float:
        """The Strength of one figure, with what it would add to itself and to one saucer beside it."""
        return self.of(ally) + self.aid([ally, None]) if self.local else self.of(ally)

    def band(self, aliens: int, strength: float) -> Band:
        own = int(strength + 0.5)
        return aliens, own, round(strength + self.flat) - own, self.abilities


@define
class Forecast:
    """What some aliens can expect of a Battle phase in one space."""

    chance: float
    """Of holding the space in the end. It stays 0 for one that is not explored."""
    terror: float
    stolen: float
    """The part of that Terror that a rival loses."""
    rewards: float
    losses: float
    kills: float
    finish: float
    """The chance of winning the game."""


def nothing() -> Forecast:
    return Forecast(0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0)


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
        self.might = Might(scenery, group, False)
        self.missing = sum([TERROR_EACH - scenery.terror[friend] for friend in self.friends])
        self.theft = len(self.friends) / max(1, len(scenery.races) - len(self.friends))
        """What a rival's loss of 1 Terror is worth."""
        self.rivals: dict[str, int] = {}
        for rival, aliens in enumerate(scenery.aliens):
            if rival not in self.friends:
                for alien in aliens:
                    self.rivals[alien.space] = rival
        self._halts: dict[str, bool] = {}
        self._foes: dict[str, tuple[Opponent, ...]] = {}

    def halts(self, name: str) -> bool:
        """Whether the group's aliens must stop in a space, and explore or fight."""
        halts = self._halts.get(name)
        if halts is None:
            space = self.spaces[name]
            halts = bool(space.is_empty or space.resistance or space.counters or space.ships)
            halts = self._halts[name] = halts or name in self.rivals
        return halts

    def can_steal(self, name: str) -> bool:
        marker = self.spaces[name].marker
        return marker is not None and marker not in self.friends

    def routes(self, origin: str) -> Routes:
        """Every space within a turn's walk, or as far as the nearest one that halts."""
        board = self.scenery.board
        routes: Routes = {origin: (0, origin)}
        frontier, has_work = [origin], False
        for here in frontier:
            steps, first = routes[here]
            for near in board.neighbours(here):
                if near not in routes:
                    routes[near] = steps + 1, first if steps else near
                    if self.halts(near):
                        has_work = True
                    elif steps + 1 < _FURTHEST or not has_work:
                        frontier.append(near)
        return routes

    def muster(
        self, free: Sequence[Alien], pool: Sequence[SpaceStuff | None], calm: Sequence[str]
    ) -> dict[str, list[Recruit]]:
        """Who can reach each space that has a battle or a marker to offer, or is among the `calm` ones."""
        by_origin: dict[str, list[SpaceStuff | None]] = {}
        for alien in free:
            by_origin.setdefault(alien.space, []).append(alien.ally)
        if pool:
            by_origin.setdefault(self.home, [])
        recruits: dict[str, list[Recruit]] = {}
        for origin, figures in by_origin.items():
            landing = pool if origin == self.home else ()
            for target, (steps, first) in self.routes(origin).items():
                if self.halts(target) or self.can_steal(target) or target in calm:
                    near = recruits.setdefault(target, [])
                    for place, ally in enumerate(figures if steps else ()):
                        near.append(Recruit(steps, self.might.of(ally), ally, origin, first, place))
                    for ally in landing if not (steps and self.halts(origin)) else ():
                        near.append(Recruit(steps + 1, self.might.of(ally), ally, None, origin))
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
        might = Might(self.scenery, self.group, True) if name in self.rivals else self.might
        return might.aid(figures + [recruit.ally for recruit in joining[:count]])

    def _duel(self, name: str) -> list[Opponent]:
        """Rival aliens grow weaker with each one destroyed. They get whatever we have against humans alone."""
        scenery, rival = self.scenery, self.rivals[name]
        ours, theirs = Might(scenery, self.group, True), Might(scenery, rival, True)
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

    def forecast(self, space: Space, aliens: int, strength: float, beaten: int = 0) -> Forecast:
        """How a battle in `space` would go for so many aliens, with that Strength between them."""
        if not aliens:
            return nothing()
        lore, band, foes = self.scenery.lore, self.might.band(aliens, strength), self.foes(space)
        can_finish = not self.scenery.options.require_objective
        if space.is_empty:
            terror, rewards, losses, finish = exploring_odds(lore, band, foes, min(self.missing, 6))
            return Forecast(0.0, terror, 0.0, rewards, losses, 0.0, finish * can_finish)
        chance, losses = battle_odds(lore, band, foes, max(0, space.resistance - beaten))
        prize, stolen = self.prize(space)
        has_reward = space.location is not None and space.resistance > 0 and bool(space.location.conquered)
        kills = len(foes) - len(space.counters) if space.name in self.rivals else 0
        is_gain = space.marker not in self.friends or bool(space.ships)
        finish = chance * (can_finish and is_gain and prize >= self.missing)
        return Forecast(
            chance, chance * prize, chance * stolen, chance * has_reward, losses, chance * kills, finish
        )
