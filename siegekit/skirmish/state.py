"""The table of Skirmish for Earth."""

from attrs import Factory, define

from siegekit.kernel import GameState, Seat
from siegekit.kernel.cards import SpentTrigger
from siegekit.skirmish.content.entries import Action, Territory
from siegekit.skirmish.content.pack import Content
from siegekit.skirmish.moves import Menu
from siegekit.skirmish.options import Options
from siegekit.skirmish.zones import Zones


@define
class State(GameState[Options, Content, Zones, Menu]):
    """The public facts that lie in no zone. Lists are by seat, and the Flagpole runs from the top down."""

    initiative: Seat = 0
    flagpole: tuple[Seat, ...] = ()
    reserves: list[int] = Factory(list)
    target: Territory | None = None
    deployed: list[int] = Factory(list)
    passed: tuple[Seat, ...] = ()
    last_deployer: Seat | None = None
    captor: Seat | None = None
    reclaiming: tuple[Seat, ...] = ()
    spent: tuple[SpentTrigger, ...] = ()

    def hand(self, seat: int) -> tuple[Action, ...]:
        """The Actions that `seat` holds."""
        return self.cards[self.zones.hand[seat]]

    @property
    def turn_order(self) -> tuple[int, ...]:
        """Every seat, clockwise from the Initiative."""
        return self.zones.clockwise_from[self.initiative]

    @property
    def round(self) -> int:
        """The current round, from 1."""
        return len(self.zones.all_territories) - len(self.cards[self.zones.territory_deck])
