"""Hiding, at a shared keyboard, who holds a card that could be played out of turn.

The rules ask a seat at a window only if it has something to play, so being called to the keyboard would
betray its hand. A person is therefore called at every window of theirs, with or without a play.
"""

from collections.abc import Iterable
from typing import Any, SupportsIndex

from siegekit.kernel import Game, Move, Task, Window
from siegekit.players.terminal.screen import SCREEN
from siegekit.players.terminal.text import seat_label


class _WatchedAgenda(list[Task]):
    """An agenda that notes each task taken off it."""

    def __init__(self, tasks: Iterable[Task]) -> None:
        super().__init__(tasks)
        self.taken: list[Task] = []

    def pop(self, index: SupportsIndex = -1, /) -> Task:
        self.taken.append(super().pop(index))
        return self.taken[-1]


def seats_passed_over(game: Game[Any], move: Move) -> list[int]:
    """The seats whose windows would go by unasked between `move` and the next decision."""
    trial = game.clone(log=False)
    agenda = trial._state.agenda = _WatchedAgenda(trial._state.agenda)
    trial.step(move)
    # The first task taken is the decision answered, and the last the one now waiting.
    return [task.seat for task in agenda.taken[1:-1] if isinstance(task, Window)]


class Decoys:
    """Calls people to the keyboard for the windows that the last move passed over."""

    def __init__(self) -> None:
        self._before: Game[Any] | None = None

    def forget(self) -> None:
        """The next position will not follow from the last."""
        self._before = None

    def call(self, game: Game[Any]) -> None:
        """To be run before every decision of `game`, whoever makes it."""
        before, self._before = self._before, game.clone(log=False)
        if before is None or not SCREEN.is_shared:
            return
        for seat in seats_passed_over(before, game.history[-1][1]):
            if seat in SCREEN.seats and seat != SCREEN.holder:
                SCREEN.hand_to(seat, seat_label(game.spec, seat))
                try:
                    SCREEN.ask("You have nothing to play here, but the others need not know. Press Enter. ")
                finally:
                    SCREEN.hide_secrets()
