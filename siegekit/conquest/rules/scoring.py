"""Terror, and winning by it."""

from siegekit.conquest import events
from siegekit.conquest.content.keywords import TERROR_EACH
from siegekit.conquest.state import State


def terror_of(state: State, group: int) -> int:
    """The group's Terror, counted afresh."""
    conquests = sum([space.terror for space in state.spaces.values() if space.marker == group])
    ships = sum([ship.terror for ship in state.cards[state.zones.sunk[group]]])
    return conquests + ships + state.card_terror[group]


def recount(state: State, *groups: int | None) -> None:
    """Bring these groups' Terror up to date, and end the game if a side has won."""
    for group in groups:
        if group is not None and (terror := terror_of(state, group)) != state.terror[group]:
            state.terror[group] = terror
            state.emit(events.TerrorChanged, group, terror)
    for group in state.turn_order:
        side = state.zones.partners[group]
        needed = TERROR_EACH * len(side)
        if sum([state.terror[partner] for partner in side]) >= needed and objectives_met(state):
            state.finish({state.seat_of(partner) for partner in side}, f"reached {needed} Terror")
            return


def objectives_met(state: State) -> bool:
    """Whether every objective is conquered or demolished, if the options ask for that."""
    wanted = state.zones.board.objectives if state.options.require_objective else ()
    return all(state.spaces[space].resistance == 0 for space in wanted)


def scores(state: State) -> list[int]:
    """Each seat's Terror. A solo player has that of all its groups."""
    return [sum(state.terror)] if state.options.players == 1 else state.terror
