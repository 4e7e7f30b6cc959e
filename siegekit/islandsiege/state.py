"""The table of Island Siege."""

from typing import Annotated

from attrs import Factory, define

from siegekit.islandsiege.content import keywords
from siegekit.islandsiege.content.entries import Building, Card, Fort, Ship
from siegekit.islandsiege.content.keywords import COLOURS, SEATS, Colonists, Colour, Cubes, Dice
from siegekit.islandsiege.content.pack import Content
from siegekit.islandsiege.content.vocabulary import Modifiers
from siegekit.islandsiege.moves import Menu
from siegekit.islandsiege.options import Options
from siegekit.islandsiege.zones import Zones
from siegekit.kernel import GameState, Seat, Within
from siegekit.kernel.cards import SpentTrigger

Count = Annotated[int, Within(0, 10**9)]
Supply = dict[Colour, Annotated[int, Within(0, keywords.CUBES_PER_COLOUR)]]

UNMODIFIED = Modifiers()


@define
class State(GameState[Options, Content, Zones, Menu]):
    """The public facts that lie in no zone. Lists are indexed by seat."""

    turn: Count = 0
    active: Seat = 0
    coins: list[Count] = Factory(lambda: [0, 0])
    at_home: list[Colonists] = Factory(lambda: [keywords.COLONISTS, keywords.COLONISTS])
    """The colonists on each imperial card."""
    colonists: dict[Card, Colonists] = Factory(dict)
    """The colonists on each card in play."""
    cubes: dict[Fort, Cubes] = Factory(dict)
    hosts: dict[Building, Fort] = Factory(dict)
    general_supply: Supply = Factory(lambda: dict.fromkeys(COLOURS, keywords.CUBES_PER_COLOUR))
    supplies: list[Supply] = Factory(lambda: [dict.fromkeys(COLOURS, 0) for _ in SEATS])
    fleets: list[Fort | None] = Factory(lambda: [None, None])
    used: tuple[Building, ...] = ()
    """A building for each time that its limited ability was used this turn."""
    spent: tuple[SpentTrigger, ...] = ()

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
