"""Where the cards lie."""

from collections import Counter

from siegekit.kernel import Layout, deck_of
from siegekit.kernel.table import Deck, clockwise
from siegekit.skirmish.content import miniature
from siegekit.skirmish.content.keywords import HAND_SIZE, STARTING_SHIPS
from siegekit.skirmish.content.pack import Content
from siegekit.skirmish.events import Reshuffled
from siegekit.skirmish.options import Options


class Zones(Layout):
    """The piles of both decks. Lists are by seat."""

    def __init__(self, options: Options, content: Content) -> None:
        super().__init__(options, content)
        seats = range(options.players)
        self.clockwise_from = [clockwise(first, options.players) for first in seats]
        self.rivals_of = [order[1:] for order in self.clockwise_from]

        self.hand_size = miniature.HAND_SIZE if options.miniature else HAND_SIZE
        self.starting_ships = miniature.STARTING_SHIPS if options.miniature else STARTING_SHIPS

        self.all_territories = (
            miniature.territories(content) if options.miniature else deck_of(content.territories)
        )
        self.most_territory_copies = max(Counter(self.all_territories).values())
        territories = self.stock("territories", self.all_territories)
        self.territory_deck = territories.face_down("territory deck")
        self.contested = territories.face_up("contested")
        self.owned = [territories.face_up(f"territories {seat}") for seat in seats]
        self.abandoned = territories.face_up("discarded territories")

        self.all_actions = miniature.actions(content) if options.miniature else deck_of(content.actions)
        self.most_action_copies = max(Counter(self.all_actions).values())
        actions = self.stock("actions", self.all_actions)
        self.action_deck = actions.face_down("action deck")
        self.hand = [actions.private(f"hand {seat}", seen_by=[seat]) for seat in seats]
        self.committed = [actions.private(f"committed {seat}", seen_by=[seat]) for seat in seats]
        self.revealed = [actions.face_up(f"revealed {seat}") for seat in seats]
        self.discards = actions.face_up("discards")
        self.actions = Deck(self.action_deck, self.discards, lambda state, _: state.emit(Reshuffled))
