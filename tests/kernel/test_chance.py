"""Explicit chance, against odds worked out by hand."""

import json
import pickle
from collections import Counter
from fractions import Fraction
from itertools import islice
from math import comb

import pytest
from attrs import frozen

import siegekit
from siegekit import IllegalMoveError, OptionError, Rng, SaveError, kernel, outcomes
from siegekit.kernel import D6, Die
from siegekit.kernel.table import state_of
from siegekit.players import RandomPlayer
from tests.kernel.luck import CARDS, Table, do, noted, top_down


def explicit(**options):
    return Table.new_game(seed=0, chance="explicit", **options)


def odds(action, game=None, **options):
    Table.action = action
    found = Counter()
    for probability, after in outcomes(game or explicit(), "pass", **options):
        found[None if after.chance else noted(after)] += probability
    return found


def two_dice(state, zones):
    return [sum(D6.roll_many(state, 2))]


def test_a_chance_point_is_one_die_with_equal_faces_merged():
    game = explicit()
    before = game.view(0)
    do(game, lambda state, _: Die([0, 0, 0, 1, 1, 2]).roll_many(state, 2))
    assert game.chance.outcomes == (("0", Fraction(1, 2)), ("1", Fraction(1, 3)), ("2", Fraction(1, 6)))
    assert (str(game.chance), game.current_player, game.legal_moves(), game.is_over) == (
        "a die",
        None,
        (),
        False,
    )
    game.resolve("2")
    view = game.view(0)
    assert (view.current_player, view.prompt, view.legal_moves(), view.is_over) == (None, None, (), False)
    assert view != before == view.sample(1).view(0)
    game.resolve("1")
    assert (game.chance, game.current_player, noted(game)) == (None, 0, (2, 1))


def test_equal_positions_are_merged_in_either_mode():
    for game in (explicit(), Table.new_game(seed=1)):
        Table.action = two_dice
        found = [(noted(after), probability) for probability, after in outcomes(game, "pass")]
        assert found[0] == ((7,), Fraction(1, 6))
        assert sorted(found) == [((total,), Fraction(6 - abs(7 - total), 36)) for total in range(2, 13)]
        assert not game.history


def test_draws_are_hypergeometric():
    found = odds(lambda state, zones: [state.draw(4, zones.deck, to=zones.open).count(1)])
    assert found == {(ones,): Fraction(comb(3, ones) * comb(7, 4 - ones), comb(10, 4)) for ones in range(4)}


@pytest.mark.parametrize(
    "action",
    [
        lambda state, _: state.pick_many([1, 1, 2], 2),
        lambda state, _: islice(state.random_order([1, 1, 2]), 2),
    ],
)
def test_picks_are_without_replacement(action):
    assert odds(action) == dict.fromkeys([(1, 1), (1, 2), (2, 1)], Fraction(1, 3))


def test_unequal_things_that_read_alike_stay_apart():
    game = do(explicit(), lambda state, _: [state.pick([1, "1", 1]) == 1])
    assert game.chance.outcomes == (("1", Fraction(2, 3)), ("1 (2)", Fraction(1, 3)))
    game.resolve("1 (2)")
    assert noted(game) == (False,)


def test_a_shuffle_decides_nothing_and_a_known_place_is_settled():
    game = do(explicit(), lambda state, zones: state.shuffle(zones.deck))
    assert game.chance is None
    do(game, lambda state, zones: state.peek(zones.deck, by=[1])).resolve("3")
    assert noted(do(game.clone(), lambda state, zones: state.draw(1, zones.deck, to=zones.open))) == (3,)
    second = odds(lambda state, zones: state.draw(2, zones.deck, to=zones.open)[1:], game)
    assert second == {(card,): Fraction(CARDS.count(card), 9) for card in CARDS if card != 3}
    do(game, lambda state, zones: state.shuffle(zones.deck))
    assert odds(lambda state, zones: state.peek(zones.deck), game)[3,] == Fraction(1, 10)


def test_a_change_of_mode_keeps_known_places_and_no_others():
    seeded = do(Table.new_game(seed=3), lambda state, zones: state.peek(zones.deck, 2, by=[2]))
    game = seeded.clone(chance="explicit")
    assert (game.view(2), game.history, game.can_undo) == (seeded.view(2), seeded.history, False)
    assert {cards[:2] for cards in odds(lambda state, zones: state.peek(zones.deck, 3), game)} == {
        noted(seeded)
    }
    worlds = [game.referee_view().sample(seed) for seed in range(20)]
    worlds += [seeded.view(2).sample(seed, chance="explicit").clone(chance="seeded") for seed in range(20)]
    assert {top_down(world)[:2] for world in worlds} == {noted(seeded)}
    assert len(set(map(top_down, worlds))) > 35


def test_no_seat_learns_a_rivals_draw():
    game = do(explicit(), lambda state, zones: state.draw(1, zones.deck, to=zones.hand[1]) and None)
    worlds = [after for _, after in outcomes(game)]
    assert [len({world.view(seat) for world in worlds}) for seat in range(3)] == [1, 7, 1]


def test_an_endless_roll_off_is_opened_likeliest_first():
    def roll_off(state, zones):
        rolls = 1
        while Die([0, 1, 1]).roll(state):
            rolls += 1
        return [rolls]

    ended = {(n,): Fraction(2 ** (n - 1), 3**n) for n in range(1, 6)}
    assert odds(roll_off, limit=5) == {**ended, None: Fraction(2, 3) ** 5}
    assert odds(roll_off, limit=0) == {None: 1}


@pytest.mark.parametrize(
    ("name", "arguments"),
    [("random", ()), ("randrange", (3,)), ("choice", ("ab",)), ("shuffle", ([1, 2],)), ("sample", ("ab", 1))],
)
def test_other_randomness_is_refused_by_name(name, arguments):
    game = explicit()
    before = siegekit.dumps(game)
    with pytest.raises(OptionError, match=rf"state\.rng\.{name}\(\)"):
        do(game, lambda state, _: getattr(state.rng, name)(*arguments))
    assert siegekit.dumps(game) == before


def test_bad_input_is_refused_and_changes_nothing():
    game = do(explicit(), two_dice)
    before = siegekit.dumps(game)
    for outcome in ("7", 1, None, ["1"]):
        with pytest.raises(IllegalMoveError, match="The outcomes are: 1, 2"):
            game.resolve(outcome)
    for call in (lambda: game.step("pass"), lambda: outcomes(game, "pass")):
        with pytest.raises(IllegalMoveError, match="a die is due"):
            call()
    for call in (explicit().resolve, Table.new_game().resolve):
        with pytest.raises(IllegalMoveError, match="cannot be resolved"):
            call("1")
    for call in (Table.new_game, game.clone, lambda chance: game.view(0).sample(1, chance=chance)):
        with pytest.raises(OptionError, match="Did you mean 'explicit'"):
            call(chance="explict")
    with pytest.raises(OptionError, match="limit"):
        outcomes(game, limit=-1)
    assert siegekit.dumps(game) == before


def test_a_game_keeps_its_own_option_named_chance():
    @frozen(kw_only=True)
    class Options(kernel.GameOptions):
        chance: int = 1

    class Rules(Table):
        options_type = Options

    assert Rules.new_game(chance=5).spec.options.chance == 5


def test_undo_takes_back_a_move_with_its_chance_even_after_a_save():
    game, rng, past = explicit(), Rng(0), []
    for _ in range(70):
        past.append(noted(game))
        do(game, two_dice).rollout(rng, 0)
    past.append(noted(game))
    do(game, two_dice).resolve("4")
    for twin in (
        game.clone(),
        pickle.loads(pickle.dumps(game)),
        siegekit.loads(siegekit.dumps(game), game=Table),
    ):
        finished = twin.clone()
        finished.resolve("5")
        assert noted(finished) == (9,)
        for steps in reversed(range(71)):
            twin.undo()
            assert (len(twin.history), twin.chance, noted(twin)) == (steps, None, past[steps])
        assert not twin.can_undo


def test_a_save_whose_step_cannot_happen_is_refused():
    data = json.loads(siegekit.dumps(do(explicit(), two_dice)))
    data["chance"]["due"]["resolved"] = ["9"]
    with pytest.raises(SaveError, match=r"chance\.due"):
        siegekit.loads(json.dumps(data), game=Table)


@pytest.mark.parametrize(
    "run",
    [
        lambda game, seed: game.rollout(Rng(seed)),
        lambda game, seed: siegekit.play(game, [RandomPlayer()] * 3, seed=seed),
    ],
)
def test_play_and_rollout_resolve_chance_fairly_from_their_streams(run):
    def total(seed):
        run(game := explicit(max_steps=1), seed)
        return noted(game)[0]

    Table.action = two_dice
    found = list(map(total, range(720)))
    assert list(map(total, range(10))) == found[:10]
    assert abs(found.count(7) - 120) < 35
    assert abs(found.count(2) - 20) < 15


def test_undo_replays_few_steps_however_long_the_game():
    steps = []
    game = Table.new_game(seed=1)
    past = [
        noted(do(game, lambda state, zones: steps.append(1) or two_dice(state, zones))) for _ in range(500)
    ]
    held = game.clone()
    for expected in reversed(past[400:-1]):
        steps.clear()
        game.undo()
        assert noted(game) == expected
        assert len(steps) < 32
    assert (noted(held), len(held.history), len(state_of(held).agenda)) == (past[-1], 500, 1)
