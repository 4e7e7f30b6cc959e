"""Aliens and planets."""

from typing import Literal

from attrs import frozen

from siegekit.kernel import Card, Entry
from siegekit.stellarsiege.content.keywords import PlanetNumber
from siegekit.stellarsiege.content.vocabulary import AlienEffect, PlanetEffect


@frozen(kw_only=True)
class Alien(Card):
    """A kind of alien. Each player's deck holds `copies` of it."""

    effect: AlienEffect
    """What it does when deployed."""

    @property
    def is_soldier(self) -> bool:
        """Whether it is a Soldier, as opposed to an Officer."""
        return bool(self.effect.choices())

    @property
    def description(self) -> str:
        return f"{'Soldier' if self.is_soldier else 'Officer'}: {self.effect}"


@frozen(kw_only=True)
class Planet(Entry):
    """One side of a planet card. Number 8 is the 8+ planet."""

    number: PlanetNumber
    """The deployment value that lands here."""
    side: Literal["a", "b"]
    """Which side of the card it is."""
    effect: PlanetEffect
    """What activating it does."""

    @property
    def description(self) -> str:
        return str(self.effect)
