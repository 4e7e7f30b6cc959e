"""A pack of Stellar Siege, and what it must hold."""

from collections.abc import Iterator
from typing import ClassVar

from attrs import frozen

from siegekit.kernel import Fault, Pack, deck_of
from siegekit.stellarsiege.content.entries import Alien, Planet
from siegekit.stellarsiege.content.keywords import (
    FRESH_HAND,
    PLANET_NUMBERS,
)


@frozen(kw_only=True)
class Content(Pack):
    """The aliens of one deck, and both sides of each planet."""

    game: ClassVar[str] = "stellarsiege"

    aliens: tuple[Alien, ...]
    planets: tuple[Planet, ...]

    def faults(self) -> Iterator[Fault]:
        if len(deck_of(self.aliens)) <= FRESH_HAND:
            yield Fault(f"too few cards to play: a deck needs more than {FRESH_HAND} aliens", "aliens")
        for number in PLANET_NUMBERS:
            for side in "ab":
                names = [p.name for p in self.planets if (p.number, p.side) == (number, side)]
                if len(names) != 1:
                    found = " and ".join(names) or "none"
                    problem = f"planet {number} needs exactly one side {side!r}, but has {found}"
                    yield Fault(problem, "planets")
