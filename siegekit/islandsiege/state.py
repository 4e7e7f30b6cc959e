"""The table of Island Siege."""

from typing import Annotated, Any

from attrs import Factory, define

from siegekit.islandsiege.content.entries import Building, Card, Colonists, Content, Fort, Modifiers, Ship
from siegekit.islandsiege.content.keywords import (
    COLONISTS,
    COLOURS,
    CUBES_PER_COLOUR,
    SEATS,
    Colour,
    Cubes,
    Dice,
)
from siegekit.islandsiege.moves import Menu
from siegekit.islandsiege.options import Options
from siegekit.kernel import GameState, Layout, Seat, Within, Zone

Count = Annotated[int, Within(0, 10**9)]
Supply = dict[Colour, Annotated[int, Within(0, CUBES_PER_COLOUR)]]

UNMODIFIED = Modifiers()


class Zones(Layout):
    """Where cards lie. `drawn` holds three cards until one is picked; `gift` one of the opening exchange."""

    def __init__(self, options: Options, content: Content) -> None:
        super().__init__(options, content)
        cards = self.stock("cards", content.cards)
        self.deck = cards.face_down("deck")
        self.discards = cards.face_up("discards")
        self.announced = cards.face_up("announced")
        self.hand = [cards.private(f"hand {seat}", seen_by=[seat]) for seat in SEATS]
        self.drawn = [cards.private(f"drawn {seat}", seen_by=[seat]) for seat in SEATS]
        self.gift = [cards.private(f"gift {seat}", seen_by=[seat]) for seat in SEATS]
        self.forts: list[Zone[Any]] = [cards.face_up(f"forts {seat}", ordered=True) for seat in SEATS]
        self.buildings: list[Zone[Any]] = [cards.face_up(f"buildings {seat}", ordered=True) for seat in SEATS]
        self.ships: list[Zone[Any]] = [cards.face_up(f"ships {seat}", ordered=True) for seat in SEATS]


@define
class State(GameState[Options, Content, Zones, Menu]):
    """The public facts that lie in no zone. Lists are indexed by seat."""

    turn: Count = 0
    active: Seat = 0
    coins: list[Count] = Factory(lambda: [0, 0])
    at_home: list[Colonists] = Factory(lambda: [COLONISTS, COLONISTS])
    """The colonists on each imperial card."""
    colonists: dict[Card, Colonists] = Factory(dict)
    """The colonists on each card in play."""
    cubes: dict[Fort, Cubes] = Factory(dict)
    hosts: dict[Building, Fort] = Factory(dict)
    general_supply: Supply = Factory(lambda: dict.fromkeys(COLOURS, CUBES_PER_COLOUR))
    supplies: list[Supply] = Factory(lambda: [dict.fromkeys(COLOURS, 0) for _ in SEATS])
    fleets: list[Fort | None] = Factory(lambda: [None, None])
    used: tuple[Building, ...] = ()
    """A building for each time that its limited ability was used this turn."""

    attacking: bool = False
    modifiers: Modifiers = UNMODIFIED
    dice: Dice = ()
    """The rolled dice and, once rolling is over, the added results. Spent Leadership is taken out."""
    rerolls: Count = 0
    attack_colour: Colour | None = None

    def forts(self, seat: int) -> tuple[Fort, ...]:
        """A seat's forts, oldest first."""
        return self.cards[self.zones.forts[seat]]

    def buildings(self, seat: int) -> tuple[Building, ...]:
        """A seat's buildings, oldest first."""
        return self.cards[self.zones.buildings[seat]]

    def ships(self, seat: int) -> tuple[Ship, ...]:
        """A seat's ships, oldest first."""
        return self.cards[self.zones.ships[seat]]
