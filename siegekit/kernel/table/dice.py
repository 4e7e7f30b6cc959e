"""Dice with numbered or symbol faces."""

from collections.abc import Iterable
from operator import index
from typing import Generic, TypeVar

from siegekit.kernel.base.rng import below, picks
from siegekit.kernel.table.state import AnyState

F = TypeVar("F")


class Die(Generic[F]):
    """A fair die. A face that is listed twice comes up twice as often."""

    __slots__ = ("faces",)

    def __init__(self, faces: Iterable[F]) -> None:
        self.faces = tuple(faces)

    def roll(self, state: AnyState) -> F:
        """One roll, from the game's stream unless a test has scripted the dice."""
        if not state.scripted_dice:
            if state._luck_script is not None:
                return self.faces[state._luck_script.index("a die", self.faces)]
            return self.faces[below(state.rng, len(self.faces))]
        wanted, state.scripted_dice = state.scripted_dice[0], state.scripted_dice[1:]
        for face in self.faces:
            if face == wanted:
                return face
        raise ValueError(f"The next scripted roll is {wanted!r}, but this die shows {self.faces}.")

    def roll_many(self, state: AnyState, count: int) -> tuple[F, ...]:
        """`count` rolls, in order."""
        if state.scripted_dice or state._luck_script is not None:
            return tuple([self.roll(state) for _ in range(count)])
        return picks(state.rng, self.faces, index(count))


D6 = Die(range(1, 7))
"""An ordinary die."""
