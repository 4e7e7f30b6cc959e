"""Aliens and planets."""

from typing import Literal

from attrs import frozen

from siegekit.kernel import Card, Entry
from siegekit.kernel.cards import AnyEffect, Effects, in_sentences
from siegekit.stellarsiege.content.keywords import PlanetNumber
from siegekit.stellarsiege.content.vocabulary import AlienEffect, PlanetEffect


@frozen(kw_only=True)
class Alien(Card):
    """A kind of alien. Each player's deck holds `copies` of it."""

    effect: AnyEffect | Effects
    """What it does when deployed."""

    @property
    def is_soldier(self) -> bool:
        """Whether it is a Soldier, as opposed to an Officer."""
        return isinstance(self.effect, AlienEffect) and bool(self.effect.choices())

    @property
    def description(self) -> str:
        return f"{'Soldier' if self.is_soldier else 'Officer'}: {_described(self.effect)}"


@frozen(kw_only=True)
class Planet(Entry):
    """One side of a planet card. Number 8 is the 8+ planet."""

    number: PlanetNumber
    """The deployment value that leads here."""
    side: Literal["a", "b"]
    """Each number needs one of each."""
    effect: AnyEffect | Effects
    """What a player who deploys here may do."""

    @property
    def description(self) -> str:
        return _described(self.effect)


def effects_of(card: Alien | Planet) -> Effects:
    """A card's one effect, or its several."""
    return card.effect if isinstance(card.effect, tuple) else (card.effect,)


def _described(effect: AnyEffect | Effects) -> str:
    if isinstance(effect, (AlienEffect, PlanetEffect)):
        return str(effect)
    return f"{in_sentences(effect if isinstance(effect, tuple) else (effect,)) or 'no effect'}."
