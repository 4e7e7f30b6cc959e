"""Positions typed by hand, with Stellar Siege as the example."""

from collections import Counter

import pytest

import siegekit
from siegekit import SaveError, stellarsiege
from siegekit.kernel.table.backstage import state_of


def start(seed=1, **keys):
    return siegekit.from_position({"game": "stellarsiege", **keys}, seed=seed)


def faults(**keys):
    with pytest.raises(SaveError) as error:
        start(**keys)
    return str(error.value).split("\n- ")[1:]


def names(cards):
    return sorted(map(str, cards))


def pile(game, seat):
    state = state_of(game)
    return [str(card) for card in reversed(state.cards[state.zones.draw_pile[seat]])]


def test_what_is_left_out_is_as_at_set_up():
    game = start()
    assert game.view(0).planets == stellarsiege.new_game(seed=1).view(0).planets
    assert [len(game.view(seat).hand) for seat in (0, 1)] == [4, 4]
    assert (game.current_player, len(pile(game, 0)), game.history) == (0, 26, ())


def test_unknown_cards_are_dealt_evenly_from_the_seed():
    # 29 cards are unknown, 3 of them Dropouts, and 2 are in the hand: 6/29 Dropouts a hand.
    seats = {1: {"hand": ["Roamer", "?", "?"]}}
    hands = [names(start(seed, seats=seats).view(1).hand) for seed in range(100)]
    dealt = Counter(card for hand in hands for card in hand)
    assert (dealt["Roamer"], dealt.total(), len(dealt)) == (100, 300, 12)
    assert 10 <= dealt["Dropout"] <= 33
    assert names(start(0, seats=seats).view(1).hand) == hands[0]


@pytest.mark.parametrize(("seat", "is_known"), [(0, True), ("onlooker", True), ("referee", False)])
def test_the_seat_knows_the_hidden_cards_that_it_names(seat, is_known):
    view = start(seat=seat, seats={1: {"hand": ["Roamer", "?"]}}).view(0)
    assert all("Roamer" in names(view.sample(seed).view(1).hand) for seed in range(20)) is is_known


def test_a_pile_is_listed_from_the_top():
    game = start(seats={0: {"draw_pile": {"top": ["Roamer", "?", "Doubler"], "holds": ["Activator"]}}})
    cards = pile(game, 0)
    assert (cards[0], cards[2], len(cards), "Activator" in cards) == ("Roamer", "Doubler", 26, True)


def test_spelling_is_forgiven(tmp_path):
    path = tmp_path / "table.toml"
    text = """Game = "Stellar Siege"
        "First Player" = "morkolytes"
        round = "3"
        options = { Ending = "Round", first-player = "none" }
        [Seats.Morkolytes]
        Hand = "draw 1 OR 2"
        silenced = True
    """
    path.write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    game = siegekit.from_position(path)
    assert game.view(1).to_position().items() >= {"round": 3, "turn": 1, "first_player": 1}.items()
    assert game.view(1).to_position()["seats"]["1"] == {"hand": ["Draw 1 or 2"], "silenced": True}
    assert (game.spec.options.ending, game.spec.options.first_player) == ("round", None)


def test_one_error_lists_every_fault():
    seats = {0: {"hand": ["Movr"]}, 1: {"hand": ["Roamer"], "forces": {2: ["Roamer"], 9: []}}, 2: {}}
    assert faults(rond=2, last_round=7, planets=["Ambyra"], seats=seats) == [
        "rond: unknown key. Did you mean 'round'?",
        "planets #1: there is no planet 'Ambyra'. Did you mean 'Ambyria'?",
        "seats, 1, forces, 9: must be a whole number from 1 to 8, not 9.",
        "seats, 2: must be a seat from 0 to 1, not 2.",
        "hand 0: there is no 'Movr' among the aliens. Did you mean 'Mover'?",
        "2 Roamers, but seat 1's deck has 1.",
        "the last round is neither this round nor the next.",
    ]


@pytest.mark.parametrize(
    ("army", "fault"),
    [
        (
            {"draw_pile": 20},
            "has 30 cards besides those named, but the position has 4 in hand 0, 20 in draw pile 0",
        ),
        ({"hand": 31}, "has 30 cards besides those named, but the position has 31 in hand 0"),
        (
            {"hand": {"count": 1, "holds": ["Mover", "Mover"]}},
            "hand 0 has 1 card, but more than that are named",
        ),
        ({"discards": 2}, "discards 0 is face up, so each of its cards must be named"),
        ({"hand": True}, "must be a list of names, or a number of cards, not true"),
        ({"gave": ["Roamer", "Roamer"]}, "gave away more copies of Roamer than it had"),
    ],
)
def test_cards_must_add_up(army, fault):
    assert fault in " ".join(faults(seats={0: army}))


@pytest.mark.parametrize(
    ("position", "words"),
    [
        (None, "unless a turn is about to start"),
        ({}, 'add game = "NAME"'),
        ({"game": "stelar"}, "Did you mean 'stellarsiege'"),
        ({"game": "stellarsiege", "format": 2}, "upgrade siegekit"),
        ({"game": "stellarsiege", "options": {"planets": "ab"}}, "eight letters"),
        ({"game": "stellarsiege", "mixed": ["alien"]}, "Did you mean 'aliens'"),
        ({"game": "stellarsiege", "seats": [{}, {}]}, "must be a table"),
        ("no such file.toml", "cannot be read"),
    ],
)
def test_what_is_no_position_is_refused(position, words):
    with pytest.raises(SaveError, match=words):
        siegekit.from_position(position)


def test_a_position_asks_for_its_own_pack():
    pack = {"extends": "default", "aliens": [{"name": "Roamer", "copies": 9}]}
    position = stellarsiege.new_game(content=pack, seed=1).view(0).to_position()
    with pytest.raises(SaveError, match="a pack of its own"):
        siegekit.from_position(position)
    assert len(pile(siegekit.from_position(position, content=pack), 0)) == 34


def test_a_turn_does_not_go_by_for_want_of_a_dropout():
    game = start(seats={0: {"hand": ["Roamer"], "random_alien": True}})
    assert (game.current_player, names(game.legal_moves())) == (0, ["pass"])


def test_a_game_without_positions_says_so():
    class Plain(stellarsiege.RULES):
        name = "plain"
        position_type = None

    with pytest.raises(SaveError, match="do not describe positions"):
        Plain.new_game().view(0).to_position()
    with pytest.raises(SaveError, match="do not describe positions"):
        siegekit.from_position({"game": "plain"}, game=Plain)


@pytest.mark.parametrize(
    ("game", "path", "card", "size"),
    [
        ("stellarsiege", ("seats", "1"), "Mover", 4),
        ("skirmish", ("seats", "1"), "Mothership", 4),
        ("islandsiege", ("seats", "1"), "Raven", 3),
        ("earthsiege", ("alien", "combat_cards"), "Ambush", 4),
        ("conquest", ("groups", "1"), "Heat Ray", 4),
    ],
)
def test_a_hand_without_a_count_has_its_usual_size(game, path, card, size):
    owner = {"hand": {"holds": [card]}} | ({"race": "Oolan Puppeteers"} if game == "conquest" else {})
    table = siegekit.from_position({"game": game, path[0]: {path[1]: owner}}, seed=1)
    hand = table.referee_view().to_position()[path[0]][path[1]]["hand"]
    assert len(hand) == size and card in hand


def test_an_option_among_the_other_keys_is_sent_to_its_place():
    with pytest.raises(SaveError, match="2 faults") as error:
        siegekit.from_position({"game": "skirmish", "Players": 4, "preset": "4-players"})
    assert "Players: is no key of a position: write options = { players = ... }" in str(error.value)
    assert "preset: is no key of a position: write its options" in str(error.value)
    assert start(first_player=1).current_player == 1
