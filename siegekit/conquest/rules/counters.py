"""Resistance counters and ships coming and going, and the Human Tech track that overflow drives."""

from attrs import frozen

from siegekit.conquest import events
from siegekit.conquest.content.board import centre_of
from siegekit.conquest.content.entries import LAST_STEP, ResistanceCounter, Ship
from siegekit.conquest.rules import surprises
from siegekit.conquest.rules.locations import recount
from siegekit.conquest.state import COUNTER_LIMIT, Raid, State
from siegekit.kernel import D6, Die, Step


def random_space(state: State, section: str) -> str:
    """A die picks one of the six spaces around the section's centre."""
    return f"{section}{D6.roll(state)}"


def drawable(state: State, named: str | None) -> tuple[ResistanceCounter, ...]:
    """What a draw could give. A card's `named` counter is ignored in the cooperative game."""
    cup = state.cards[state.zones.cup]
    if named and not state.options.cooperative:
        for counter in cup:
            if counter.name == named:
                return (counter,)
        return ()
    return cup if state.round else tuple(counter for counter in cup if not counter.captain)


@frozen
class DeployCounter(Step):
    """Draw a counter for a section, and place it in `space` or else in a random space there."""

    section: str
    space: str | None = None
    named: str | None = None

    def run(self, state: State) -> None:
        cup = drawable(state, self.named)
        if not cup:
            return
        counter = Die(cup).roll(state) if len(cup) > 1 else cup[0]
        state.move(counter, state.zones.cup, to=state.zones.deployed)
        if counter.captain:
            spaces = tuple(space for space in state.spaces if space[0] == self.section)
            state.raids += (Raid(counter, spaces),)
            state.emit(events.CaptainArrived, counter, self.section)
            state.push(surprises.MeetCaptain())
        else:
            _place(state, counter, self.space or random_space(state, self.section))


def _place(state: State, counter: ResistanceCounter, space: str) -> None:
    _push_to_centre(state, space)
    if has_room(state, space):
        _arrive(state, counter, space)
        state.emit(events.CounterPlaced, counter, space)
        return
    state.move(counter, state.zones.deployed, to=state.zones.cup)
    state.emit(events.CounterTurnedAway, counter, space)
    if state.options.cooperative:
        state.push(AdvanceTechTrack())


def _push_to_centre(state: State, space: str) -> None:
    """Counters make way, oldest first, while the centre has room. Those in a running battle stay for it."""
    centre, battle = centre_of(space), state.battle
    engaged = list(battle.waiting) if battle and battle.space == space else []
    for counter in state.spaces[space].counters:
        if counter in engaged:
            engaged.remove(counter)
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


def _surprise(state: State, space: str) -> None:
    """Aliens in `space` must fight what has appeared there, except during set-up."""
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
        state.emit(events.ShipHit, group, counter, True)
        recount(state, group)


@frozen
class AdvanceTechTrack(Step):
    """One step forward. The last one ends the game, and a red circle sends a counter to each section."""

    def run(self, state: State) -> None:
        state.tech_step += 1
        state.emit(events.TechAdvanced, state.tech_step)
        if state.tech_step == LAST_STEP:
            state.finish((), f"the Human Tech track reached step {LAST_STEP}")
        elif state.tech_step in state.zones.sheet.red_circles:
            state.push(*map(DeployCounter, state.zones.board.ringed))
