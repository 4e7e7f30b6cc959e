"""Alloys, Genetic Samples and Water: taking them from the map, and putting them back."""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from attrs import frozen

from siegekit.earthsiege import events
from siegekit.earthsiege.content.entries import Region
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    ALLOY,
    BLUE,
    GREEN,
    LEADER,
    WATER,
    WATER_TOKENS,
    PerkKind,
    Resource,
    Role,
    Side,
    Timing,
)
from siegekit.earthsiege.content.vocabulary import Effect, Several
from siegekit.earthsiege.moves import Restock, Take
from siegekit.earthsiege.rules.choices import OpenChoice, ask
from siegekit.earthsiege.rules.crises import take_from_track
from siegekit.earthsiege.rules.instants import open_windows
from siegekit.earthsiege.rules.money import spend
from siegekit.earthsiege.rules.performing import RegionEffect, pause, perform
from siegekit.earthsiege.state import AlienBase, State
from siegekit.kernel import NO_MOVES, PASSING, Moves, Step, Within
from siegekit.kernel.base import counted
from siegekit.kernel.cards import AnyAmount, so_many, whole


def next_sample(state: State, region: Region) -> Resource | None:
    """The first Sample along the region's arrows."""
    return next(filter(None, state.samples[region]), None)


def has_pump(base: AlienBase) -> bool:
    """Whether a base can draw Water, if its region has any."""
    return base.ability is not None and base.ability.pumps_water


def _on_offer(state: State, region: Region, *, pumping: bool = True) -> Moves:
    """The resources that the Alien could take from a region."""
    take = state.menu.take
    moves = take[ALLOY, region] if state.alloys[region] else NO_MOVES
    if sample := next_sample(state, region):
        moves |= take[sample, region]
    if pumping and region.water:
        for base in state.alien_bases:
            if base.region is region and has_pump(base):
                moves |= take[WATER, region]
    return moves


def _set_sample(state: State, region: Region, space: int, sample: Resource | None) -> None:
    track = state.samples[region]
    state.samples[region] = (*track[:space], sample, *track[space + 1 :])


def take(state: State, resource: Resource, region: Region) -> None:
    """Move one token to the Alien's bank. The fourth Water takes a token off the Domination track."""
    if resource is ALLOY:
        state.alloys[region] -= 1
    elif resource is WATER:
        state.holding_box[WATER] -= 1
    else:
        _set_sample(state, region, state.samples[region].index(resource), None)
    state.bank[resource] += 1
    state.emit(events.ResourceTaken, resource, region)
    if state.bank[WATER] == WATER_TOKENS:
        spend(state, WATER, WATER_TOKENS)
        crises = take_from_track(state, None)
        open_windows(state, Timing.DOMINATION_SCORED, region)
        state.push(*crises)


def take_boxed(state: State, resource: Resource, count: int) -> None:
    """The Alien, unless it is the bot, takes tokens while the holding box has any."""
    for _ in range(min(count, state.holding_box[resource])):
        state.holding_box[resource] -= 1
        state.bank[resource] += 1
        state.emit(events.ResourceTaken, resource, None)


@frozen
class TakeResource(OpenChoice):
    """The Alien may take a resource from `region`. Water comes only with `pumping`."""

    region: Region
    pumping: bool

    def moves(self, state: State) -> Moves:
        return _on_offer(state, self.region, pumping=self.pumping) | PASSING

    def apply(self, state: State, move: Take) -> None:
        take(state, move.resource, move.region)

    def __str__(self) -> str:
        return f"Take a resource from {self.region}, or pass."


@frozen
class ExtractResource(OpenChoice):
    """The Alien takes one resource from each of `left` more regions with its Forces."""

    left: int
    visited: tuple[Region, ...]

    def moves(self, state: State) -> Moves:
        moves = PASSING
        for region in state.alien_regions():
            if region not in self.visited:
                moves |= _on_offer(state, region)
        return moves

    def apply(self, state: State, move: Take) -> None:
        if self.left > 1:
            state.push(ExtractResource(self.seat, self.left - 1, (*self.visited, move.region)))
            pause(state, ALIEN, _EXTRACTING, _EXTRACTING)
        take(state, move.resource, move.region)

    def __str__(self) -> str:
        return f"Extract a resource where you have Forces ({counted(self.left, 'location')} left), or pass."


def can_restock(state: State, resource: Resource, region: Region) -> bool:
    """Whether the holding box has a token for an empty space in the region."""
    if resource is ALLOY:
        missing = state.alloys[region] < region.alloys
    else:
        missing = state.samples[region].count(resource) < region.samples.count(resource)
    return missing and state.holding_box[resource] > 0


def restock(state: State, resource: Resource, region: Region) -> None:
    """Fill an empty space: of a Sample's colour, the last along the arrows."""
    state.holding_box[resource] -= 1
    if resource is ALLOY:
        state.alloys[region] += 1
    else:
        track = state.samples[region]
        empty = [at for at, colour in enumerate(region.samples) if colour is resource and not track[at]]
        _set_sample(state, region, empty[-1], resource)
    state.emit(events.ResourceRestocked, resource, region)


@frozen
class RestockRegion(OpenChoice):
    """The Human must return one resource to the funding region, if one fits."""

    region: Region

    def moves(self, state: State) -> Moves:
        return state.menu.restock.of([r for r in (ALLOY, GREEN, BLUE) if can_restock(state, r, self.region)])

    def apply(self, state: State, move: Restock) -> None:
        restock(state, move.resource, self.region)

    def __str__(self) -> str:
        return f"Choose the resource that returns to {self.region}."


@frozen(kw_only=True)
class Extract(Effect):
    """Take one resource from each of `locations` locations with your Forces."""

    locations: Several = 1

    needs_player: ClassVar[Side | None] = ALIEN
    _amounts: ClassVar[tuple[str, ...]] = ("locations",)
    _most: ClassVar[int] = 20

    def words(self) -> str:
        places = f"each of {so_many(self.locations, 'location')}" if self.locations != 1 else "a location"
        return f"take one resource from {places} with your Forces"

    def possible(self, state: State, here: Region | None) -> bool:
        return self.locations != 0

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        locations = whole(self.locations) + state.perk(ALIEN, PerkKind.EXTRA_EXTRACTION)
        state.push(ask(state, Role.HIVE, ExtractResource, locations, ()))


_EXTRACTING = (Extract(),)


@frozen(kw_only=True)
class Harvest(Effect):
    """Each occupied Alien base takes `amount` resources from its region."""

    amount: int = 2

    needs_player: ClassVar[Side | None] = ALIEN

    def words(self) -> str:
        return f"each occupied Alien base takes {counted(self.amount, 'resource')} from its region"

    def possible(self, state: State, here: Region | None) -> bool:
        return any(base.occupant for base in state.alien_bases)

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        state.push(HarvestBase(self.amount, ()))


@frozen
class HarvestBase(Step):
    """The next occupied base whose number is not `done` takes its resources. An instant may fill another meanwhile.

    Only a pump draws Water, and only as the first of them.
    """

    amount: Annotated[int, Within(0, 1000)]
    done: tuple[int, ...]

    def run(self, state: State) -> None:
        waiting = [base for base in state.alien_bases if base.number not in self.done]
        occupied = [base for base in waiting if base.occupant]
        if not occupied:
            return
        base = occupied[0]
        if len(waiting) > 1:
            state.push(HarvestBase(self.amount, (*self.done, base.number)))
            if len(occupied) == 1 or occupied[1].region is not base.region:
                pause(state, ALIEN, _EXTRACTING, _EXTRACTING)
        for nth in reversed(range(self.amount)):
            state.push(ask(state, Role.HIVE, TakeResource, base.region, nth == 0 and has_pump(base)))


@frozen(kw_only=True)
class Abduct(RegionEffect):
    """Take `amount` Sample tokens where you have Forces, or `with_leader` if a Leader is there."""

    amount: int = 1
    with_leader: int = 1

    role: ClassVar[Role | None] = Role.HIVE
    needs_player: ClassVar[Side | None] = ALIEN

    def deed(self) -> str:
        return f"take {counted(self.amount, 'Sample token')} ({self.with_leader} with a Leader) where you have Forces"

    def regions(self, state: State) -> Iterable[Region]:
        return [region for region in state.alien_regions() if next_sample(state, region)]

    def act(self, state: State, side: Side, region: Region) -> None:
        for _ in range(self.with_leader if state.pieces[LEADER][region] else self.amount):
            if sample := next_sample(state, region):
                take(state, sample, region)


@frozen(kw_only=True)
class GainSamples(Effect):
    """The Alien takes `amount` green Samples from the holding box."""

    amount: AnyAmount = 1

    needs_player: ClassVar[Side | None] = ALIEN
    _amounts: ClassVar[tuple[str, ...]] = ("amount",)

    def words(self) -> str:
        return f"the Alien takes {so_many(self.amount, 'green Sample')} from the holding box"

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        take_boxed(state, GREEN, whole(self.amount))


@frozen(kw_only=True)
class TakeAlloy(RegionEffect):
    """The Alien takes an Alloy from a region, and needs no Force there."""

    role: ClassVar[Role | None] = Role.HIVE
    needs_player: ClassVar[Side | None] = ALIEN

    def deed(self) -> str:
        return "take an Alloy from the map"

    def regions(self, state: State) -> Iterable[Region]:
        return [region for region in state.content.surface if state.alloys[region]]

    def act(self, state: State, side: Side, region: Region) -> None:
        take(state, ALLOY, region)


@frozen(kw_only=True)
class GainAlloys(Effect):
    """The Alien gains Alloys: from the holding box or, as that starts with none, failing that from the map."""

    amount: AnyAmount = 1

    needs_player: ClassVar[Side | None] = ALIEN
    _amounts: ClassVar[tuple[str, ...]] = ("amount",)

    def words(self) -> str:
        return f"the Alien gains {so_many(self.amount, 'Alloy')}"

    def possible(self, state: State, here: Region | None) -> bool:
        return state.holding_box[ALLOY] > 0 or any(state.alloys.values())

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        boxed = min(whole(self.amount), state.holding_box[ALLOY])
        take_boxed(state, ALLOY, boxed)
        perform(state, (TakeAlloy(),) * min(whole(self.amount) - boxed, sum(state.alloys.values())), ALIEN)
