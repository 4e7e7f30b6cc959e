"""Where the cards of Island Siege lie."""

from typing import Any

from siegekit.islandsiege.content.keywords import SEATS
from siegekit.islandsiege.content.pack import Content
from siegekit.islandsiege.events import Reshuffled
from siegekit.islandsiege.options import Options
from siegekit.kernel import Layout, Zone
from siegekit.kernel.table import Deck


class Zones(Layout):
    """`drawn` holds three cards until one is picked; `gift` one of the opening exchange."""

    def __init__(self, options: Options, content: Content) -> None:
        super().__init__(options, content)
        cards = self.stock("cards", content.cards)
        self.deck = cards.face_down("deck")
        self.discards = cards.face_up("discards")
        self.draw_deck = Deck(self.deck, self.discards, lambda state, count: state.emit(Reshuffled, count))
        self.announced = cards.face_up("announced")
        self.hand = [cards.private(f"hand {seat}", seen_by=[seat]) for seat in SEATS]
        self.drawn = [cards.private(f"drawn {seat}", seen_by=[seat]) for seat in SEATS]
        self.gift = [cards.private(f"gift {seat}", seen_by=[seat]) for seat in SEATS]
        # Each of these holds one kind of card, which the type of their common stock cannot say.
        self.forts: list[Zone[Any]] = [cards.face_up(f"forts {seat}", ordered=True) for seat in SEATS]
        self.buildings: list[Zone[Any]] = [cards.face_up(f"buildings {seat}", ordered=True) for seat in SEATS]
        self.ships: list[Zone[Any]] = [cards.face_up(f"ships {seat}", ordered=True) for seat in SEATS]
