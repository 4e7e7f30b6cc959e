"""The random stream, and dice."""

import copy
import pickle
import random
from collections import Counter
from hashlib import blake2b, shake_128

import numpy as np
import pytest
from hypothesis import given, strategies as st

import siegekit
from examples.new_game import Standoff
from siegekit import Rng
from siegekit.kernel import D6, Die
from siegekit.players import RandomPlayer
from siegekit.testing import editing, script_dice


def documented_word(seed, index):
    key = blake2b(str(seed).encode(), digest_size=16).digest()
    block = shake_128(key + (index // 32).to_bytes(8, "big")).digest(256)
    return int.from_bytes(block[index % 32 * 8 :][:8], "little")


@given(st.integers(-(2**200), 2**200))
def test_the_stream_is_the_documented_one(seed):
    rng = Rng(seed)
    assert [rng.randrange(1000) for _ in range(70)] == [documented_word(seed, i) % 1000 for i in range(70)]
    assert rng.random() == (documented_word(seed, 70) >> 11) / 2**53


@given(st.integers(0, 70), st.integers(0, 100))
def test_a_shuffle_is_fisher_yates_wherever_it_falls_in_a_block(skipped, size):
    rng, items, expected = Rng(1), list(range(size)), list(range(size))
    for _ in range(skipped):
        rng.random()
    rng.shuffle(items)
    for used, last in enumerate(range(size - 1, 0, -1)):
        other = documented_word(1, skipped + used) % (last + 1)
        expected[last], expected[other] = expected[other], expected[last]
    assert items == expected
    assert rng.randrange(999) == documented_word(1, skipped + max(0, size - 1)) % 999


@pytest.mark.parametrize(
    "twin_of", [Rng.clone, copy.copy, copy.deepcopy, lambda r: pickle.loads(pickle.dumps(r))]
)
@pytest.mark.parametrize("drawn", [0, 5, 32])
def test_copies_have_the_same_future(twin_of, drawn):
    rng = Rng(np.int64(4))
    rng.sample(range(50), drawn)
    twin = twin_of(rng)
    assert [twin.random() for _ in range(40)] == [rng.random() for _ in range(40)]


def test_samples_are_uniform_and_ranges_may_be_wide():
    rng = Rng(0)
    counts = Counter(tuple(rng.sample("abc", 2)) for _ in range(6000))
    assert len(counts) == 6
    assert all(880 < count < 1120 for count in counts.values())
    assert max(rng.randrange(2**100) for _ in range(20)) > 2**97
    assert {rng.randrange(-2, 1) for _ in range(50)} == {-2, -1, 0}


def test_spawned_streams_differ():
    rng = Rng(0)
    assert len({rng.spawn().random(), rng.spawn().random(), rng.random()}) == 3


@pytest.mark.parametrize(
    "call", [lambda r: r.randrange(0), lambda r: r.choice([]), lambda r: r.sample([1], 2)]
)
def test_drawing_from_nothing_fails(call):
    with pytest.raises((ValueError, IndexError), match="Cannot"):
        call(Rng(0))


def test_global_generators_are_left_alone():
    before = random.getstate(), np.random.get_state()[1].tolist()
    siegekit.play(siegekit.new_game("stellarsiege"), [RandomPlayer(), RandomPlayer()])
    assert (random.getstate(), np.random.get_state()[1].tolist()) == before


def test_dice_follow_their_script_and_then_their_faces():
    game, symbols = Standoff.new_game(seed=0), Die("LBGGWT")
    script_dice(game, 6, "T", 7)
    with editing(game) as state:
        assert (D6.roll(state), symbols.roll(state)) == (6, "T")
        with pytest.raises(ValueError, match="scripted roll is 7"):
            D6.roll(state)
        rolls = Counter(symbols.roll_many(state, 6000))
    assert 1850 < rolls.pop("G") < 2150
    assert sorted(rolls) == ["B", "L", "T", "W"]
    assert all(880 < count < 1120 for count in rolls.values())
