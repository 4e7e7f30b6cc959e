"""A pack of Stellar Siege, and what it must hold."""

from collections.abc import Iterator
from typing import ClassVar

from attrs import frozen

from siegekit.kernel import Fault, Pack, deck_of
from siegekit.kernel.base import stored_name
from siegekit.kernel.cards import language_faults, records_in
from siegekit.stellarsiege.content.entries import Alien, Planet
from siegekit.stellarsiege.content.keywords import (
    FRESH_HAND,
    PLANET_NUMBERS,
)
from siegekit.stellarsiege.content.vocabulary import AlienEffect, PlanetEffect, stands_alone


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
        for alien in self.aliens:
            yield from _misplaced(alien, "aliens", isinstance(alien.effect, AlienEffect))
        for planet in self.planets:
            yield from _misplaced(planet, "planets", isinstance(planet.effect, PlanetEffect))
        yield from language_faults(self)


def uses_language(content: Content) -> bool:
    """Whether any card has another effect than one of the kind that is printed on such cards."""
    aliens = [isinstance(alien.effect, AlienEffect) for alien in content.aliens]
    return not all(aliens + [isinstance(planet.effect, PlanetEffect) for planet in content.planets])


def _misplaced(card: Alien | Planet, section: str, is_at_home: bool) -> Iterator[Fault]:
    for word in records_in(card):
        if stands_alone(word) and not (is_at_home and word is card.effect):
            whose = "an alien's" if isinstance(word, AlienEffect) else "a planet's"
            yield Fault(
                f"'{stored_name(type(word))}' can only be {whose} whole effect", section, card.name, "effect"
            )
