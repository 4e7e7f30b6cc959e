"""Where the cards and tiles lie, and who sees them."""

from collections.abc import Iterable
from typing import TypeVar

from siegekit.earthsiege.content.entries import ActionCard, CombatCard
from siegekit.earthsiege.content.keywords import ALIEN, HUMAN, SIDE_OF, CrisisDeck, Side
from siegekit.earthsiege.content.pack import Content
from siegekit.earthsiege.options import Options
from siegekit.kernel import Card, Layout, deck_of
from siegekit.kernel.table import Deck

C = TypeVar("C", bound=Card)


class PlayerDeck(Deck[C]):
    """One side's action cards or combat cards. A bot has none."""

    def __init__(self, layout: Layout, side: Side, kind: str, cards: list[C], seats: tuple[int, ...]) -> None:
        self.side, name = side, f"{side}-{kind}"
        self.stock = stock = layout.stock(f"{name} cards", deck_of(cards))
        pile = stock.face_down(f"{name}-deck")
        self.hand = stock.private(f"{name}-hand", seen_by=seats)
        super().__init__(pile, stock.face_up(f"{name}-discards"))
        self.aside = stock.face_up(f"{name}-aside")
        self.trash = stock.face_up(f"{name}-trash")


class CombatDeck(PlayerDeck[CombatCard]):
    """Combat cards also lie face down until revealed, and then on the table until the combat ends."""

    def __init__(self, layout: Layout, side: Side, cards: list[CombatCard], seats: tuple[int, ...]) -> None:
        super().__init__(layout, side, "combat", cards, seats)
        self.pick = self.stock.private(f"{side}-combat-pick", seen_by=seats)
        self.table = self.stock.face_up(f"{side}-combat-table", ordered=True)
        self.shown = self.stock.face_up(f"{side}-combat-shown")


class BotDeck(Deck[C]):
    """A bot's cards. The one being resolved is `drawn`."""

    def __init__(self, layout: Layout, side: Side, cards: Iterable[C]) -> None:
        stock = layout.stock(f"{side}-bot cards", deck_of(cards))
        pile = stock.face_down(f"{side}-bot-deck")
        self.side = side
        self.drawn = stock.face_up(f"{side}-bot-drawn")
        super().__init__(pile, stock.face_up(f"{side}-bot-discards", ordered=True))


class Zones(Layout):
    """Every zone, and the seats that go with each side and role."""

    def __init__(self, options: Options, content: Content) -> None:
        super().__init__(options, content)
        self.bot = options.bot
        self.seat_of = {role: seat for seat, roles in enumerate(options.seating()) for role in roles}
        self.seats = {
            side: tuple(sorted({seat for role, seat in self.seat_of.items() if SIDE_OF[role] is side}))
            for side in Side
        }
        self.actions: dict[Side, PlayerDeck[ActionCard]] = {}
        self.combat: dict[Side, CombatDeck] = {}
        for side, seats in self.seats.items():
            actions = [card for card in content.action_cards if card.side is side and seats]
            combat = [card for card in content.combat_cards if card.side is side and seats]
            self.actions[side] = PlayerDeck(self, side, "action", actions, seats)
            self.combat[side] = CombatDeck(self, side, combat, seats)

        salvage = self.stock("salvage tiles", deck_of(content.salvage if self.seats[HUMAN] else ()))
        self.salvage_pool = salvage.face_down("salvage-pool")
        self.salvage_owned = salvage.face_up("salvage-owned")
        self.salvage_aside = salvage.face_up("salvage-aside")
        self.salvage_spent = salvage.face_up("salvage-spent")

        self.crises = crises = self.stock("Crisis cards", deck_of(content.crises))
        self.crisis_decks = {deck: crises.face_down(f"{deck}-deck", pool=deck) for deck in CrisisDeck}
        self.crises_drawn = crises.face_up("crises-drawn", ordered=True)

        self.alien_bot = BotDeck(self, ALIEN, content.alien_bot_cards if self.bot is ALIEN else ())
        self.human_bot = BotDeck(self, HUMAN, content.human_bot_cards if self.bot is HUMAN else ())
