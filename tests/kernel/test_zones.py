"""What viewers remember of hidden zones, and how samples deal them."""

from collections import Counter

from attrs import define, frozen

from siegekit import kernel
from siegekit.testing import editing


class Zones(kernel.Layout):
    def __init__(self, options, content):
        super().__init__(options, content)
        cards = self.stock("cards", [1, 1, 2, 2, 3, 4, 5, 6, 7, 8])
        self.deck = cards.face_down("deck")
        self.open = cards.face_up("open")
        self.hand = [cards.private(f"hand {seat}", seen_by=[seat], bars=[6]) for seat in range(3)]
        self.side = cards.face_down("side deck", pool="side")


@define
class State(kernel.GameState):
    pass


@frozen
class Wait(kernel.Decision):
    def moves(self, state):
        return kernel.NO_MOVES


class View(kernel.GameView):
    __slots__ = ()


class Sandbox(kernel.Rules):
    name = "sandbox"
    layout_type, menu_type, state_type, view_type = Zones, kernel.MoveMenu, State, View

    def seat_names(self, options):
        return "ABC"

    def set_up(self, state):
        zones = state.zones
        state.cards[zones.open], state.cards[zones.deck], state.cards[zones.side] = (
            (1, 1, 2),
            (6, 5, 4, 3, 2),
            (7, 8),
        )
        state.push(Wait(0))


def dealt(view, pick, count=200):
    """How often each content of a zone comes up in samples."""
    states = (view.sample(seed)._state for seed in range(count))
    return Counter(tuple(sorted(state.cards[pick(state.zones)])) for state in states)


def test_a_decision_without_moves_offers_pass():
    assert Sandbox.new_game().legal_moves() == (kernel.Pass(),)


def test_cards_seen_entering_a_hand_stay_there_in_samples():
    with editing(game := Sandbox.new_game()) as state:
        state.move(1, state.zones.open, to=state.zones.hand[0])
        state.draw(1, state.zones.deck, to=state.zones.hand[0])
    assert set(dealt(game.view(1), lambda zones: zones.hand[0])) == {(1, 2), (1, 3), (1, 4), (1, 5)}


def test_a_card_leaving_unseen_costs_one_of_each_known_kind():
    views = []
    for leaving in (1, 2):
        with editing(game := Sandbox.new_game()) as state:
            hands = state.zones.hand
            state.move_all(state.zones.open, to=hands[0])
            state.move(leaving, hands[0], to=hands[1])
        assert game.view(2)._known(hands[0]) == (1,)
        assert game.view(0)._known(hands[1]) == (leaving,)
        assert game.view(1)._known(hands[0]) == ((1, 2) if leaving == 1 else (1, 1))
        views.append(game.view(2))
    assert views[0] == views[1]


def test_a_zone_moved_whole_keeps_what_was_known_of_it():
    with editing(game := Sandbox.new_game()) as state:
        state.move(1, state.zones.open, to=state.zones.hand[0])
        state.shuffle_into(state.zones.hand[0], state.zones.deck)
    assert game.view(1)._known(state.zones.deck) == (1,)
    assert {game.view(1).sample(seed)._state.cards[state.zones.deck].index(1) for seed in range(99)} == set(
        range(6)
    )


def test_showing_teaches_only_its_audience_and_counts_no_copy_twice():
    with editing(game := Sandbox.new_game()) as state:
        hand = state.zones.hand[0]
        state.draw(2, state.zones.deck, to=hand)
        state.show(hand, [3], to=[1])
        state.show(hand, to=[1])
    assert [game.view(seat)._known(hand) for seat in range(3)] == [(2, 3), (2, 3), ()]
    assert game.view(0).sample(0).view(1)._known(hand) == (2, 3)
    assert game.view(2).sample(0).view(1)._known(hand) == ()


def test_samples_are_uniform_within_a_bar():
    with editing(game := Sandbox.new_game()) as state:
        state.draw(1, state.zones.deck, to=state.zones.hand[0])
    hands = dealt(game.view(1), lambda zones: zones.hand[0], 800)
    assert sorted(hands) == [(2,), (3,), (4,), (5,)]
    assert all(160 < count < 240 for count in hands.values())
    tops = Counter(game.view(1).sample(seed)._state.cards[state.zones.deck][-1] for seed in range(800))
    assert 160 < tops[6] < 240


def test_pools_stay_apart_until_a_card_crosses_unseen():
    with editing(game := Sandbox.new_game()) as state:
        assert set(dealt(game.view(1), lambda zones: zones.side)) == {(7, 8)}
        state.draw(1, state.zones.side, to=state.zones.hand[0])
    assert set(dealt(game.view(0), lambda zones: zones.side)) == {(7,)}
    assert {(7,), (8,)} < set(dealt(game.view(1), lambda zones: zones.side))


def test_a_recycling_draw_empties_the_deck_before_it_reshuffles():
    with editing(Sandbox.new_game()) as state:
        zones = state.zones
        state.move(6, zones.deck, to=zones.side)
        drawn = state.draw_recycling(9, zones.deck, zones.open, to=zones.hand[0])
    assert (drawn[:4], sorted(drawn[4:])) == ((2, 3, 4, 5), [1, 1, 2])
