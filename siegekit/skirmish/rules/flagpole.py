"""The Tiebreak Flagpole."""

from collections.abc import Container

from siegekit.skirmish.events import FlagMoved
from siegekit.skirmish.state import State


def highest_flag(state: State, seats: Container[int]) -> int:
    """The one among `seats` whose Flag flies highest."""
    return next(seat for seat in state.flagpole if seat in seats)


def raise_flag(state: State, seat: int) -> None:
    """Move a Flag to the top."""
    state.flagpole = (seat, *[other for other in state.flagpole if other != seat])
    state.emit(FlagMoved, seat, "top")


def lower_flag(state: State, seat: int) -> None:
    """Move a Flag to the bottom."""
    state.flagpole = (*[other for other in state.flagpole if other != seat], seat)
    state.emit(FlagMoved, seat, "bottom")
