"""The Threat track, Resistance and Delegations."""

from collections.abc import Iterable
from typing import ClassVar

from attrs import frozen

from siegekit.earthsiege import events
from siegekit.earthsiege.content import occasions
from siegekit.earthsiege.content.entries import Region
from siegekit.earthsiege.content.keywords import (
    DELEGATION,
    HUMAN,
    LEADER,
    MAX_THREAT,
    RESISTANCE,
    Role,
    Side,
)
from siegekit.earthsiege.content.vocabulary import Effect
from siegekit.earthsiege.rules.cards import shuffle_in
from siegekit.earthsiege.rules.performing import RegionEffect, perform
from siegekit.earthsiege.rules.pieces import Place, can_place, remove
from siegekit.earthsiege.state import State
from siegekit.kernel.cards import announce


@frozen(kw_only=True)
class RaiseThreat(Effect):
    """Raise Threat by one."""

    def words(self) -> str:
        return "raise Threat"

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        if state.threat == MAX_THREAT:
            perform(state, (AddResistance(optional=True),), HUMAN)
            return
        state.threat += 1
        state.emit(events.ThreatRose, state.threat)
        announce(state, occasions.ThreatRises, None, None, state.threat)
        deck = state.zones.actions[HUMAN]
        for card in sorted(state.cards[deck.aside], key=deck.stock.rank):
            if card.joins_at_threat == state.threat:
                shuffle_in(state, card, deck)


@frozen(kw_only=True)
class AddResistance(RegionEffect):
    """Add a Resistance."""

    role: ClassVar[Role | None] = Role.GOVERNMENT

    def deed(self) -> str:
        return "add a Resistance"

    def regions(self, state: State) -> Iterable[Region]:
        return state.content.nations if can_place(state, RESISTANCE, HUMAN) else ()

    def act(self, state: State, side: Side, region: Region) -> None:
        state.push(Place(RESISTANCE, region, Role.GOVERNMENT))


@frozen(kw_only=True)
class PlaceDelegation(RegionEffect):
    """Place a Delegation."""

    role: ClassVar[Role | None] = Role.GOVERNMENT

    def deed(self) -> str:
        return "place a Delegation"

    def regions(self, state: State) -> Iterable[Region]:
        return state.content.nations if can_place(state, DELEGATION, HUMAN) else ()

    def act(self, state: State, side: Side, region: Region) -> None:
        state.push(Place(DELEGATION, region, Role.GOVERNMENT))


@frozen(kw_only=True)
class ExpelDelegation(RegionEffect):
    """Remove a Delegation."""

    role: ClassVar[Role | None] = Role.HIVE

    def deed(self) -> str:
        return "remove a Delegation"

    def regions(self, state: State) -> Iterable[Region]:
        return filter(state.pieces[DELEGATION].get, state.content.nations)

    def act(self, state: State, side: Side, region: Region) -> None:
        remove(state, DELEGATION, region)


@frozen(kw_only=True)
class Suppress(RegionEffect):
    """Remove Resistance where the Alien has Forces, or `anywhere`. A Leader there removes `with_leader`, if more."""

    amount: int = 1
    with_leader: int = 0
    anywhere: bool = False

    role: ClassVar[Role | None] = Role.HIVE

    def deed(self) -> str:
        bonus = f" ({self.with_leader} with a Leader)" if self.with_leader > self.amount else ""
        where = "" if self.anywhere or self.here else " where the Alien has Forces"
        return f"remove {self.amount} Resistance{bonus}{where}"

    def regions(self, state: State) -> Iterable[Region]:
        reach = state.content.nations if self.anywhere or self.here else state.alien_regions()
        return filter(state.pieces[RESISTANCE].get, reach)

    def act(self, state: State, side: Side, region: Region) -> None:
        amount = max(self.amount, self.with_leader) if state.pieces[LEADER][region] else self.amount
        for _ in range(min(amount, state.pieces[RESISTANCE][region])):
            remove(state, RESISTANCE, region)
