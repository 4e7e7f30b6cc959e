"""Stellar Siege's part of the card language: its parties, and what its cards can count and name."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from attrs import frozen

from siegekit.kernel import Zone
from siegekit.kernel.cards import (
    AnyCondition,
    Cards,
    CardUse,
    Count,
    Language,
    Quantity,
    Scene,
    Where,
    Who,
    triggers_of,
)
from siegekit.kernel.table import Deck
from siegekit.stellarsiege.content.entries import Alien, Planet
from siegekit.stellarsiege.content.keywords import PLANET_NUMBERS
from siegekit.stellarsiege.content.pack import Content
from siegekit.stellarsiege.content.vocabulary import planet_of
from siegekit.stellarsiege.options import Options
from siegekit.stellarsiege.rules import hands, scoring
from siegekit.stellarsiege.rules.cards import discard, use_of
from siegekit.stellarsiege.rules.forces import force_there
from siegekit.stellarsiege.rules.table import Table
from siegekit.stellarsiege.state import State

_A_CARD = 0.05
"""About what an alien in hand is worth, in planets."""


class StellarLanguage(Language[State]):
    """The parties are the seats, and worth is counted in planets.

    An alien is in play for its owner while in a force, and a face-up planet is in play for both seats.
    """

    unknown_worth: ClassVar[float] = 0.1
    article: ClassVar[str] = "the "

    def in_play(self, state: State) -> Sequence[CardUse]:
        uses = []
        for seat in (state.active, 1 - state.active):
            for planet in state.planets:
                force = state.zones.forces[seat][planet.number]
                cards: list[Alien | Planet] = [planet, *sorted(state.cards[force], key=force.stock.rank)]
                uses += [use_of(seat, card, planet.number) for card in cards if triggers_of(card)]
        return uses

    def table(self, scene: Scene[State]) -> Table:
        return Table(scene)


@frozen
class Force(Quantity):
    """The aliens in your force there."""

    def _value(self, scene: Scene[State]) -> int:
        return len(force_there(scene))

    def __str__(self) -> str:
        return "your force there"


@frozen
class EnemyForce(Quantity):
    """The aliens in your enemy's force there."""

    def _meaning(self) -> tuple[Quantity, ...]:
        return (Count(Enemy(), Force()),)

    def __str__(self) -> str:
        return "your enemy's force there"


@frozen
class Number(Quantity):
    """The number of the planet there, from 1 to 8."""

    def _value(self, scene: Scene[State]) -> int:
        return planet_of(scene)

    def __str__(self) -> str:
        return "that planet's number"


@frozen
class Score(Quantity):
    """The planets that you would conquer now."""

    def _value(self, scene: Scene[State]) -> int:
        return scoring.scores(scene.state)[scene.subject]

    def __str__(self) -> str:
        return "your score"


@frozen
class Discards(Quantity):
    """The aliens in your discard pile."""

    def _value(self, scene: Scene[State]) -> int:
        return len(scene.state.cards[scene.state.zones.discards[scene.subject]])

    def __str__(self) -> str:
        return "the number of your discards"


@frozen
class Round(Quantity):
    """The number of this round."""

    def _value(self, scene: Scene[State]) -> int:
        return scene.state.round

    def __str__(self) -> str:
        return "the number of this round"


@frozen
class Here(AnyCondition):
    """In a `whenever`, the event happened at this card's own planet."""

    def _holds(self, scene: Scene[State]) -> bool:
        return scene.place == scene.thing

    def __str__(self) -> str:
        return "it is at this card's planet"


@frozen
class Enemy(Who):
    """Your enemy."""

    _single: ClassVar[bool] = True

    def _members(self, scene: Scene[State]) -> Sequence[int]:
        return [1 - scene.subject]

    def __str__(self) -> str:
        return "the enemy"


@frozen
class _SomePlanets(Where):
    _noun: ClassVar[str] = "planet"

    def _names(self, options: Options, content: Content) -> Iterable[str]:
        return [str(number) for number in PLANET_NUMBERS]


@frozen
class AnyPlanet(_SomePlanets):
    """All eight planets."""

    def _members(self, scene: Scene[State]) -> Sequence[str]:
        return [str(number) for number in PLANET_NUMBERS]

    def __str__(self) -> str:
        return "planet"


@frozen
class OtherPlanet(_SomePlanets):
    """Every planet but the one there."""

    def _members(self, scene: Scene[State]) -> Sequence[str]:
        return [str(number) for number in PLANET_NUMBERS if number != planet_of(scene)]

    def __str__(self) -> str:
        return "other planet"


@frozen
class Neighbour(_SomePlanets):
    """The planets next to the one there."""

    def _members(self, scene: Scene[State]) -> Sequence[str]:
        return [str(number) for number in PLANET_NUMBERS if abs(number - planet_of(scene)) == 1]

    def __str__(self) -> str:
        return "neighbouring planet"


@frozen
class ThisPlanet(_SomePlanets):
    """This card's own planet, wherever "there" has moved to."""

    _single: ClassVar[bool] = True

    def _members(self, scene: Scene[State]) -> Sequence[str]:
        return [] if scene.thing is None else [scene.thing]

    def __str__(self) -> str:
        return "this card's planet"


@frozen
class Aliens(Cards):
    """Your draw pile and your hand."""

    def _kinds(self, options: Options, content: Content) -> Iterable[Alien]:
        return [alien for alien in content.aliens if alien.copies]

    def _deck(self, scene: Scene[State]) -> Deck[Alien] | None:
        pile = scene.state.zones.draw_pile[scene.subject]
        return Deck(pile, pile)

    def _hand(self, scene: Scene[State]) -> Zone[Alien] | None:
        return scene.state.zones.hand[scene.subject]

    def _draw(self, scene: Scene[State], count: int) -> None:
        hands.draw(scene.state, scene.subject, count)

    def _discard(self, scene: Scene[State], card: Alien) -> None:
        discard(scene.state, scene.subject, card)

    def _worth(self, scene: Scene[State], card: Alien | None) -> float:
        return _A_CARD

    def __str__(self) -> str:
        return "alien"
