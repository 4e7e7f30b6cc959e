"""Set-up, the turn, Soldiers, the ending and scoring."""

from collections import Counter

import pytest

import siegekit
from siegekit import stellarsiege
from siegekit.players import RandomPlayer
from tests.playing import offered
from tests.stellarsiege.table import ALIENS, forces, hand, moves, padded, play, sizes, table


@pytest.mark.rule("SS-01")
def test_each_player_has_the_printed_deck_and_four_cards():
    view = stellarsiege.new_game(seed=1).referee_view()
    printed = {
        alien: 1 if code in ("roamer", "activator", "doubler") else 3 for code, alien in ALIENS.items()
    }
    for seat in (0, 1):
        assert Counter(view.known_hands[seat] + view.known_draw_piles[seat]) == printed
    assert (view.hand_sizes, view.draw_pile_sizes, view.discards) == ((4, 4), (26, 26), ((), ()))
    assert view.known_draw_piles[0] != view.known_draw_piles[1]


@pytest.mark.rule("SS-01")
def test_planets_lie_in_order_with_random_sides():
    rows = [stellarsiege.new_game(seed=seed).public_view().planets for seed in range(40)]
    assert [{row[index].name for row in rows} for index in range(8)] == [
        {"Siptou", "Valtinia"},
        {"Cordontion", "Zahwilta"},
        {"Emalto", "Iontian"},
        {"Ambyria", "Taltuva"},
        {"Plomeena", "Aspal"},
        {"Hyperion", "Clio"},
        {"Artemis", "Nyx"},
        {"Pandemonia", "Aether"},
    ]


@pytest.mark.rule("SS-02")
@pytest.mark.parametrize(("held", "planet"), [(1, 1), (2, 2), (5, 5), (7, 7), (8, 8), (9, 8), (12, 8)])
def test_the_hand_size_picks_the_planet(held, planet):
    game = table(padded("mover", held))
    play(game, "deploy mover")
    assert forces(game).index("1") + 1 == planet


@pytest.mark.rule("SS-03")
def test_the_alien_effect_is_compulsory_and_precedes_the_optional_planet_effect():
    game = table("d12 x12")
    play(game, "deploy d12")
    assert offered(game) == {"choose 1", "choose 2"}
    play(game, "choose 2")
    assert (sizes(game), offered(game)) == ((3, 4), {"activate cordontion", "pass"})
    play(game, "pass")
    assert game.current_player == 1
    assert not game.public_view().this_turn.random_alien


@pytest.mark.rule("SS-04")
def test_an_empty_hand_refills_after_the_planet_effect():
    game = table("mover")
    play(game, "deploy mover")
    assert sizes(game) == (0, 4)
    play(game, "pass")
    assert sizes(game) == (4, 4)


@pytest.mark.rule("SS-04")
def test_a_hand_emptied_by_the_enemy_waits_for_its_own_turn():
    game = table("ex12 d12", enemy="d12")
    play(game, "deploy ex12", "choose 1")
    assert sizes(game) == (1, 0)
    play(game, "pass")
    assert (sizes(game), game.public_view().deployment_value) == ((1, 4), 4)


@pytest.mark.rule("SS-05")
@pytest.mark.parametrize(
    ("soldier", "results"),
    [
        ("d12", {1: (7, 4), 2: (8, 4)}),
        ("d34", {3: (9, 4), 4: (10, 4)}),
        ("x12", {1: (5, 4), 2: (4, 4)}),
        ("x23", {2: (4, 4), 3: (3, 4)}),
        ("ed12", {1: (6, 5), 2: (6, 6)}),
        ("ed23", {2: (6, 6), 3: (6, 7)}),
        ("ex12", {1: (6, 3), 2: (6, 2)}),
    ],
)
def test_each_soldier_does_what_it_prints(soldier, results):
    for number, hands in results.items():
        game = table(padded(soldier, 7))
        play(game, f"deploy {soldier}")
        assert offered(game) == {f"choose {n}" for n in results}
        play(game, f"choose {number}")
        while isinstance(game.legal_moves()[0], stellarsiege.Discard):
            game.step(game.legal_moves()[0])
        assert sizes(game) == hands


@pytest.mark.rule("SS-05")
def test_the_deployer_picks_the_number_and_the_discarder_the_cards():
    game = table("ex12 d12", enemy="mover roamer d34")
    play(game, "deploy ex12")
    assert game.current_player == 0
    play(game, "choose 2")
    assert (game.current_player, offered(game)) == (
        1,
        moves("discard mover", "discard roamer", "discard d34"),
    )
    play(game, "discard mover", "discard d34")
    assert (hand(game, 1), game.current_player) == (["roamer"], 0)


@pytest.mark.rule("SS-05", "SS-29")
def test_shortfalls_resolve_as_far_as_they_can_and_discards_stay_put():
    game = table("d34 x12", piles=("mover", None))
    discards = game.public_view().discards
    play(game, "deploy d34", "choose 4")
    assert (hand(game), game.public_view().discards) == (["mover", "x12"], discards)

    game = table("x23 mover")
    play(game, "deploy x23", "choose 3")
    assert sizes(game) == (0, 4)


@pytest.mark.rule("SS-29")
def test_with_no_hand_and_no_pile_the_turn_is_lost():
    game = table("mover d12", enemy="", piles=(None, ""))
    play(game, "deploy mover", "pass")
    assert (game.current_player, game.public_view().round, forces(game, 1)) == (0, 2, "00000000")


@pytest.mark.rule("SS-30")
@pytest.mark.parametrize("first", [0, 1])
def test_the_second_player_has_the_last_turn(first):
    for seed in range(20):
        game = stellarsiege.new_game(seed=seed, first_player=first)
        siegekit.play(game, [RandomPlayer(), RandomPlayer()])
        turns = [e.seat for e in game.public_view().events if isinstance(e, stellarsiege.TurnBegan)]
        assert turns == [first, 1 - first] * (len(turns) // 2)


@pytest.mark.parametrize(("ending", "rounds"), [("extra-round", 2), ("round", 1)])
def test_an_empty_draw_pile_brings_the_end(ending, rounds):
    game = table("d12 x12", piles=("mover", None), ending=ending)
    play(game, "deploy d12", "choose 1")
    game.rollout(siegekit.Rng(0))
    assert game.public_view().round == rounds


def test_aether_does_not_call_off_the_end():
    game = table(padded("d12", 8), up=["Aether"], piles=("mover", None))
    play(game, "deploy d12", "choose 1", "activate aether")
    assert (game.public_view().draw_pile_sizes[0], game.public_view().last_round) == (4, 2)


def final(own, enemy, **options):
    return table("", "", forces=own, enemy_forces=enemy, piles=("", ""), **options).outcome


@pytest.mark.rule("SS-31")
def test_most_planets_wins_however_large_the_forces():
    outcome = final({1: "d12", 2: "d12", 4: "x12"}, {3: "d12 d12 d12 x12 x12", 4: "mover"})
    assert (outcome.winners, outcome.scores, outcome.rewards) == ((0,), (2, 1), (1, -1))


@pytest.mark.rule("SS-31")
def test_level_planets_draw_unless_forces_break_the_tie():
    own, enemy = {1: "d12 d12", 2: "x12 x12"}, {2: "d12 d12 d12"}
    assert (final(own, enemy).winners, final(own, enemy).rewards) == ((), (0, 0))
    assert final(own, enemy, tiebreak="forces").winners == (1,)
    assert final({1: "d12"}, {2: "d12"}, tiebreak="forces").winners == ()


def test_planets_can_be_fixed_by_letter_or_name():
    by_letter = stellarsiege.new_game(planets="B????b??")
    assert stellarsiege.new_game(planets=["clio", "Valtinia"]).spec is by_letter.spec
    assert [by_letter.public_view().planets[index].name for index in (0, 5)] == ["Valtinia", "Clio"]


def test_the_first_player_can_be_left_to_chance():
    assert {stellarsiege.new_game(seed=seed, first_player=None).current_player for seed in range(20)} == {
        0,
        1,
    }


@pytest.mark.parametrize("games", [300, pytest.param(10_000, marks=pytest.mark.slow)])
def test_random_games_end_by_the_rules_and_reach_every_kind_of_move(games):
    made = set()
    for seed in range(games):
        game = stellarsiege.new_game(seed=seed)
        game.rollout(siegekit.Rng(-seed - 1))
        assert not game.outcome.truncated
        made.update(move for _, move in game.history)
    assert set(map(type, made)) == set(map(type, game.spec.moves))
    assert len({move.planet for move in made if isinstance(move, stellarsiege.Activate)}) == 16
