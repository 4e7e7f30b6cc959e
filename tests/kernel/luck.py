"""A table on which a test makes each step do whatever it likes with dice and cards."""

from attrs import define, frozen

from siegekit import kernel
from siegekit.kernel.table import state_of

CARDS = (1, 1, 1, 2, 2, 3, 4, 5, 6, 7)


class Zones(kernel.Layout):
    def __init__(self, options, content):
        super().__init__(options, content)
        cards = self.stock("cards", CARDS)
        self.deck = cards.face_down("deck")
        self.side = cards.face_down("side deck")
        self.open = cards.face_up("open")
        self.hand = [cards.private(f"hand {seat}", seen_by=[seat], bars=[7]) for seat in range(3)]


@define
class State(kernel.GameState):
    noted: tuple[int, ...] = ()


@frozen
class Act(kernel.Decision):
    def moves(self, state):
        return kernel.NO_MOVES

    def passed(self, state):
        state.noted = tuple(Table.action(state, state.zones) or ())
        state.push(self)

    def __str__(self):
        return "Pass."


class View(kernel.GameView):
    __slots__ = ()


class Table(kernel.Rules):
    name = "luck"
    layout_type, menu_type, state_type, view_type = Zones, kernel.MoveMenu, State, View
    action = None

    def seat_names(self, options):
        return "ABC"

    def scores(self, state):
        return [0, 0, 0]

    def set_up(self, state):
        state.cards[state.zones.deck] = CARDS
        state.shuffle(state.zones.deck)
        state.push(Act(0))


def do(game, action):
    """Make one step, which runs `action(state, zones)` and notes the numbers that it returns."""
    Table.action = action
    game.step("pass")
    return game


def noted(game):
    return state_of(game).noted


def top_down(game, zone="deck"):
    state = state_of(game)
    return state.cards[getattr(state.zones, zone)][::-1]


def places(view, zone="deck"):
    return view._places(getattr(view._state.zones, zone))
