"""Version 1: two players take turns to draw and stake cards, for six turns."""

from enum import StrEnum

from attrs import Factory, define, frozen

from siegekit import kernel


class Suit(StrEnum):
    SEA = "sea"
    SKY = "sky"


class Zones(kernel.Layout):
    def __init__(self, options, content):
        super().__init__(options, content)
        self.cards = self.stock("cards", [*Suit] * 4)
        self.deck = self.cards.face_down("deck")
        self.slots = [self.cards.private(f"slot {seat}", seen_by=[seat]) for seat in (0, 1)]


@frozen
class Bid:
    suit: Suit
    note: str


@define
class State(kernel.GameState):
    tricks: int = 0
    bids: dict[Suit, tuple[Bid, ...]] = Factory(dict)


@frozen
class Pick(kernel.Decision):
    into: kernel.Zone

    def moves(self, state):
        return kernel.PASSING

    def passed(self, state):
        (suit,) = state.draw(1, state.zones.deck, to=self.into, shown=True)
        state.bids[suit] = (*state.bids.get(suit, ()), Bid(suit, "sea"))
        state.emit(Picked, suit, "slot 0")
        state.tricks += 1
        state.push(Pick(1 - self.seat, state.zones.slots[1 - self.seat]))
        if state.tricks == 6:
            state.finish([0], "six turns are played")


@frozen
class Picked(kernel.Event):
    suit: Suit | None
    note: str


class Rules(kernel.Rules):
    name = "stakes"
    layout_type, menu_type, state_type, view_type = Zones, kernel.MoveMenu, State, kernel.GameView

    def seat_names(self, options):
        return ["North", "South"]

    def set_up(self, state):
        state.cards[state.zones.deck] = state.zones.cards.cards
        state.shuffle(state.zones.deck)
        state.push(Pick(0, state.zones.slots[0]))

    def scores(self, state):
        return [0, 0]
