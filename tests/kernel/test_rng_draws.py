import math
import statistics
from collections import Counter

import numpy as np
import pytest

from siegekit import Rng


def test_choices_follow_their_weights():
    counts = Counter(Rng(0).choices("abcde", np.array([0, 1, 0, 3, 0], np.float32), k=4000))
    assert counts.keys() == {"b", "d"}
    assert counts["d"] == pytest.approx(3000, abs=4 * math.sqrt(4000 * 3 / 16))


def test_choices_without_weights_are_one_choice_after_another():
    twin = Rng(1)
    assert Rng(1).choices("abc", k=9) == [twin.choice("abc") for _ in range(9)]


@pytest.mark.parametrize("weights", [[1], [0, 0], [-1, 2], [math.nan, 1], [1, math.nan], [math.inf, 1]])
def test_bad_weights_are_refused(weights):
    with pytest.raises(ValueError, match=r"[Ww]eights"):
        Rng(0).choices("ab", weights)


def test_randint_includes_both_ends():
    rng = Rng(0)
    assert {rng.randint(-1, np.int64(2)) for _ in range(100)} == {-1, 0, 1, 2}


def test_uniform_stretches_random():
    assert Rng(5).uniform(2, 6) == 2 + 4 * Rng(5).random()


def test_gauss_is_normal():
    rng = Rng(0)
    drawn = [rng.gauss(3, 2) for _ in range(4000)]
    assert statistics.fmean(drawn) == pytest.approx(3, abs=0.13)
    assert statistics.stdev(drawn) == pytest.approx(2, abs=0.1)
    assert sum(1 < x < 5 for x in drawn) / 4000 == pytest.approx(0.6827, abs=0.03)


def test_a_stream_seeds_numpy_afresh_each_time():
    rng = Rng(7)
    first, second = rng.numpy().random(), rng.numpy().random()
    assert first == Rng(7).numpy().random() != second
