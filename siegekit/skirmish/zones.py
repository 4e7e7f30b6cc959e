"""Where the cards lie."""

from siegekit.kernel import Layout, deck_of
from siegekit.kernel.table import Deck, clockwise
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
        self.actions = Deck(self.action_deck, self.discards, lambda state, _: state.emit(Reshuffled))
