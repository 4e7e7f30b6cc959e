"""Events of turns and cards."""

from typing import ClassVar

from attrs import frozen

from siegekit.earthsiege.content.entries import (
    Action,
    ActionCard,
    CombatCard,
    Instant,
    Origin,
    Power,
    TableauAction,
)
from siegekit.earthsiege.content.keywords import Side
from siegekit.kernel import Event
from siegekit.kernel.base import counted, tally
from siegekit.kernel.cards import AnyEffect, read_out


@frozen
class YearBegan(Event):
    year: int

    def __str__(self) -> str:
        return f"Year {self.year} begins."


@frozen
class OriginChosen(Event):
    side: Side
    origin: Origin

    def __str__(self) -> str:
        return f"The {self.side.label}'s Origin is {self.origin}."


@frozen
class CardPlayed(Event):
    side: Side
    card: ActionCard
    action: Action | None

    def __str__(self) -> str:
        return f"The {self.side.label} plays {self.card}" + (f": {self.action}." if self.action else ".")


@frozen
class InstantPlayed(Event):
    side: Side
    card: ActionCard
    instant: Instant

    def __str__(self) -> str:
        return f"The {self.side.label} plays {self.card} for its instant ({self.instant})."


@frozen
class PowerUsed(Event):
    side: Side
    power: Power

    def __str__(self) -> str:
        return f"The {self.side.label} uses {self.power}."


@frozen
class UsesGained(Event):
    power: Power
    uses: int

    def __str__(self) -> str:
        return f"The {self.power.side.label} gains {counted(self.uses, 'use')} of {self.power}."


@frozen
class TableauUsed(Event):
    action: TableauAction

    def __str__(self) -> str:
        return f"The Alien takes the tableau action {self.action}."


@frozen
class TurnPassed(Event):
    side: Side

    def __str__(self) -> str:
        return f"The {self.side.label} passes."


@frozen
class CardsDrawn(Event):
    """Cards were drawn from the `"action"` or `"combat"` deck. Only their side sees which."""

    side: Side
    kind: str
    count: int
    cards: tuple[ActionCard | CombatCard, ...] | None

    secrets: ClassVar[tuple[str, ...]] = ("cards",)

    def __str__(self) -> str:
        cards = tally(self.cards) if self.cards else counted(self.count, f"{self.kind} card")
        return f"The {self.side.label} draws {cards}."


@frozen
class CardDiscarded(Event):
    side: Side
    card: ActionCard | CombatCard

    def __str__(self) -> str:
        return f"The {self.side.label} discards {self.card}."


@frozen
class CardGained(Event):
    side: Side
    card: CombatCard

    def __str__(self) -> str:
        return f"The {self.side.label} takes {self.card} into hand."


@frozen
class CardShuffledIn(Event):
    side: Side
    card: ActionCard | CombatCard

    def __str__(self) -> str:
        return f"{self.card} is shuffled into the {self.side.label}'s deck."


@frozen
class CardTrashed(Event):
    side: Side
    card: ActionCard | CombatCard

    def __str__(self) -> str:
        return f"The {self.side.label} trashes {self.card}."


@frozen
class CardShown(Event):
    card: CombatCard

    def __str__(self) -> str:
        return f"The Alien shows {self.card}."


@frozen
class EffectLapsed(Event):
    """An effect had nothing to act on, or could not be paid for."""

    effect: AnyEffect

    def __str__(self) -> str:
        return f"This cannot be done: {read_out(self.effect)}."
