"""The abilities that hold for as long as a card is in play. Those that act at one moment are in `rules`."""

from enum import StrEnum
from typing import TypeVar

from attrs import evolve, frozen

from siegekit.islandsiege.content.entries import Building, Fort
from siegekit.islandsiege.content.keywords import Face, Small
from siegekit.islandsiege.content.vocabulary import BuildingAbility, FortAbility, Modifiers
from siegekit.kernel.base import counted, remembered

A = TypeVar("A")
C = TypeVar("C", Fort, Building)


@remembered
def abilities_of(cards: tuple[C, ...], kind: type[A]) -> tuple[tuple[C, A], ...]:
    """Each ability of one kind on these cards, with its card."""
    return tuple([(card, found) for card in cards for found in card.abilities if isinstance(found, kind)])


@frozen
class FewerDice(FortAbility):
    """Attacks on this fort roll fewer dice."""

    count: Small = 1

    def as_target(self, modifiers: Modifiers) -> Modifiers:
        return evolve(modifiers, dice_lost=modifiers.dice_lost + self.count)

    def __str__(self) -> str:
        return f"Attacks on it roll {counted(self.count, 'die', 'dice')} fewer."


@frozen
class ScreenOthers(FortAbility):
    """Attacks on the owner's other forts roll fewer dice."""

    count: Small = 1

    def as_neighbour(self, modifiers: Modifiers) -> Modifiers:
        return evolve(modifiers, dice_lost=modifiers.dice_lost + self.count)

    def __str__(self) -> str:
        return f"Attacks on its owner's other forts roll {counted(self.count, 'die', 'dice')} fewer."


@frozen
class FewerRerolls(FortAbility):
    """Attacks on this fort have fewer re-rolls."""

    count: Small = 1

    def as_target(self, modifiers: Modifiers) -> Modifiers:
        return evolve(modifiers, extra_rerolls=modifiers.extra_rerolls - self.count)

    def __str__(self) -> str:
        return f"Attacks on it have {counted(self.count, 're-roll')} fewer."


@frozen
class LockDice(FortAbility):
    """Dice that show `face` cannot be re-rolled by the attacker."""

    face: Face

    def as_target(self, modifiers: Modifiers) -> Modifiers:
        return evolve(modifiers, locked=tuple(sorted([*modifiers.locked, self.face])))

    def __str__(self) -> str:
        return f"Its attacker cannot re-roll {self.face} dice."


@frozen
class AllOrNone(FortAbility):
    """A re-roll takes every die that is not locked."""

    def as_target(self, modifiers: Modifiers) -> Modifiers:
        return evolve(modifiers, all_or_none=True)

    def __str__(self) -> str:
        return "Its attacker re-rolls all dice or none."


@frozen
class DefenderRerolls(FortAbility):
    """The owner may re-roll one die once the attacker has finished."""

    def as_target(self, modifiers: Modifiers) -> Modifiers:
        return evolve(modifiers, defender_rerolls=True)

    def __str__(self) -> str:
        return "After its attacker's last roll, its owner may re-roll one die."


@frozen
class DefenderPicks(FortAbility):
    """The owner picks the cubes that a second wave destroys."""

    def as_target(self, modifiers: Modifiers) -> Modifiers:
        return evolve(modifiers, defender_picks=True)

    def __str__(self) -> str:
        return "Its owner picks the cubes that it loses to a second wave."


@frozen
class SilenceShips(FortAbility):
    """The attacker's ships do nothing."""

    def as_target(self, modifiers: Modifiers) -> Modifiers:
        return evolve(modifiers, ships_off=True)

    def __str__(self) -> str:
        return "Its attacker's ships do nothing."


@frozen
class SilenceBuildings(FortAbility):
    """The attacker's buildings do nothing."""

    def as_target(self, modifiers: Modifiers) -> Modifiers:
        return evolve(modifiers, buildings_off=True)

    def __str__(self) -> str:
        return "Its attacker's buildings do nothing."


@frozen
class DenyReinforcements(FortAbility):
    """The attack has no Reinforce step."""

    def as_target(self, modifiers: Modifiers) -> Modifiers:
        return evolve(modifiers, no_reinforce=True)

    def __str__(self) -> str:
        return "Its attacker cannot reinforce."


@frozen
class SalvageShips(FortAbility):
    """The owner's destroyed ships go to hand."""

    def __str__(self) -> str:
        return "Its owner's destroyed ships return to hand."


@frozen
class BuildingBonus(FortAbility):
    """Buildings put up at this fort score more."""

    coins: Small = 1

    def __str__(self) -> str:
        return f"Buildings put up here score {counted(self.coins, 'coin')} more."


@frozen
class TaxBuilds(FortAbility):
    """Whatever the opponent builds scores less."""

    coins: Small = 1

    def __str__(self) -> str:
        return f"Whatever the opponent builds scores {counted(self.coins, 'coin')} less."


@frozen
class SeeHand(FortAbility):
    """The owner sees the defender's hand on attacking a fort."""

    def __str__(self) -> str:
        return "Its owner sees the defender's hand on attacking a fort."


@frozen
class FreeResult(BuildingAbility):
    """The owner's attacks get one more result, which is not rolled."""

    face: Face

    def as_attacker(self, modifiers: Modifiers) -> Modifiers:
        return evolve(modifiers, free_results=tuple(sorted([*modifiers.free_results, self.face])))

    def __str__(self) -> str:
        return f"Its owner's attacks get a free {self.face} result."


@frozen
class BuyReroll(BuildingAbility):
    """Once an attack, a colonist on this building may go home for one more re-roll."""

    def __str__(self) -> str:
        return "Once an attack, a colonist may go home from here for one more re-roll."


@frozen
class ShelterColonists(BuildingAbility):
    """Colonists from the owner's destroyed cards may land on this building."""

    most: Small = 2

    def __str__(self) -> str:
        return (
            f"Up to {counted(self.most, 'colonist')} a turn from its owner's destroyed cards may land here."
        )


@frozen
class DiscardThirdCard(BuildingAbility):
    """The card that a Draw action would hand over is discarded."""

    def __str__(self) -> str:
        return "Its owner discards the third card drawn instead of giving it away."


class Activity(StrEnum):
    """Something that a building can forbid."""

    DRAW = "draw"
    COLONIZE = "colonize"
    BUILD_BUILDINGS = "build-buildings"
    BUILD_SHIPS = "build-ships"


DRAW, COLONIZE = Activity.DRAW, Activity.COLONIZE


@frozen
class Forbid(BuildingAbility):
    """The opponent cannot do something."""

    activity: Activity

    def __str__(self) -> str:
        return f"The opponent cannot {self.activity.replace('-', ' ')}."


@remembered
def forbidden_by(buildings: tuple[Building, ...]) -> tuple[Activity, ...]:
    """What these buildings stop their owner's opponent from doing."""
    return tuple([ban.activity for _, ban in abilities_of(buildings, Forbid)])
