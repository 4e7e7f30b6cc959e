"""Where the cards and tiles lie, and who sees them."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from siegekit.earthsiege.content.entries import ActionCard, AlienBotCard, CombatCard, HumanBotCard
from siegekit.earthsiege.content.keywords import ALIEN, HUMAN, SIDE_OF, CrisisDeck, Role, Side
from siegekit.earthsiege.content.pack import Content
from siegekit.earthsiege.options import Options
from siegekit.kernel import Card, Layout, deck_of

C = TypeVar("C", bound=Card)


class Piles(Generic[C]):
    """One side's action cards or combat cards. A bot has none."""

    def __init__(self, layout: Layout, name: str, cards: Iterable[C], seats: tuple[int, ...]) -> None:
        self.stock = stock = layout.stock(f"{name} cards", deck_of(cards))
        self.deck = stock.face_down(f"{name}-deck")
        self.hand = stock.private(f"{name}-hand", seen_by=seats)
        self.discards = stock.face_up(f"{name}-discards")
        self.aside = stock.face_up(f"{name}-aside")
        self.trash = stock.face_up(f"{name}-trash")


class CombatPiles(Piles[CombatCard]):
    """Combat cards also lie face down until revealed, and then on the table until the combat ends."""

    def __init__(
        self, layout: Layout, name: str, cards: Iterable[CombatCard], seats: tuple[int, ...]
    ) -> None:
        super().__init__(layout, name, cards, seats)
        self.pick = self.stock.private(f"{name}-pick", seen_by=seats)
        self.table = self.stock.face_up(f"{name}-table", ordered=True)
        self.shown = self.stock.face_up(f"{name}-shown")


class BotPiles(Generic[C]):
    """A bot's cards. The one being resolved is `drawn`."""

    def __init__(self, layout: Layout, name: str, cards: Iterable[C]) -> None:
        self.stock = stock = layout.stock(f"{name} cards", deck_of(cards))
        self.deck = stock.face_down(f"{name}-deck")
        self.drawn = stock.face_up(f"{name}-drawn")
        self.discards = stock.face_up(f"{name}-discards", ordered=True)


class Zones(Layout):
    """Every zone, and the seats that go with each side and role."""

    def __init__(self, options: Options, content: Content) -> None:
        super().__init__(options, content)
        self.bot = options.bot
        self.seat_of: dict[Role, int] = {
            role: seat for seat, roles in enumerate(options.seating()) for role in roles
        }
        self.seats = {
            side: tuple(sorted({seat for role, seat in self.seat_of.items() if SIDE_OF[role] is side}))
            for side in Side
        }
        self.actions: dict[Side, Piles[ActionCard]] = {}
        self.combat: dict[Side, CombatPiles] = {}
        for side, seats in self.seats.items():
            actions = [card for card in content.action_cards if card.side is side and seats]
            combat = [card for card in content.combat_cards if card.side is side and seats]
            self.actions[side] = Piles(self, f"{side}-action", actions, seats)
            self.combat[side] = CombatPiles(self, f"{side}-combat", combat, seats)

        self.salvage = salvage = self.stock(
            "salvage tiles", deck_of(content.salvage if self.seats[HUMAN] else ())
        )
        self.salvage_pool = salvage.face_down("salvage-pool")
        self.salvage_owned = salvage.face_up("salvage-owned")
        self.salvage_aside = salvage.face_up("salvage-aside")
        self.salvage_spent = salvage.face_up("salvage-spent")

        self.crises = crises = self.stock("Crisis cards", deck_of(content.crises))
        self.crisis_decks = {deck: crises.face_down(f"{deck}-deck", pool=deck) for deck in CrisisDeck}
        self.crises_drawn = crises.face_up("crises-drawn", ordered=True)

        self.alien_bot: BotPiles[AlienBotCard] = BotPiles(
            self, "alien-bot", content.alien_bot_cards if self.bot is ALIEN else ()
        )
        self.human_bot: BotPiles[HumanBotCard] = BotPiles(
            self, "human-bot", content.human_bot_cards if self.bot is HUMAN else ()
        )
