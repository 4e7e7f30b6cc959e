"""Scores, and the end of the game."""

from collections.abc import Iterable

from attrs import frozen

from siegekit.kernel.base import remembered
from siegekit.skirmish.content.entries import Territory
from siegekit.skirmish.content.pack import Content
from siegekit.skirmish.rules.flagpole import highest_flag
from siegekit.skirmish.state import State

SHIPS_A_POINT = 3
MOST_SHIP_POINTS = 3


@frozen
class Scorecard:
    """A seat's points from its Territories, its Continent Bonuses and its Reserve."""

    territories: int
    continents: int
    ships: int

    @property
    def total(self) -> int:
        """The score."""
        return self.territories + self.continents + self.ships


def by_continent(territories: Iterable[Territory]) -> dict[str, int]:
    """How many of `territories` lie on each Continent, by its name."""
    counts: dict[str, int] = {}
    for territory in territories:
        counts[territory.continent] = counts.get(territory.continent, 0) + 1
    return counts


@remembered(most=1024)
def _holding_points(content: Content, owned: tuple[Territory, ...]) -> tuple[int, int]:
    """The Territories' own points, and one bonus for each Continent by how many of them lie there."""
    counts = by_continent(owned)
    bonuses = [each.bonus_for(counts[each.name]) for each in content.continents if each.name in counts]
    return sum([territory.score for territory in owned]), sum(bonuses)


def ship_points(reserve: int) -> int:
    """The points for a Reserve."""
    return min(reserve // SHIPS_A_POINT, MOST_SHIP_POINTS)


def scorecard(state: State, seat: int) -> Scorecard:
    """A seat's points if the game ended now."""
    territories, continents = _holding_points(state.content, state.cards[state.zones.owned[seat]])
    return Scorecard(territories, continents, ship_points(state.reserves[seat]))


def scores(state: State) -> list[int]:
    """Every seat's score."""
    return [
        sum(_holding_points(state.content, state.cards[owned])) + ship_points(reserve)
        for owned, reserve in zip(state.zones.owned, state.reserves, strict=True)
    ]


def end_game(state: State) -> None:
    """The highest score wins, and the Flagpole settles a tie."""
    totals = scores(state)
    leaders = [seat for seat, total in enumerate(totals) if total == max(totals)]
    reason = "highest score" if len(leaders) == 1 else "highest Flag in a tie"
    state.finish([highest_flag(state, leaders)], reason)
