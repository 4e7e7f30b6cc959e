"""Standing passes: seats that have asked not to be offered optional plays."""

from collections import Counter

from siegekit.kernel.table.view import AnyView


class StandingPasses:
    """Who is passed for, and how often since each was last told."""

    def __init__(self) -> None:
        self._for_good: dict[int, bool] = {}
        self._made: Counter[int] = Counter()

    def __contains__(self, seat: int) -> bool:
        return seat in self._for_good

    def begin(self, seat: int, *, for_good: bool) -> None:
        """Pass for `seat`: for good, or until its next decision that is not optional."""
        self._for_good[seat] = for_good

    def end(self, seat: int) -> None:
        """Ask `seat` again."""
        self._for_good.pop(seat, None)

    def forget(self, seat: int) -> None:
        """`seat`'s game is over, or has been taken back."""
        self.end(seat)
        del self._made[seat]

    def covers(self, view: AnyView) -> bool:
        """Whether this decision is to be passed."""
        return view.prompt is not None and view.prompt.optional and view.prompt.seat in self

    def note(self, seat: int) -> None:
        """Count a pass made for `seat`."""
        self._made[seat] += 1

    def on_asking(self, seat: int) -> int:
        """`seat` is asked in person, which ends a short pass. Returns the passes made since it last was."""
        if not self._for_good.get(seat):
            self.end(seat)
        return self._made.pop(seat, 0)
