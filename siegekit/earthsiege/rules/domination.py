"""Domination, surrender, terraforming and Destruction."""

from collections.abc import Iterable
from typing import ClassVar

from attrs import evolve, frozen

from siegekit.earthsiege import events
from siegekit.earthsiege.content import occasions
from siegekit.earthsiege.content.entries import Region
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    ALIEN_TROOP,
    DESTRUCTION,
    LEADER,
    PARTY,
    STRATEGIST,
    Role,
    Side,
    Terrain,
    Timing,
)
from siegekit.earthsiege.rules.alien_bases import replace_base
from siegekit.earthsiege.rules.choices import ask
from siegekit.earthsiege.rules.crises import take_from_track
from siegekit.earthsiege.rules.instants import open_windows
from siegekit.earthsiege.rules.performing import Perform, RegionEffect
from siegekit.earthsiege.rules.pieces import Place
from siegekit.earthsiege.rules.resources import TakeResource
from siegekit.earthsiege.rules.threat import RaiseThreat
from siegekit.earthsiege.state import AlienBase, State
from siegekit.kernel import Task
from siegekit.kernel.cards import announce


def place_domination(state: State, region: Region) -> None:
    """Fill the next space. On the flag the region surrenders: a permanent token, Threat, a resource."""
    state.domination[region] += 1
    crises = take_from_track(state, region)
    surrender: list[Task] = []
    if state.has_surrendered(region):
        state.emit(events.RegionSurrendered, region)
        if region not in state.permanent and state.outcome is None:
            state.permanent += (region,)
            crises += take_from_track(state, region)
        surrender.append(Perform(RaiseThreat(), ALIEN, region))
        surrender.append(ask(state, Role.HIVE, TakeResource, region, False))
        announce(state, occasions.RegionSurrenders, None, region.name)
    _react_to_placing(state, region)
    state.push(*surrender, *crises)


def _react_to_placing(state: State, region: Region) -> None:
    open_windows(state, Timing.DOMINATION_PLACED, region)
    announce(state, occasions.PlaceDomination, PARTY[ALIEN], region.name)


def remove_domination(state: State, region: Region) -> None:
    """Return the last token placed to the track."""
    state.domination[region] -= 1
    state.score -= 1
    state.emit(events.DominationRemoved, region, state.score)
    open_windows(state, Timing.DOMINATION_REMOVED, region)
    announce(state, occasions.LoseDomination, PARTY[ALIEN], region.name)


def place_destruction(state: State, region: Region, side: Side) -> None:
    """Destroy the first space that is not yet destroyed, whether or not it is dominated."""
    if state.pieces[DESTRUCTION][region] < len(region.spaces):
        state.push(Place(DESTRUCTION, region, STRATEGIST[side]))


@frozen(kw_only=True)
class Dominate(RegionEffect):
    """Place Domination where the Alien has a Leader or `troops` Troops; with 0, anywhere."""

    troops: int = 1

    role: ClassVar[Role | None] = Role.HIVE

    def deed(self) -> str:
        needs = f"{self.troops} Troops or a Leader" if self.troops > 1 else "Forces"
        return f"place Domination where you have {needs}" if self.troops else "place Domination"

    def regions(self, state: State) -> Iterable[Region]:
        troops, leaders = state.pieces[ALIEN_TROOP], state.pieces[LEADER]
        return [
            region
            for region in (state.alien_regions() if self.troops else state.content.nations)
            if state.domination[region] < len(region.spaces)
            and (leaders[region] or troops[region] + state.occupied_bases(region) >= self.troops)
        ]

    def act(self, state: State, side: Side, region: Region) -> None:
        place_domination(state, region)


def fresh_among(bases: tuple[AlienBase, ...]) -> list[AlienBase]:
    """The occupied bases on Earth with no Domination under them."""
    fresh = [base for base in bases if base.occupant and not base.terraformed]
    return [base for base in fresh if base.region.terrain is Terrain.EARTH]


@frozen(kw_only=True)
class Terraform(RegionEffect):
    """Place Domination under an occupied base on Earth that has none."""

    role: ClassVar[Role | None] = Role.HIVE

    def deed(self) -> str:
        return "place Domination under an occupied base on Earth that has none"

    def regions(self, state: State) -> Iterable[Region]:
        return [base.region for base in fresh_among(state.alien_bases)]

    def act(self, state: State, side: Side, region: Region) -> None:
        base = next(base for base in fresh_among(state.alien_bases) if base.region is region)
        replace_base(state, evolve(base, terraformed=True))
        state.terraformed += (region,)
        crises = take_from_track(state, region)
        _react_to_placing(state, region)
        state.push(*crises)


@frozen(kw_only=True)
class RemoveDomination(RegionEffect):
    """Remove the last Domination placed in a region. It clears a flag only with `surrendered`."""

    surrendered: bool = False

    role: ClassVar[Role | None] = Role.GOVERNMENT

    def deed(self) -> str:
        return "remove Domination" + ("" if self.surrendered else " from a free region")

    def regions(self, state: State) -> Iterable[Region]:
        dominated = [region for region in state.content.nations if state.domination[region]]
        return [region for region in dominated if self.surrendered or not state.has_surrendered(region)]

    def act(self, state: State, side: Side, region: Region) -> None:
        remove_domination(state, region)


@frozen(kw_only=True)
class Devastate(RegionEffect):
    """Place Destruction."""

    def deed(self) -> str:
        return "place Destruction"

    def regions(self, state: State) -> Iterable[Region]:
        destroyed = state.pieces[DESTRUCTION]
        return [region for region in state.content.nations if destroyed[region] < len(region.spaces)]

    def act(self, state: State, side: Side, region: Region) -> None:
        place_destruction(state, region, side)
