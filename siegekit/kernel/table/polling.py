"""Going round the table for someone with a play."""

from collections.abc import Sequence
from typing import Any

from attrs import frozen

from siegekit.kernel.table.agenda import Decision, Step, pass_over


@frozen
class Polling(Step):
    """Offers a window to each party in turn, and stops at the first that has a play.

    A party is a seat, unless a subclass says otherwise. Only the window being asked goes on the agenda, so
    no view shows who else holds a card. The window pushes the poll again, to go on or to start over.
    """

    def parties(self, state: Any) -> Sequence[int]:
        """Those still to be offered a play, in order of priority. It follows from public facts alone."""
        raise NotImplementedError

    def window(self, state: Any, party: int) -> Decision:
        """The window that asks `party`."""
        raise NotImplementedError

    def has_play(self, state: Any, party: int) -> bool:
        """Whether that window would offer any move. A game may know a shorter way to tell."""
        return self.window(state, party).moves(state) != 0

    def run(self, state: Any) -> None:
        for party in self.parties(state):
            if self.has_play(state, party):
                state.push(self.window(state, party))
                return
            if state._passed_over is not None:
                pass_over(state, self.window(state, party).seat)
