"""Resistance counters and ships coming and going."""

from siegekit.conquest import events
from siegekit.conquest.content.board import centre_of
from siegekit.conquest.content.entries import ResistanceCounter, Ship
from siegekit.conquest.content.keywords import COUNTER_LIMIT
from siegekit.conquest.rules.scoring import recount
from siegekit.conquest.state import BattleKind, State
from siegekit.kernel import D6


def random_space(state: State, section: str) -> str:
    """A die picks one of the six spaces around the section's centre."""
    return f"{section}{D6.roll(state)}"


def drawable(state: State, named: str | None) -> tuple[ResistanceCounter, ...]:
    """What a draw could give. A card's `named` counter is ignored in the cooperative game."""
    cup = state.cards[state.zones.cup]
    if named and not state.options.cooperative:
        return tuple([counter for counter in cup if counter.name == named][:1])
    return cup if state.round else tuple(counter for counter in cup if not counter.captain)


def place_counter(state: State, counter: ResistanceCounter, space: str) -> bool:
    """Put a counter just drawn in `space`, or back in the cup if there is no room. Say whether there was."""
    _push_to_centre(state, space)
    if has_room(state, space):
        _arrive(state, counter, space)
        state.emit(events.CounterPlaced, counter, space)
        return True
    state.move(counter, state.zones.deployed, to=state.zones.cup)
    state.emit(events.CounterTurnedAway, counter, space)
    return False


def _push_to_centre(state: State, space: str) -> None:
    """Counters make way, oldest first, while the centre has room. One that is in a fight stays for it."""
    centre, battle = centre_of(space), state.battle
    fighting = battle.counter if battle and battle.space == space else None
    for counter in state.spaces[space].counters:
        if counter is fighting:
            fighting = None
        elif space != centre and has_room(state, centre):
            move_counter(state, counter, space, centre)


def has_room(state: State, space: str) -> bool:
    """Whether another counter fits. Ships do not count."""
    return len(state.spaces[space].counters) < COUNTER_LIMIT


def move_counter(state: State, counter: ResistanceCounter, origin: str, destination: str) -> None:
    _leave(state, counter, origin)
    _arrive(state, counter, destination)
    state.emit(events.CounterMoved, counter, origin, destination)


def _arrive(state: State, counter: ResistanceCounter, space: str) -> None:
    state.change(space, counters=(*state.spaces[space].counters, counter))
    _surprise(state, space)


def _leave(state: State, counter: ResistanceCounter, space: str) -> None:
    counters = list(state.spaces[space].counters)
    counters.remove(counter)
    state.change(space, counters=tuple(counters))
    _muster(state)


def _muster(state: State) -> None:
    """Every counter and ship in the space of a battle with the humans belongs to that battle."""
    battle = state.battle
    if battle and battle.kind in (BattleKind.LOCATION, BattleKind.SURPRISE):
        battle.waiting = state.spaces[battle.space].defenders


def _surprise(state: State, space: str) -> None:
    """Aliens in `space` must fight what has appeared there, except during set-up."""
    _muster(state)
    if state.round and space not in state.surprises and state.groups_in(space):
        state.surprises += (space,)


def launch(state: State, ship: Ship, space: str) -> None:
    """Place a ship. It pushes nothing and needs no room."""
    state.move(ship, state.zones.harbour, to=state.zones.afloat)
    state.change(space, ships=(*state.spaces[space].ships, ship))
    state.emit(events.CounterPlaced, ship, space)
    _surprise(state, space)


def ship_in_harbour(state: State, name: str | None) -> Ship | None:
    """The ship of that name, if it has not sailed yet."""
    return next((ship for ship in state.cards[state.zones.harbour] if ship.name == name), None)


def defeat_counter(state: State, group: int, counter: ResistanceCounter | Ship, space: str) -> None:
    """A counter goes back to the cup. A ship is damaged the first time, and sunk the second."""
    zones = state.zones
    if isinstance(counter, ResistanceCounter):
        _leave(state, counter, space)
        state.move(counter, zones.deployed, to=zones.cup)
    elif counter in state.cards[zones.afloat]:
        state.move(counter, zones.afloat, to=zones.damaged)
        state.emit(events.ShipHit, group, counter, False)
    else:
        state.move(counter, zones.damaged, to=zones.sunk[group])
        state.change(space, ships=tuple(ship for ship in state.spaces[space].ships if ship is not counter))
        _muster(state)
        state.emit(events.ShipHit, group, counter, True)
        recount(state, group)
