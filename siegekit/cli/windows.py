"""Hiding, at a shared keyboard, who holds a card that could be played out of turn.

The rules ask a seat at a window only if it has something to play, so being called to the keyboard would
betray its hand. A person is therefore called at every window of theirs, with or without a play,
or else, under a standing pass, at none.
"""

from collections.abc import Callable

from siegekit.kernel.table.backstage import seats_passed_over
from siegekit.kernel.table.game import AnyGame
from siegekit.players.terminal.screen import SCREEN
from siegekit.players.terminal.text import seat_label


class Decoys:
    """Calls people to the keyboard for the windows that the last move passed over."""

    def __init__(self, is_passing: Callable[[int], bool]) -> None:
        self._is_passing = is_passing
        self._before: AnyGame | None = None

    def forget(self) -> None:
        """The next position will not follow from the last."""
        self._before = None

    def call(self, game: AnyGame) -> None:
        """To be run before every decision of `game`, whoever makes it."""
        before, self._before = self._before, game.clone(log=False)
        if before is None or not SCREEN.is_shared:
            return
        for seat in seats_passed_over(before, game.history[-1][1]):
            if seat in SCREEN.seats and seat != SCREEN.holder and not self._is_passing(seat):
                SCREEN.hand_to(seat, seat_label(game.spec, seat))
                try:
                    SCREEN.ask("You have nothing to play here, but the others need not know. Press Enter. ")
                finally:
                    SCREEN.hide_secrets()
