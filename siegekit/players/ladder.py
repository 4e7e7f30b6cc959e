"""What the games' `player_at` share: five levels, from a heuristic that often blunders up to the expert."""

from collections.abc import Callable
from typing import TypeAlias

from siegekit.kernel import Move
from siegekit.kernel.base.arguments import whole_number
from siegekit.kernel.base.errors import OptionError, brief
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.table.view import AnyView
from siegekit.players import settings
from siegekit.players.guided import GuidedPlayer
from siegekit.players.rating import RatingPlayer

LEVELS = range(1, 6)


class BlunderingPlayer:
    """A heuristic that makes a share of its moves, `rate`, at random."""

    def __init__(self, heuristic: RatingPlayer, *, rate: float) -> None:
        if settings.amount("rate", rate) > 1:
            raise OptionError(f"'rate' takes a share from 0 to 1, not {brief(rate)}.")
        self._heuristic = heuristic
        self._rate = float(rate)

    def choose(self, view: AnyView, rng: Rng) -> Move:
        """The heuristic's move, or now and then any legal one."""
        if rng.random() < self._rate:
            return rng.choice(settings.decision(view)[1])
        return self._heuristic.choose(view, rng)

    def __repr__(self) -> str:
        return settings.written(self, {"heuristic": self._heuristic, "rate": self._rate})


Rung: TypeAlias = BlunderingPlayer | RatingPlayer | GuidedPlayer


def rung(
    level: object,
    heuristic: Callable[[], RatingPlayer],
    expert: Callable[[], GuidedPlayer],
    *,
    blunders: tuple[float, float, float],
) -> Rung:
    """A new player: the heuristic with one of the rates of `blunders` at levels 1 to 3, without at 4, or the expert."""
    number = whole_number(level)
    if number is None or number not in LEVELS:
        raise OptionError(
            f"A level is a whole number from 1 (a beginner) to 5 (the expert), not {brief(level)}."
        )
    if number <= len(blunders):
        return BlunderingPlayer(heuristic(), rate=blunders[number - 1])
    return expert() if number == LEVELS[-1] else heuristic()
