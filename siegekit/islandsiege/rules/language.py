"""Island Siege's part of the card language: its parties, and what its cards can count and name."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Literal

from attrs import frozen

from siegekit.islandsiege.content.entries import Building, Card, Fort, Ship
from siegekit.islandsiege.content.keywords import COLOURS, Colour, Face
from siegekit.islandsiege.content.pack import Content
from siegekit.islandsiege.options import Options
from siegekit.islandsiege.rules import drawing
from siegekit.islandsiege.rules.table import Table
from siegekit.islandsiege.rules.uses import card_there, tableau, use_of
from siegekit.islandsiege.rules.walls import cube_count
from siegekit.islandsiege.state import State
from siegekit.kernel import Zone
from siegekit.kernel.cards import (
    AnyCondition,
    Cards,
    CardUse,
    Language,
    Quantity,
    Scene,
    Things,
    Where,
    Who,
    Word,
)
from siegekit.kernel.table import Deck as DrawDeck

A_CARD, A_COIN, A_CUBE, A_WALL_CUBE, A_DIE = 0.45, 0.35, 0.3, 0.7, 0.6
"""What things are worth, in colonists placed."""


class IslandLanguage(Language[State]):
    """The parties are the seats, and worth is counted in colonists placed."""

    unknown_worth: ClassVar[float] = 0.4

    def in_play(self, state: State) -> Sequence[CardUse]:
        """The active seat's cards come first. Those that the fort under attack silences are left out."""
        seat, modifiers = state.active, state.modifiers
        own: list[Card] = [*state.forts(seat)]
        own += () if modifiers.buildings_off else state.buildings(seat)
        own += () if modifiers.ships_off else state.ships(seat)
        return [use_of(seat, card) for card in own] + [
            use_of(1 - seat, card) for card in tableau(state, 1 - seat)
        ]

    def table(self, scene: Scene[State]) -> Table:
        return Table(scene)


@frozen
class Opponent(Who):
    """The other player."""

    _single: ClassVar[bool] = True

    def _members(self, scene: Scene[State]) -> Sequence[int]:
        return [1 - scene.subject]

    def __str__(self) -> str:
        return "the opponent"


def _foe_ahead(scene: Scene[State]) -> list[int]:
    """A card that names the attacker or the defender of an attack to come is taken to mean the opponent."""
    return [1 - scene.use.owner] if scene.ahead else []


@frozen
class Attacker(Who):
    """Whoever is attacking, if an attack is under way."""

    _single: ClassVar[bool] = True

    def _members(self, scene: Scene[State]) -> Sequence[int]:
        return [scene.state.active] if scene.state.attacking else _foe_ahead(scene)

    def __str__(self) -> str:
        return "the attacker"


@frozen
class Defender(Who):
    """The attacker's opponent, in open waters too."""

    _single: ClassVar[bool] = True

    def _members(self, scene: Scene[State]) -> Sequence[int]:
        return [1 - scene.state.active] if scene.state.attacking else _foe_ahead(scene)

    def __str__(self) -> str:
        return "the defender"


@frozen
class _InPlay(Where):
    _noun: ClassVar[str] = "in-play"

    def _names(self, options: Options, content: Content) -> Iterable[str]:
        return [card.name for card in content.cards]


@frozen
class Forts(_InPlay):
    """Your forts."""

    def _members(self, scene: Scene[State]) -> Sequence[str]:
        return [card.name for card in scene.state.forts(scene.subject)]

    def __str__(self) -> str:
        return "fort of yours"


@frozen
class Buildings(_InPlay):
    """Your buildings."""

    def _members(self, scene: Scene[State]) -> Sequence[str]:
        return [card.name for card in scene.state.buildings(scene.subject)]

    def __str__(self) -> str:
        return "building of yours"


@frozen
class Ships(_InPlay):
    """Your ships."""

    def _members(self, scene: Scene[State]) -> Sequence[str]:
        return [card.name for card in scene.state.ships(scene.subject)]

    def __str__(self) -> str:
        return "ship of yours"


@frozen
class ThisCard(_InPlay):
    """The card that the effect is printed on."""

    _single: ClassVar[bool] = True

    def _members(self, scene: Scene[State]) -> Sequence[str]:
        return [] if scene.use.card is None else [scene.use.card.name]

    def __str__(self) -> str:
        return "this card"


@frozen
class Host(_InPlay):
    """The fort that this building stands behind."""

    _single: ClassVar[bool] = True

    def _members(self, scene: Scene[State]) -> Sequence[str]:
        return [fort.name for card, fort in scene.state.hosts.items() if card is scene.use.card]

    def __str__(self) -> str:
        return "this building's fort"


@frozen
class Target(_InPlay):
    """The fort under attack."""

    _single: ClassVar[bool] = True

    def _members(self, scene: Scene[State]) -> Sequence[str]:
        target = Table(scene).target
        return [] if target is None else [target.name]

    def __str__(self) -> str:
        return "the fort under attack"


@frozen
class Colours(Things):
    """The three colours of cube."""

    _noun: ClassVar[str] = "colour"

    def _names(self, options: Options, content: Content) -> Iterable[str]:
        return [str(colour) for colour in COLOURS]

    def _members(self, scene: Scene[State]) -> Sequence[str]:
        return [str(colour) for colour in COLOURS]

    def __str__(self) -> str:
        return "cube colour"


@frozen
class ThatColour(Word):
    """In an `each` or a `pick` over `colours`, the one that it is about."""

    _needs: ClassVar[str] = "thing"

    def __str__(self) -> str:
        return "that colour"


THAT_COLOUR = ThatColour()


def colour_in(scene: Scene[State], colour: Colour | ThatColour) -> Colour:
    """The colour that a word means."""
    return Colour(scene.thing or COLOURS[0]) if isinstance(colour, ThatColour) else colour


@frozen
class Deck(Cards):
    """The deck of forts, buildings and ships, and the hands."""

    def _kinds(self, options: Options, content: Content) -> Iterable[Card]:
        return content.cards

    def _deck(self, scene: Scene[State]) -> DrawDeck[Card] | None:
        return scene.state.zones.draw_deck

    def _hand(self, scene: Scene[State]) -> Zone[Card] | None:
        return scene.state.zones.hand[scene.subject]

    def _draw(self, scene: Scene[State], count: int) -> None:
        Table(scene).draw(scene.subject, count)

    def _discard(self, scene: Scene[State], card: Card) -> None:
        drawing.discard(scene.state, scene.subject, card, scene.state.zones.hand[scene.subject])

    def _worth(self, scene: Scene[State], card: Card | None) -> float:
        return A_CARD

    def __str__(self) -> str:
        return "card"


@frozen
class Coins(Quantity):
    """Your coins."""

    def _value(self, scene: Scene[State]) -> int:
        return scene.state.coins[scene.subject]

    def __str__(self) -> str:
        return "your score"


@frozen
class AtHome(Quantity):
    """The colonists on your imperial card."""

    def _value(self, scene: Scene[State]) -> int:
        return scene.state.at_home[scene.subject]

    def __str__(self) -> str:
        return "the number of your colonists at home"


@frozen
class Supply(Quantity):
    """The cubes in your supply: all, or those of one `colour`."""

    colour: Colour | ThatColour | None = None

    def _value(self, scene: Scene[State]) -> int:
        supply = scene.state.supplies[scene.subject]
        return sum(supply.values()) if self.colour is None else supply[colour_in(scene, self.colour)]

    def __str__(self) -> str:
        return f"the number of cubes{'' if self.colour is None else f' of {self.colour}'} in your supply"


@frozen
class ColonistsThere(Quantity):
    """The colonists on the card that has been named."""

    _needs: ClassVar[str] = "place"

    def _value(self, scene: Scene[State]) -> int:
        card = card_there(scene)
        return 0 if card is None else scene.state.colonists[card]

    def __str__(self) -> str:
        return "the number of colonists on it"


@frozen
class CubesThere(Quantity):
    """The cubes on the fort that has been named."""

    _needs: ClassVar[str] = "place"

    def _value(self, scene: Scene[State]) -> int:
        card = card_there(scene)
        return cube_count(scene.state.cubes[card]) if isinstance(card, Fort) else 0

    def __str__(self) -> str:
        return "the number of cubes on it"


@frozen
class Results(Quantity):
    """The attacker's dice that show `face`."""

    face: Face

    def _value(self, scene: Scene[State]) -> int:
        return scene.state.dice.count(self.face)

    def __str__(self) -> str:
        return f"the number of {self.face} results"


@frozen
class ItIs(AnyCondition):
    """The card that has been named is of this `kind`, or is this very card."""

    kind: Literal["fort", "building", "ship", "this-card"]

    _needs: ClassVar[str] = "place"

    def _holds(self, scene: Scene[State]) -> bool:
        card = scene.state.content.named.get(scene.place or "")
        if self.kind == "this-card":
            return card is scene.use.card
        return isinstance(card, {"fort": Fort, "building": Building, "ship": Ship}[self.kind])

    def __str__(self) -> str:
        return "it is this card" if self.kind == "this-card" else f"it is a {self.kind}"
