"""How strong a group's figures are, with all its traits."""

from collections.abc import Sequence

from siegekit.conquest.content.entries import SpaceStuff
from siegekit.conquest.content.keywords import NO_ABILITIES
from siegekit.conquest.content.traits import ActionPoints, BarrageProof, InItsSpace
from siegekit.conquest.content.vocabulary import Trait
from siegekit.conquest.prospects.battles import Band, Lore, edge_of, strength_of
from siegekit.conquest.state import Alien
from siegekit.kernel.base import remembered

_SHELTER = InItsSpace(BarrageProof())
_SHELTERING = 0.3
"""The Strength that keeping Barrage off one space is guessed to be worth."""


class Might:
    """A group's traits added up: against the humans, or against rivals in a duel.

    The `local` ones hold only in an ally's space, so they count in `aid` and nowhere else.
    """

    def __init__(self, lore: Lore, strength: int, traits: tuple[Trait, ...], is_duel: bool) -> None:
        self.flat, self.each, self.saucer = 0.0, 0.0, float(strength)
        self.abilities, self.actions, self.is_proof = NO_ABILITIES, 0, False
        self.local: tuple[InItsSpace, ...] = ()
        self._lore, self._strength, self._traits, self._is_duel = lore, strength, traits, is_duel
        for trait in traits:
            if isinstance(trait, ActionPoints):
                self.actions += trait.amount
            elif isinstance(trait, BarrageProof):
                self.is_proof = True
            elif isinstance(trait, InItsSpace):
                self.local += (trait,)
            else:
                flat, each_alien, each_saucer, abilities = edge_of(lore, trait, is_duel)
                self.flat += flat
                self.each += each_alien
                self.saucer += each_saucer
                self.abilities |= abilities

    def in_duel(self) -> "Might":
        """What the same traits add up to against rivals."""
        return might_of(self._lore, self._strength, self._traits, True)

    def of(self, ally: SpaceStuff | None) -> float:
        """The Strength of one figure."""
        return self.each + (float(ally.ally) if ally else self.saucer)

    def aid(self, figures: Sequence[SpaceStuff | None]) -> float:
        """The Strength that the allies among some figures in one space add to them all."""
        total = 0.0
        for trait in [trait for ally in figures if ally is not None for trait in ally.traits]:
            if isinstance(trait, InItsSpace) and trait in self.local:
                flat, each_alien, each_saucer, abilities = edge_of(self._lore, trait.trait, self._is_duel)
                total += flat + each_alien * len(figures) + each_saucer * figures.count(None)
                total += strength_of(abilities - self.abilities)
        return total

    def merit(self, ally: SpaceStuff | None) -> float:
        """The Strength of one figure, with what it would add to itself and to one saucer beside it."""
        if not self.local:
            return self.of(ally)
        return self.of(ally) + self.aid([ally, None]) + (_SHELTERING if self._shelters(ally) else 0.0)

    def _shelters(self, ally: SpaceStuff | None) -> bool:
        return ally is not None and _SHELTER in self.local and _SHELTER in ally.traits

    def sheltered(self, aliens: Sequence[Alien]) -> list[str]:
        """The spaces in which an ally among these aliens keeps Barrage off the group."""
        return [alien.space for alien in aliens if self._shelters(alien.ally)]

    def band(self, aliens: int, strength: float) -> Band:
        own = int(strength + 0.5)
        return aliens, own, round(strength + self.flat) - own, self.abilities


@remembered
def might_of(lore: Lore, strength: int, traits: tuple[Trait, ...], is_duel: bool) -> Might:
    """Groups with the same Strength and traits share one, so it is a cheap key."""
    return Might(lore, strength, traits, is_duel)
