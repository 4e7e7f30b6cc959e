"""The decks that Conquest's cards can name."""

from collections.abc import Iterable
from typing import ClassVar

from attrs import frozen

from siegekit.conquest import events
from siegekit.conquest.content.entries import EventCard, Location, ResistanceCard, SpaceStuff
from siegekit.conquest.content.pack import Content, in_play
from siegekit.conquest.content.vocabulary import EVENT_WORTH
from siegekit.conquest.options import Options
from siegekit.conquest.rules.turn import draw_events
from siegekit.conquest.state import State
from siegekit.kernel import Zone
from siegekit.kernel.cards import Cards, Scene
from siegekit.kernel.table import Deck


@frozen
class Events(Cards):
    """The Event deck, and the hands."""

    def _kinds(self, options: Options, content: Content) -> Iterable[EventCard]:
        return in_play(content.events, options.apocalypse)

    def _deck(self, scene: Scene[State]) -> Deck[EventCard] | None:
        return scene.state.zones.events

    def _hand(self, scene: Scene[State]) -> Zone[EventCard] | None:
        return scene.state.zones.hands[scene.subject]

    def _draw(self, scene: Scene[State], count: int) -> None:
        draw_events(scene.state, scene.subject, count)

    def _discard(self, scene: Scene[State], card: EventCard) -> None:
        state, group = scene.state, scene.subject
        state.move(card, state.zones.hands[group], to=state.zones.events.discards)
        state.emit(events.EventDiscarded, group, card)

    def _worth(self, scene: Scene[State], card: EventCard | None) -> float:
        return EVENT_WORTH

    def __str__(self) -> str:
        return "Event"


@frozen
class _Pile(Cards):
    _has_hands: ClassVar[bool] = False

    def _worth(self, scene: Scene[State], card: object) -> float:
        """About a location: what is at stake in the order of such cards."""
        return 1.0


def _weakness(scene: Scene[State], card: ResistanceCard) -> float:
    """A weak card should come soon in your own side's turn, and a strong one in a rival's."""
    is_theirs = scene.state.active in scene.state.zones.rivals[scene.subject]
    return (0.1 if is_theirs else -0.1) * float(card.strength + len(card.abilities) + 4 * card.hero)


@frozen
class ResistanceCards(_Pile):
    """The Resistance deck. Any deck but the Events can only be looked at and reordered."""

    def _kinds(self, options: Options, content: Content) -> Iterable[ResistanceCard]:
        return in_play(content.resistance, options.apocalypse)

    def _deck(self, scene: Scene[State]) -> Deck[ResistanceCard] | None:
        return scene.state.zones.resistance

    def _worth_on_top(self, scene: Scene[State], card: ResistanceCard) -> float:
        return _weakness(scene, card)

    def __str__(self) -> str:
        return "Resistance card"


@frozen
class CoastalCards(_Pile):
    """The Coastal Resistance deck."""

    def _kinds(self, options: Options, content: Content) -> Iterable[ResistanceCard]:
        return in_play(content.coastal, options.apocalypse)

    def _deck(self, scene: Scene[State]) -> Deck[ResistanceCard] | None:
        return scene.state.zones.coastal

    def _worth_on_top(self, scene: Scene[State], card: ResistanceCard) -> float:
        return _weakness(scene, card)

    def __str__(self) -> str:
        return "Coastal card"


@frozen
class LocationCards(_Pile):
    """The Location deck."""

    def _kinds(self, options: Options, content: Content) -> Iterable[Location]:
        return in_play(content.locations, options.apocalypse)

    def _deck(self, scene: Scene[State]) -> Deck[Location] | None:
        return Deck(scene.state.zones.locations, scene.state.zones.locations)

    def _worth_on_top(self, scene: Scene[State], card: Location) -> float:
        return float(card.population * 0.8**card.resistance)

    def __str__(self) -> str:
        return "Location card"


@frozen
class SpaceStuffCards(_Pile):
    """The Space Stuff deck."""

    def _kinds(self, options: Options, content: Content) -> Iterable[SpaceStuff]:
        return in_play(content.space_stuff, options.apocalypse)

    def _deck(self, scene: Scene[State]) -> Deck[SpaceStuff] | None:
        return scene.state.zones.stuff

    def _worth_on_top(self, scene: Scene[State], card: SpaceStuff) -> float:
        return 0.6 + 0.15 * float(card.ally)

    def __str__(self) -> str:
        return "Space Stuff card"


@frozen
class ResistanceEvents(_Pile):
    """The cooperative game's Resistance Event deck."""

    def _kinds(self, options: Options, content: Content) -> Iterable[EventCard]:
        return in_play(content.events, options.apocalypse)

    def _deck(self, scene: Scene[State]) -> Deck[EventCard] | None:
        return scene.state.zones.resistance_events

    def _worth_on_top(self, scene: Scene[State], card: EventCard) -> float:
        red = card.resistance
        return -float(len(red.effects) + len(red.traits)) if red else 0.0

    def __str__(self) -> str:
        return "Resistance Event"
