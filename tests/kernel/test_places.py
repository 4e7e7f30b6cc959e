"""What viewers remember of where cards lie in a face-down pile."""

import json
import pickle
from collections import Counter

import pytest
from attrs import define

import siegekit
from siegekit import Rng, SaveError
from siegekit.kernel.table import state_of
from siegekit.testing.secrecy import check_samples
from siegekit.testing.soundness import expect_possible
from tests.kernel.luck import CARDS, State, Table, do, noted, places, top_down


def looked(seed=1, count=3):
    return do(Table.new_game(seed=seed), lambda state, zones: state.peek(zones.deck, count, by=[0]))


def test_the_verbs_of_luck_use_the_stream_as_its_own_methods_do():
    state = state_of(Table.new_game(seed=1))
    rng, shuffled = state.rng.clone(), list("abcdef")
    assert (state.pick("abc"), state.pick_many("abcdef", 3)) == (rng.choice("abc"), rng.sample("abcdef", 3))
    rng.shuffle(shuffled)
    assert list(state.random_order("abcdef")) == shuffled[::-1]


def test_a_game_may_have_fields_named_like_the_verbs():
    @define
    class Own(State):
        pick: int = 3
        peek: bool = True

    class Rules(Table):
        state_type = Own

    game = do(Rules.new_game(seed=1), lambda state, zones: state.draw(1, zones.deck, to=zones.open))
    state = state_of(game.view(0).sample(1))
    assert (state.pick, state.peek) == (3, True)


def test_cards_seen_on_top_stay_on_top_for_that_seat_alone():
    game = looked()
    assert places(game.view(0)) == noted(game) + (None,) * 7 == top_down(game)[:3] + (None,) * 7
    assert places(game.view(1)) == places(game.public_view()) == (None,) * 10
    assert {top_down(game.view(0).sample(seed))[:3] for seed in range(200)} == {noted(game)}
    assert len({top_down(game.view(1).sample(seed))[:3] for seed in range(50)}) > 20


def test_the_other_places_are_dealt_evenly():
    game = next(game for game in map(looked, range(99)) if noted(game).count(1) == 1)
    view = game.view(0)
    ones = Counter(
        at for seed in range(2100) for at, card in enumerate(top_down(view.sample(seed))) if card == 1
    )
    assert all(abs(ones[at] - 600) < 75 for at in range(3, 10))  # Two copies among seven places.


def test_in_a_rivals_sample_the_seat_still_knows_its_places():
    sample = looked().view(1).sample(5)
    assert places(sample.view(0))[:4] == (*top_down(sample)[:3], None)


def test_an_order_is_secret_and_part_of_the_key():
    def put(order):
        def action(state, zones):
            cards = state.peek(zones.deck, 3, shown=True)
            state.put_back(zones.deck, top=[cards[at] for at in order[:2]], bottom=[cards[order[2]]], by=[0])

        return do(looked(seed), action)

    seed = next(seed for seed in range(99) if len(set(noted(looked(seed)))) == 3)
    a, b, c = noted(looked(seed))
    one, other = put((2, 0, 1)), put((1, 2, 0))
    assert places(one.view(0)) == (c, a, *[None] * 7, b)
    assert top_down(one)[:2] + top_down(one)[-1:] == (c, a, b)
    assert one.view(0).key() != other.view(0).key()
    assert one.view(1) == other.view(1)
    assert places(one.view(1)) == (None,) * 10


def test_only_the_top_cards_can_be_put_back():
    game = looked()
    state, before = state_of(game), top_down(game)
    with pytest.raises(ValueError, match="Only the top cards of deck"):
        state.put_back(state.zones.deck, top=[next(card for card in CARDS if card != before[0])])
    assert top_down(game) == before


def test_whoever_knew_a_place_knows_what_a_rival_drew():
    game = looked()
    seen = noted(game)
    do(game, lambda state, zones: state.draw(2, zones.deck, to=zones.hand[1]) and None)
    hand = state_of(game).zones.hand[1]
    assert game.view(0)._known(hand) == tuple(sorted(seen[:2]))
    assert game.view(2)._known(hand) == ()
    assert places(game.view(0))[:2] == (seen[2], None)


def test_a_card_put_on_a_pile_is_known_there_until_a_shuffle():
    game = do(Table.new_game(seed=2), lambda state, zones: state.draw(1, zones.deck, to=zones.open))
    (card,) = noted(game)
    do(game, lambda state, zones: state.move(card, zones.open, to=zones.deck))
    assert places(game.public_view())[:2] == (card, None)
    do(game, lambda state, zones: state.shuffle(zones.deck))
    assert places(game.public_view()) == (None,) * 10


def test_taking_a_card_that_was_looked_at_takes_that_copy():
    game = next(game for game in map(looked, range(99)) if noted(game).count(1) == 1)
    rest = [card for card in top_down(game)[:3] if card != 1] + [*top_down(game)[3:]]
    do(game, lambda state, zones: state.move(1, zones.deck, to=zones.hand[0]))
    assert list(top_down(game)) == rest
    assert list(places(game.view(0))[:3]) == [*rest[:2], None]


def test_places_survive_saves_and_pickles():
    game = looked()
    for twin in (siegekit.loads(siegekit.dumps(game), game=Table), pickle.loads(pickle.dumps(game))):
        assert twin.view(0) == game.view(0)
        assert places(twin.view(0))[:3] == noted(game)


@pytest.mark.parametrize(
    "damage", [[[99, 1, 1, 0]], [[0, 8, 1, 0]], [[0, 1]], 3, [[9, None, 1, 0]], [["9", 1, 1, 0]]]
)
def test_a_save_with_impossible_places_is_refused(damage):
    data = json.loads(siegekit.dumps(looked()))
    del data["checksum"]
    data["position"]["table"]["places"]["deck"] = damage
    with pytest.raises(SaveError, match="places"):
        siegekit.loads(json.dumps(data), game=Table)


def anything(rng):
    seat, count, number, shown = rng.randrange(3), rng.randrange(1, 4), rng.randrange(9), rng.random() < 0.2
    piles, at = rng.sample(["deck", "side"], 2), rng.randrange(99)

    def action(state, zones):
        pile, other = (getattr(zones, name) for name in piles)
        hand = zones.hand[seat]
        seen = state.peek(pile, count, by=[seat] if number < 3 else (), shown=shown and number < 3)
        if number == 1:
            state.put_back(pile, top=seen[:0:-1], bottom=seen[:1], by=[seat])
        elif number == 2 and seen:
            card = seen[at % len(seen)]
            state.move(card, pile, to=zones.open if card == 7 else hand)
        elif number == 3:
            state.draw(count, pile, to=zones.open if 7 in seen else hand)
        elif number == 4:
            state.draw(count, pile, to=other, shown=shown)
        elif number == 5 and state.cards[hand]:
            state.move(state.pick(state.cards[hand]), hand, to=pile, shown=shown)
        elif number == 6:
            state.move_all(zones.open if at % 2 else other, to=pile)
        elif number == 7:
            state.shuffle_into(hand, pile)
        elif number == 8 and state.cards[pile]:
            state.move(min(state.cards[pile]), pile, to=zones.open)

    return action


@pytest.mark.parametrize("chance", ["seeded", "explicit"])
def test_whatever_is_done_to_piles_what_is_known_is_true(chance):
    for seed in range(6):
        game, rng = Table.new_game(seed=seed, chance=chance, log=False), Rng(seed)
        for step in range(40):
            do(game, anything(rng)).rollout(rng, 0)
            expect_possible(game)
            for view in map(game.view, range(3)):
                sample = view.sample(rng, log=False)
                expect_possible(sample)
                for zone in ("deck", "side"):
                    for world in (game, sample):
                        known = zip(places(view, zone), top_down(world, zone), strict=True)
                        assert all(card in (None, true) for card, true in known)
            if step % 10 == 9:
                assert pickle.loads(pickle.dumps(game)).referee_view() == game.referee_view()
                check_samples(game.clone(chance="seeded"), rng)
