"""How a game ended."""

from attrs import frozen

from siegekit.kernel.base.caching import remembered
from siegekit.kernel.base.words import listing


@frozen
class Outcome:
    """The result. `winners` is empty after a draw, a lost cooperative game or truncation."""

    winners: tuple[int, ...]
    scores: tuple[int, ...]
    rewards: tuple[float, ...]
    reason: str
    truncated: bool = False

    def __str__(self) -> str:
        seats = listing(self.winners)
        who = ("Nobody wins", f"Seat {seats} wins", f"Seats {seats} win")[min(len(self.winners), 2)]
        if not self.winners and self.rewards and max(self.rewards) < 0:
            who = "The game is lost"
        return f"{who}: {self.reason} (scores {', '.join(map(str, self.scores))})."


@remembered
def rewards_for(winners: tuple[int, ...], teams: tuple[tuple[int, ...], ...]) -> tuple[float, ...]:
    """Each seat's reward for a game that ended by the rules."""
    seats = sum(map(len, teams))
    if len(teams) == 1:
        return (1.0 if winners else -1.0,) * seats
    won, lost = len(winners), seats - len(winners)
    if not won or not lost:
        return (0.0,) * seats
    gain, loss = min(1.0, lost / won), -min(1.0, won / lost)
    return tuple([gain if seat in winners else loss for seat in range(seats)])
