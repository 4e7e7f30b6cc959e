"""Version 3: the same game, with nearly everything renamed, and a new field in every class."""

from enum import StrEnum
from typing import ClassVar

from attrs import Factory, define, frozen

from siegekit import kernel


class Element(StrEnum):
    OCEAN = "ocean"
    SKY = "sky"


class Zones(kernel.Layout):
    def __init__(self, options, content):
        super().__init__(options, content)
        self.cards = self.stock("tokens", [*Element] * 4)
        self.deck = self.cards.face_down("deck")
        self.slots = [self.cards.private(f"stake {seat}", seen_by=[seat]) for seat in (0, 1)]
        self.cards.face_up("discards")
        self.stock("medals", []).face_up("podium")


@frozen
class Offer:
    element: Element
    note: str
    doubled: bool = False


@define
class State(kernel.GameState):
    turns: int = 0
    bids: dict[Element, tuple[Offer, ...]] = Factory(dict)
    coins: list[int] = Factory(lambda: [3, 3])


@frozen
class Draw(kernel.Decision):
    to: kernel.Zone
    count: int = 1

    def moves(self, state):
        return kernel.PASSING

    def passed(self, state):
        (suit,) = state.draw(self.count, state.zones.deck, to=self.to, shown=True)
        state.bids[suit] = (*state.bids.get(suit, ()), Offer(suit, "sea"))
        state.emit(Drew, suit, "slot 0")
        state.turns += 1
        state.push(Draw(1 - self.seat, state.zones.slots[1 - self.seat]))
        if state.turns == 6:
            state.finish([0], "six turns are played")


@frozen
class Drew(kernel.Event):
    suit: Element | None
    note: str
    loudly: bool = False


class Rules(kernel.Rules):
    name = "stakes"
    version = 3
    renames: ClassVar = {
        2: {
            "class pick": "take",
            "class picked": "drew",
            "field state.tricks": "rounds",
            "field bid.suit": "element",
            "field decision.into": "to",
            "enum suit.sea": "ocean",
        },
        3: {
            "class take": "draw",
            "class bid": "offer",
            "class suit": "element",
            "field state.rounds": "turns",
            "zone slot *": "stake *",
            "stock cards": "tokens",
        },
    }
    layout_type, menu_type, state_type, view_type = Zones, kernel.MoveMenu, State, kernel.GameView

    def seat_names(self, options):
        return ["North", "South"]

    def set_up(self, state):
        state.cards[state.zones.deck] = state.zones.cards.cards
        state.shuffle(state.zones.deck)
        state.push(Draw(0, state.zones.slots[0]))

    def scores(self, state):
        return [0, 0]
