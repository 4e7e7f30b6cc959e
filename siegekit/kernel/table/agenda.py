"""Turn sequencing: a stack of small immutable tasks.

Tasks are frozen attrs classes that hold public facts only, because every view contains the agenda.
They are saved under their class and field names.
"""

from typing import TYPE_CHECKING, Annotated, Any, ClassVar, TypeAlias

from attrs import frozen

from siegekit.kernel.base.recycling import Recycled
from siegekit.kernel.table.moves import NO_MOVES, PASSING, Moves

if TYPE_CHECKING:
    from siegekit.kernel.table.state import AnyState

SEAT_MARK = "seat"
Seat: TypeAlias = Annotated[int, SEAT_MARK]
"""A field that names a seat: saves check its range, and a prompt's array counts it from the viewer."""


@frozen
class Task(Recycled):
    """Something still to be done."""

    asks: ClassVar[bool] = False


@frozen
class Step(Task):
    """A task that runs by itself."""

    def run(self, state: Any) -> None:
        """Change the state, and push whatever must follow."""
        raise NotImplementedError


@frozen
class Decision(Task):
    """A task that asks one seat. It is that seat's `view.prompt`, so its `str()` asks the question.

    Set `secret` if the choice goes into a hidden zone; simultaneous choices are secret decisions pushed
    together. Set `skip_if_forced` only if the moves follow from public facts alone: with one move or
    none, the seat is then not asked.
    """

    seat: Seat

    asks: ClassVar[bool] = True
    secret: ClassVar[bool] = False
    skip_if_forced: ClassVar[bool] = False
    optional: ClassVar[bool] = False

    def moves(self, state: Any) -> Moves:
        """What is legal. It changes nothing, and reads only what the seat knows. If empty, `pass` is offered."""
        raise NotImplementedError

    def apply(self, state: Any, move: Any) -> None:
        """What happens after any move but `pass`."""
        raise NotImplementedError

    def passed(self, state: Any) -> None:
        """What happens after `pass`, or when the seat had no move and was not asked."""


@frozen
class Window(Decision):
    """An optional play that depends on hidden cards. Only a seat with something to play is asked.

    Push it whatever the seat holds. `moves` leaves out `pass`, which is always added.
    """

    optional: ClassVar[bool] = True


def pass_over(state: "AnyState", seat: int) -> None:
    """`seat` has nothing to play at a window, and is not asked."""
    if state._passed_over is not None:
        state._passed_over.append(seat)


def run_to_decision(state: "AnyState") -> Moves:
    """Run tasks until a seat must be asked, and return its moves; none if the game ends first."""
    agenda = state.agenda
    while state.outcome is None:
        task = agenda.pop()
        if not task.asks:
            step: Step = task  # type: ignore[assignment]
            step.run(state)
            continue
        decision: Decision = task  # type: ignore[assignment]
        moves: Moves = decision.moves(state) or NO_MOVES
        if decision.optional:
            if not moves:
                if state._passed_over is not None:
                    pass_over(state, decision.seat)
                decision.passed(state)
                continue
            moves |= PASSING
        elif decision.skip_if_forced and moves.bit_count() <= 1:
            if moves > PASSING:
                decision.apply(state, state.menu.listed(moves)[0])
            else:
                decision.passed(state)
            continue
        agenda.append(decision)
        return moves or PASSING
    agenda.clear()
    return NO_MOVES


def waiting_decision(state: "AnyState") -> Decision:
    """The decision that a position rests at."""
    return state.agenda[-1]  # type: ignore[return-value]


def moves_on_offer(state: "AnyState") -> Moves:
    """The moves of the decision already on top, as in a sample or a loaded game. Nothing is run."""
    if state.outcome is not None:
        return NO_MOVES
    decision = waiting_decision(state)
    moves: Moves = decision.moves(state) or NO_MOVES
    return moves | PASSING if decision.optional or not moves else moves
