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
    """A Year began."""

    year: int

    def __str__(self) -> str:
        return f"Year {self.year} begins."


@frozen
class OriginChosen(Event):
    """A side took its Origin."""

    side: Side
    origin: Origin

    def __str__(self) -> str:
        return f"The {self.side.label}'s Origin is {self.origin}."


@frozen
class CardPlayed(Event):
    """A side played an action card for `action`, which is `None` for a funding card."""

    side: Side
    card: ActionCard
    action: Action | None

    def __str__(self) -> str:
        return f"The {self.side.label} plays {self.card}" + (f": {self.action}." if self.action else ".")


@frozen
class InstantPlayed(Event):
    """A side played an action card for one of its instants."""

    side: Side
    card: ActionCard
    instant: Instant

    def __str__(self) -> str:
        return f"The {self.side.label} plays {self.card} for its instant ({self.instant})."


@frozen
class PowerUsed(Event):
    """A side spent one use of a power."""

    side: Side
    power: Power

    def __str__(self) -> str:
        return f"The {self.side.label} uses {self.power}."


@frozen
class UsesGained(Event):
    """A power gained `uses` more uses."""

    power: Power
    uses: int

    def __str__(self) -> str:
        return f"The {self.power.side.label} gains {counted(self.uses, 'use')} of {self.power}."


@frozen
class TableauUsed(Event):
    """The Alien took a tableau action."""

    action: TableauAction

    def __str__(self) -> str:
        return f"The Alien takes the tableau action {self.action}."


@frozen
class TurnPassed(Event):
    """A side took no action."""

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
    """A side discarded a card."""

    side: Side
    card: ActionCard | CombatCard

    def __str__(self) -> str:
        return f"The {self.side.label} discards {self.card}."


@frozen
class CardGained(Event):
    """A side took a new combat card into its hand."""

    side: Side
    card: CombatCard

    def __str__(self) -> str:
        return f"The {self.side.label} takes {self.card} into hand."


@frozen
class CardShuffledIn(Event):
    """A card was shuffled into a side's deck."""

    side: Side
    card: ActionCard | CombatCard

    def __str__(self) -> str:
        return f"{self.card} is shuffled into the {self.side.label}'s deck."


@frozen
class CardTrashed(Event):
    """A side trashed a card, which takes it out of its deck."""

    side: Side
    card: ActionCard | CombatCard

    def __str__(self) -> str:
        return f"The {self.side.label} trashes {self.card}."


@frozen
class CardShown(Event):
    """The Alien showed a combat card to the satellites."""

    card: CombatCard

    def __str__(self) -> str:
        return f"The Alien shows {self.card}."


@frozen
class EffectLapsed(Event):
    """An effect had nothing to act on, or could not be paid for."""

    effect: AnyEffect

    def __str__(self) -> str:
        return f"This cannot be done: {read_out(self.effect)}."
