"""The table of Skirmish for Earth."""

from attrs import Factory, define

from siegekit.kernel import GameState, Layout, Seat, deck_of
from siegekit.skirmish.content.entries import Content, Territory
from siegekit.skirmish.moves import Menu
from siegekit.skirmish.options import Options


class Zones(Layout):
    """The piles of both decks. Lists are by seat."""

    def __init__(self, options: Options, content: Content) -> None:
        super().__init__(options, content)
        seats = range(options.players)
        self.clockwise_from = [(*seats[first:], *seats[:first]) for first in seats]
        self.rivals_of = [order[1:] for order in self.clockwise_from]

        self.all_territories = deck_of(content.territories)
        self.most_territory_copies = max(territory.copies for territory in content.territories)
        territories = self.stock("territories", self.all_territories)
        self.territory_deck = territories.face_down("territory deck")
        self.contested = territories.face_up("contested")
        self.owned = [territories.face_up(f"territories {seat}") for seat in seats]
        self.abandoned = territories.face_up("discarded territories")

        self.all_actions = deck_of(content.actions)
        self.most_action_copies = max(action.copies for action in content.actions)
        actions = self.stock("actions", self.all_actions)
        self.action_deck = actions.face_down("action deck")
        self.hand = [actions.private(f"hand {seat}", seen_by=[seat]) for seat in seats]
        self.committed = [actions.private(f"committed {seat}", seen_by=[seat]) for seat in seats]
        self.revealed = [actions.face_up(f"revealed {seat}") for seat in seats]
        self.discards = actions.face_up("discards")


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

    @property
    def turn_order(self) -> tuple[int, ...]:
        """Every seat, clockwise from the Initiative."""
        return self.zones.clockwise_from[self.initiative]

    @property
    def round(self) -> int:
        """The current round, from 1."""
        return len(self.zones.all_territories) - len(self.cards[self.zones.territory_deck])
