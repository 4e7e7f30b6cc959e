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
    """A group got its race."""

    group: int
    race: Race

    def __str__(self) -> str:
        return f"Group {self.group} is the {self.race}. {self.race.description}"


@frozen
class RoundBegan(Event):
    """A round began."""

    round: int

    def __str__(self) -> str:
        return f"Round {self.round} begins."


@frozen
class CommandsRecovered(Event):
    """A group took back its spent Command counters."""

    group: int

    def __str__(self) -> str:
        return f"Group {self.group} recovers its Command counters."


@frozen
class CommandChosen(Event):
    """A group laid a Command counter face down."""

    group: int
    counter: CommandCounter | None
    secrets = ("counter",)

    def __str__(self) -> str:
        return f"Group {self.group} lays {self.counter or 'a Command counter'} face down."


@frozen
class CommandRevealed(Event):
    """A group's Command counter was turned up."""

    group: int
    counter: CommandCounter

    def __str__(self) -> str:
        return f"Group {self.group} reveals {self.counter}."


@frozen
class CommandRolled(Event):
    """A group rolled for its action points."""

    group: int
    die: int

    def __str__(self) -> str:
        return f"Group {self.group} rolls {self.die} for its action points."


@frozen
class RolledOff(Event):
    """Groups that were tied for first player rolled a die each."""

    groups: tuple[int, ...]
    dice: tuple[int, ...]

    def __str__(self) -> str:
        return f"Groups {listing(self.groups)} roll off: {listing(self.dice)}."


@frozen
class FirstPlayerChosen(Event):
    """A group became this round's first player."""

    group: int

    def __str__(self) -> str:
        return f"Group {self.group} is the first player."


@frozen
class TurnBegan(Event):
    """A group's turn began, with the action points from the Command phase."""

    group: int
    actions: int

    def __str__(self) -> str:
        return f"Group {self.group} starts its turn with Command {self.actions}."


@frozen
class ActionsChanged(Event):
    """A group gained action points, or lost them if `change` is negative."""

    group: int
    change: int

    def __str__(self) -> str:
        return f"Group {self.group} {_gains(self.change)} AP."


@frozen
class MenaceChanged(Event):
    """A group gained Menace, or lost it if `change` is negative."""

    group: int
    change: int

    def __str__(self) -> str:
        return f"Group {self.group} {_gains(self.change)} Menace."


@frozen
class MenaceBought(Event):
    """A group spent action points on a Menace token."""

    group: int

    def __str__(self) -> str:
        return f"Group {self.group} buys 1 Menace."


@frozen
class TraitApplied(Event):
    """One of a group's standing bonuses or penalties took effect."""

    group: int
    trait: Trait

    def __str__(self) -> str:
        return f"A trait applies to group {self.group}: {self.trait}."


@frozen
class TerrorChanged(Event):
    """A group's Terror became `terror`."""

    group: int
    terror: int

    def __str__(self) -> str:
        return f"Group {self.group} now has {self.terror} Terror."


@frozen
class AlienMoved(Event):
    """An ally, or a saucer if `ally` is `None`, went to another space."""

    group: int
    ally: SpaceStuff | None
    origin: str
    destination: str

    def __str__(self) -> str:
        return f"Group {self.group} moves {_figure(self.ally)} from {self.origin} to {self.destination}."


@frozen
class AlienLanded(Event):
    """An ally, or a saucer if `ally` is `None`, arrived at its group's landing site."""

    group: int
    ally: SpaceStuff | None

    def __str__(self) -> str:
        return f"Group {self.group} lands {_figure(self.ally)}."


@frozen
class AlienLost(Event):
    """An ally, or a saucer if `ally` is `None`, was lost from the board."""

    group: int
    ally: SpaceStuff | None
    space: str

    def __str__(self) -> str:
        return f"Group {self.group} loses {_figure(self.ally)} in {self.space}."


@frozen
class EventsDrawn(Event):
    """A group drew Events into its hand."""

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
    """An Event went from a group's hand to the discards."""

    group: int
    card: EventCard

    def __str__(self) -> str:
        return f"Group {self.group} discards {self.card}."


@frozen
class CardPlayed(Event):
    """A group played an Event, activated a card or used a power, on the group `subject`."""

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
    """The humans drew an Event, for its red text."""

    card: EventCard

    def __str__(self) -> str:
        return f"The humans draw {self.card}. {self.card.resistance_description}"


@frozen
class TechDrawn(Event):
    """A Human Tech card was drawn."""

    card: Tech

    def __str__(self) -> str:
        return f"The humans discover {self.card}. {self.card.description}"


@frozen
class CardCancelled(Event):
    """A group cancelled a card."""

    group: int
    card: BoxCard

    def __str__(self) -> str:
        return f"Group {self.group} cancels {self.card}."


@frozen
class CancelRolled(Event):
    """A group rolled to cancel a Human Tech card."""

    group: int
    card: Tech
    die: int

    def __str__(self) -> str:
        return f"Group {self.group} rolls {self.die} to cancel {self.card}."


@frozen
class FadeRolled(Event):
    """An Event in play rolled to end, which it does on its `fades_on` or more."""

    card: EventCard
    die: int

    def __str__(self) -> str:
        return (
            f"{self.card} {'ends' if self.die >= self.card.fades_on else 'remains'} on a roll of {self.die}."
        )


@frozen
class DeckReshuffled(Event):
    """A deck's discards were shuffled back into it."""

    deck: str

    def __str__(self) -> str:
        return f"The {self.deck} discards are shuffled back into their deck."


@frozen
class SpaceStuffGained(Event):
    """A group drew a Space Stuff card, or took it from the group `stolen_from`."""

    group: int
    card: SpaceStuff
    stolen_from: int | None

    def __str__(self) -> str:
        if self.stolen_from is None:
            return f"Group {self.group} draws {self.card}. {self.card.description}"
        return f"Group {self.group} steals {self.card} from group {self.stolen_from}."
