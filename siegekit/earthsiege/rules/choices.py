"""Putting a question to whoever has authority over it: a seat, or the rulebook's bot."""

from collections.abc import Callable, Sequence
from typing import TypeVarTuple

from attrs import frozen

from siegekit.earthsiege.content.entries import Region
from siegekit.earthsiege.content.keywords import FORCES, Role, Side
from siegekit.earthsiege.state import State
from siegekit.kernel import PASSING, Decision, Move, Moves, Step, Task

Fields = TypeVarTuple("Fields")


@frozen
class Choice(Decision):
    """A decision that may fall to a bot."""

    def bot_move(self, state: State, moves: Sequence[Move]) -> Move:
        """What a bot does. It never passes."""
        return moves[0]


@frozen
class OpenChoice(Choice):
    """A choice whose moves follow from public facts alone, so that it is not put if it is forced."""

    skip_if_forced = True


@frozen
class BotChooses(Step):
    """A bot answers. The seat in `choice` means nothing."""

    choice: Choice

    def run(self, state: State) -> None:
        moves = state.menu.listed(self.choice.moves(state) & ~PASSING)
        if moves:
            self.choice.apply(state, self.choice.bot_move(state, moves))
        else:
            self.choice.passed(state)


def ask(state: State, role: Role, kind: Callable[[int, *Fields], Choice], *fields: *Fields) -> Task:
    """The task that puts `kind(seat, *fields)` to the holder of `role`."""
    seat_of = state.zones.seat_of
    return kind(seat_of[role], *fields) if role in seat_of else BotChooses(kind(0, *fields))


def force_moves(state: State, side: Side, region: Region) -> Moves:
    """The moves that name each kind of Force that `side` has standing in a region."""
    return state.menu.piece.of(piece for piece in FORCES[side] if state.pieces[piece][region])
