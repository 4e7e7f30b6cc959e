"""Locations: exploring them, Conquest markers and factories."""

from typing import Any

from attrs import frozen

from siegekit.conquest import events
from siegekit.conquest.content import occasions
from siegekit.conquest.content.keywords import FACTORY_PRICE, Trigger
from siegekit.conquest.moves import Conquer, KeepFactory, ScrapFactory, Steal
from siegekit.conquest.rules.aliens import destroy, least_missed
from siegekit.conquest.rules.base import GroupDecision, change_menace, taking_effect, trigger
from siegekit.conquest.rules.scoring import recount
from siegekit.conquest.state import Play, State
from siegekit.kernel import D6, PASSING, Moves
from siegekit.kernel.cards import announce


def explore(state: State, group: int, space: str) -> None:
    """Draw the Location card of a space, unless it has one or is a landing site."""
    if state.spaces[space].is_empty:
        (location,) = state.draw(1, state.zones.locations, to=state.zones.explored)
        state.change(space, location=location)
        state.emit(events.Explored, group, space, location)
        announce(state, occasions.Discovery, group, space, location.resistance)
        state.push(*taking_effect(location.explored, Play(group, group, None, space), location))
        if not location.resistance:
            trigger(state, group, Trigger.EXPLORATION)


def conquer(state: State, group: int, space: str) -> None:
    """The group has beaten all of a location's Resistance."""
    location = state.spaces[space].location
    assert location is not None
    state.change(space, marker=group)
    state.emit(events.Conquered, group, space, None)
    recount(state, group)
    announce(state, occasions.Conquest, group, space, location.population)
    state.push(*taking_effect(location.conquered, Play(group, group, None, space), location))
    trigger(state, group, Trigger.CONQUEST)


def can_take_marker(state: State, group: int, space: str) -> bool:
    """Whether a rival's marker lies there, with no aliens of that rival's side to guard it."""
    return state.spaces[space].marker in state.zones.rivals[group] and not _is_guarded(state, group, space)


def _is_guarded(state: State, group: int, space: str) -> bool:
    owner = state.spaces[space].marker
    if owner is None or owner == group:
        return False
    guards = (owner,) if owner in state.zones.partners[group] else state.zones.partners[owner]
    return any(state.occupies(guard, space) for guard in guards)


def take_over(state: State, group: int, space: str) -> None:
    """Replace a rival's marker. A factory there scores for nobody until its captor chooses to keep it."""
    before = state.spaces[space]
    state.change(space, marker=group, factory=False)
    state.emit(events.Conquered, group, space, before.marker)
    recount(state, before.marker, group)
    announce(state, occasions.Theft, group, space, before.population)
    if before.factory:
        state.push(ClaimFactory(state.seat_of(group), group, space))


@frozen
class ClaimConquest(GroupDecision):
    """The winner of a battle may replace a rival's marker or, with `optional_markers`, place one that `is_new`."""

    space: str
    is_new: bool = False

    def moves(self, state: State) -> Moves:
        return (state.menu.conquer if self.is_new else state.menu.steal)[self.space] | PASSING

    def apply(self, state: State, move: Conquer | Steal) -> None:
        if self.is_new:
            conquer(state, self.group, self.space)
        else:
            take_over(state, self.group, self.space)

    def passed(self, state: State) -> None:
        if self.is_new:
            state.declined += (self.space,)

    def _question(self) -> str:
        if self.is_new:
            return f"Do you place your Conquest marker in {self.space}?"
        return f"Do you replace the Conquest marker in {self.space} with your own?"


@frozen
class ClaimFactory(GroupDecision):
    """Whoever takes over a location may keep its factory."""

    space: str

    def moves(self, state: State) -> Moves:
        return state.menu.keep_factory | PASSING

    def apply(self, state: State, move: KeepFactory) -> None:
        state.change(self.space, factory=True)
        recount(state, self.group)

    def passed(self, state: State) -> None:
        _remove_factory(state, self.space)

    def _question(self) -> str:
        return f"Do you keep the terror factory in {self.space}?"


def _remove_marker(state: State, space: str) -> None:
    """Take a Conquest marker away, and any factory with it."""
    before = state.spaces[space]
    state.change(space, marker=None, factory=False)
    if before.factory:
        state.emit(events.FactoryRemoved, space)
    recount(state, before.marker)


def liberate(state: State, space: str) -> None:
    state.emit(events.Liberated, space)
    _remove_marker(state, space)


def demolish(state: State, group: int, space: str) -> None:
    """Leave a location without Resistance, Population or marker for the rest of the game."""
    state.change(space, demolished=True)
    state.emit(events.Demolished, group, space)
    _remove_marker(state, space)


def factory_sites(state: State, group: int) -> list[str]:
    """Where the group could build: by a saucer, at a location of no Resistance or Population, one a section."""
    here = [state.spaces[alien.space] for alien in state.aliens[group] if not alien.ally]
    sites = [space.name for space in here if space.location and not (space.population or space.resistance)]
    built = [space.name[0] for space in state.spaces.values() if space.factory] if sites else []
    return [site for site in sites if site[0] not in built and not _is_guarded(state, group, site)]


def build_factory(state: State, group: int, space: str) -> None:
    holder = state.spaces[space].marker
    state.actions[group] -= FACTORY_PRICE
    state.emit(events.FactoryBuilt, group, space)
    destroy(state, group, least_missed(state, group, space, None))
    state.change(space, marker=group, factory=True)
    recount(state, holder, group)


def scrap_moves(state: State, group: int) -> Moves:
    """A group may scrap its factories at any time in its own turn."""
    if state.options.apocalypse and state.active == group and state.terror[group]:
        return state.menu.scrap.of([s.name for s in state.spaces.values() if s.factory and s.marker == group])
    return 0


def scrap_factory(state: State, group: int, space: str) -> None:
    _remove_factory(state, space)
    change_menace(state, group, (D6.roll(state) + 1) // 2)


@frozen
class Ordinary(GroupDecision):
    """A decision in the course of a turn. A group that is asked anyway may first scrap a factory."""

    def choices(self, state: State) -> Moves:
        raise NotImplementedError

    def choose(self, state: State, move: Any) -> None:
        raise NotImplementedError

    def moves(self, state: State) -> Moves:
        choices = self.choices(state)
        return choices | scrap_moves(state, self.group) if choices.bit_count() > 1 else choices

    def apply(self, state: State, move: Any) -> None:
        if isinstance(move, ScrapFactory):
            state.push(self)
            scrap_factory(state, self.group, move.space)
        else:
            self.choose(state, move)


def _remove_factory(state: State, space: str) -> None:
    """The marker goes too, unless it stands for Resistance that was overcome."""
    here = state.spaces[space]
    earned = here.location is not None and here.location.resistance > 0 and not here.demolished
    state.change(space, factory=False, marker=here.marker if earned else None)
    state.emit(events.FactoryRemoved, space)
    recount(state, here.marker)
