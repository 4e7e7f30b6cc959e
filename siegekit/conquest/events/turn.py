"""Events of rounds, turns and cards."""

from attrs import frozen

from siegekit.conquest.content.entries import (
    BoxCard,
    CommandCounter,
    EventCard,
    Playable,
    Power,
    Race,
    SpaceStuff,
    Tech,
)
from siegekit.conquest.content.vocabulary import Trait
from siegekit.kernel import Event, Move
from siegekit.kernel.base import counted, listing

_VERBS = {EventCard: "plays", SpaceStuff: "activates", Power: "uses"}


def _figure(ally: SpaceStuff | None) -> str:
    return ally.name if ally else "a saucer"


def _gains(change: int) -> str:
    return f"gains {change}" if change > 0 else f"loses {-change}"


@frozen
class RaceDealt(Event):
    group: int
    race: Race

    def __str__(self) -> str:
        return f"Group {self.group} is the {self.race}. {self.race.description}"


@frozen
class RoundBegan(Event):
    round: int

    def __str__(self) -> str:
        return f"Round {self.round} begins."


@frozen
class CommandsRecovered(Event):
    group: int

    def __str__(self) -> str:
        return f"Group {self.group} recovers its Command counters."


@frozen
class CommandChosen(Event):
    group: int
    counter: CommandCounter | None
    secrets = ("counter",)

    def __str__(self) -> str:
        return f"Group {self.group} lays {self.counter or 'a Command counter'} face down."


@frozen
class CommandRevealed(Event):
    group: int
    counter: CommandCounter

    def __str__(self) -> str:
        return f"Group {self.group} reveals {self.counter}."


@frozen
class CommandRolled(Event):
    group: int
    die: int

    def __str__(self) -> str:
        return f"Group {self.group} rolls {self.die} for its action points."


@frozen
class RolledOff(Event):
    groups: tuple[int, ...]
    dice: tuple[int, ...]

    def __str__(self) -> str:
        return f"Groups {listing(self.groups)} roll off: {listing(self.dice)}."


@frozen
class FirstPlayerChosen(Event):
    group: int

    def __str__(self) -> str:
        return f"Group {self.group} is the first player."


@frozen
class TurnBegan(Event):
    group: int
    actions: int

    def __str__(self) -> str:
        return f"Group {self.group} starts its turn with Command {self.actions}."


@frozen
class ActionsChanged(Event):
    group: int
    change: int

    def __str__(self) -> str:
        return f"Group {self.group} {_gains(self.change)} AP."


@frozen
class MenaceChanged(Event):
    group: int
    change: int

    def __str__(self) -> str:
        return f"Group {self.group} {_gains(self.change)} Menace."


@frozen
class MenaceBought(Event):
    group: int

    def __str__(self) -> str:
        return f"Group {self.group} buys 1 Menace."


@frozen
class TraitApplied(Event):
    group: int
    trait: Trait

    def __str__(self) -> str:
        return f"A trait applies to group {self.group}: {self.trait}."


@frozen
class TerrorChanged(Event):
    group: int
    terror: int

    def __str__(self) -> str:
        return f"Group {self.group} now has {self.terror} Terror."


@frozen
class AlienMoved(Event):
    group: int
    ally: SpaceStuff | None
    origin: str
    destination: str

    def __str__(self) -> str:
        return f"Group {self.group} moves {_figure(self.ally)} from {self.origin} to {self.destination}."


@frozen
class AlienLanded(Event):
    group: int
    ally: SpaceStuff | None

    def __str__(self) -> str:
        return f"Group {self.group} lands {_figure(self.ally)}."


@frozen
class AlienLost(Event):
    group: int
    ally: SpaceStuff | None
    space: str

    def __str__(self) -> str:
        return f"Group {self.group} loses {_figure(self.ally)} in {self.space}."


@frozen
class EventsDrawn(Event):
    group: int
    count: int
    cards: tuple[EventCard, ...] | None
    secrets = ("cards",)

    def __str__(self) -> str:
        return (
            f"Group {self.group} draws {listing(self.cards) if self.cards else counted(self.count, 'Event')}."
        )


@frozen
class EventDiscarded(Event):
    group: int
    card: EventCard

    def __str__(self) -> str:
        return f"Group {self.group} discards {self.card}."


@frozen
class CardPlayed(Event):
    group: int
    card: Playable
    subject: int

    def __str__(self) -> str:
        on = "" if self.subject == self.group else f" on group {self.subject}"
        return f"Group {self.group} {_VERBS[type(self.card)]} {self.card}{on}."


@frozen
class TargetNamed(Event):
    """`target` holds the moves that named what the card just played is aimed at."""

    group: int
    target: tuple[Move, ...]

    def __str__(self) -> str:
        return f"Group {self.group} names the target: {target_words(self.target)}."


def target_words(target: tuple[Move, ...]) -> str:
    """`a1, saucer, a4`: what the moves name, without their verbs."""
    return ", ".join(str(move).partition(" ")[2] for move in target)


@frozen
class ResistanceEventDrawn(Event):
    card: EventCard

    def __str__(self) -> str:
        return f"The humans draw {self.card}. {self.card.resistance_description}"


@frozen
class TechDrawn(Event):
    card: Tech

    def __str__(self) -> str:
        return f"The humans discover {self.card}. {self.card.description}"


@frozen
class CardCancelled(Event):
    group: int
    card: BoxCard

    def __str__(self) -> str:
        return f"Group {self.group} cancels {self.card}."


@frozen
class CancelRolled(Event):
    group: int
    card: Tech
    die: int

    def __str__(self) -> str:
        return f"Group {self.group} rolls {self.die} to cancel {self.card}."


@frozen
class FadeRolled(Event):
    card: EventCard
    die: int

    def __str__(self) -> str:
        return (
            f"{self.card} {'ends' if self.die >= self.card.fades_on else 'remains'} on a roll of {self.die}."
        )


@frozen
class DeckReshuffled(Event):
    deck: str

    def __str__(self) -> str:
        return f"The {self.deck} discards are shuffled back into their deck."


@frozen
class SpaceStuffGained(Event):
    group: int
    card: SpaceStuff
    stolen_from: int | None

    def __str__(self) -> str:
        if self.stolen_from is None:
            return f"Group {self.group} draws {self.card}. {self.card.description}"
        return f"Group {self.group} steals {self.card} from group {self.stolen_from}."
