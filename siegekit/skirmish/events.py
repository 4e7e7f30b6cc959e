"""What the players of Skirmish for Earth see happen."""

from typing import ClassVar, Literal

from attrs import frozen

from siegekit.kernel import Event, Seat
from siegekit.kernel.base import counted, listing
from siegekit.kernel.cards import read_out
from siegekit.skirmish.content.entries import Action, Territory
from siegekit.skirmish.content.keywords import FLAGS
from siegekit.skirmish.content.vocabulary import Effect


@frozen
class RoundBegan(Event):
    """The Target was revealed."""

    round: int
    target: Territory
    initiative: Seat

    def __str__(self) -> str:
        target = f"{self.target} ({self.target.description[:-1]})"
        return f"Round {self.round}: the Target is {target}. {FLAGS[self.initiative]} has the Initiative."


@frozen
class Committed(Event):
    """A seat placed an Action face-down, which only it sees."""

    seat: Seat
    action: Action | None

    secrets: ClassVar[tuple[str, ...]] = ("action",)

    def __str__(self) -> str:
        return f"{FLAGS[self.seat]} places {self.action or 'an Action'} face-down."


@frozen
class Deployed(Event):
    """A seat added `ships` to its Action, making `total`."""

    seat: Seat
    ships: int
    total: int

    def __str__(self) -> str:
        making = f", making {self.total}" if self.total != self.ships else ""
        return f"{FLAGS[self.seat]} deploys {counted(self.ships, 'Ship')}{making}."


@frozen
class Passed(Event):
    """A seat passed, by choice or for want of Ships."""

    seat: Seat

    def __str__(self) -> str:
        return f"{FLAGS[self.seat]} passes."


@frozen
class Revealed(Event):
    """An Action was turned up. `attack` is `None` if its Ships matched no cost."""

    seat: Seat
    action: Action
    ships: int
    attack: int | None

    def __str__(self) -> str:
        result = "no cost matches, so it is discarded" if self.attack is None else f"Attack {self.attack}"
        return f"{FLAGS[self.seat]} reveals {self.action} with {counted(self.ships, 'Ship')}: {result}."


@frozen
class TieBroken(Event):
    """Among the seats `tied` for the highest Attack, `seat` had the highest Flag."""

    seat: Seat
    tied: tuple[Seat, ...]

    def __str__(self) -> str:
        return (
            f"{listing(FLAGS[seat] for seat in self.tied)} tie, and {FLAGS[self.seat]} has the highest Flag."
        )


@frozen
class FlagMoved(Event):
    """A Flag went to one end of the Flagpole."""

    seat: Seat
    to: Literal["top", "bottom"]

    def __str__(self) -> str:
        return f"{FLAGS[self.seat]}'s Flag moves to the {self.to}."


@frozen
class Captured(Event):
    """A seat captured the Target."""

    seat: Seat
    territory: Territory

    def __str__(self) -> str:
        return f"{FLAGS[self.seat]} captures {self.territory}."


@frozen
class TargetDiscarded(Event):
    """Every Attack was zero."""

    territory: Territory

    def __str__(self) -> str:
        return f"Nobody attacks, so {self.territory} is discarded."


@frozen
class Resolved(Event):
    """An effect of a seat's Action was applied. The events that follow say what came of it."""

    seat: Seat
    effect: Effect

    def __str__(self) -> str:
        return f"{FLAGS[self.seat]} resolves: {read_out(self.effect)}."


@frozen
class RivalChosen(Event):
    """A seat aimed an effect."""

    seat: Seat
    rival: Seat

    def __str__(self) -> str:
        return f"{FLAGS[self.seat]} chooses {FLAGS[self.rival]}."


@frozen
class ReserveChanged(Event):
    """An effect added Ships to a Reserve, or took them if `change` is negative."""

    seat: Seat
    change: int

    def __str__(self) -> str:
        return f"{FLAGS[self.seat]} {'gains' if self.change > 0 else 'loses'} {counted(abs(self.change), 'Ship')}."


@frozen
class ShipsRemoved(Event):
    """A seat's deployed Ships were destroyed, or `reclaimed` for its Reserve."""

    seat: Seat
    ships: int
    reclaimed: bool

    def __str__(self) -> str:
        verb = "reclaims" if self.reclaimed else "loses"
        return f"{FLAGS[self.seat]} {verb} {counted(self.ships, 'deployed Ship')}."


@frozen
class Salvaged(Event):
    """Everyone gained the Target's Salvage."""

    ships: int

    def __str__(self) -> str:
        return f"Everyone salvages {counted(self.ships, 'Ship')}."


@frozen
class Drew(Event):
    """A seat drew Actions, which only it sees."""

    seat: Seat
    count: int
    actions: tuple[Action, ...] | None

    secrets: ClassVar[tuple[str, ...]] = ("actions",)

    def __str__(self) -> str:
        return f"{FLAGS[self.seat]} draws {listing(self.actions or [counted(self.count, 'Action')])}."


@frozen
class Discarded(Event):
    """A seat discarded an Action from its hand."""

    seat: Seat
    action: Action

    def __str__(self) -> str:
        return f"{FLAGS[self.seat]} discards {self.action}."


@frozen
class CardHandedOver(Event):
    """A seat's revealed Action went into the hand of `to`."""

    seat: Seat
    to: Seat
    action: Action

    def __str__(self) -> str:
        return f"{FLAGS[self.to]} takes {FLAGS[self.seat]}'s {self.action} into hand."


@frozen
class Reshuffled(Event):
    """The discards became a new Action deck."""

    def __str__(self) -> str:
        return "The discards are shuffled into a new Action deck."
