"""Ratings: on simulated players of known strength, and from files."""

import random
from itertools import combinations
from math import log10
from statistics import mean

import pytest

from siegekit import OptionError, arena
from siegekit.arena.elo import Ladder
from tests.arena.test_run import run
from tests.players.toys import Says

TRUTH = {"a": 150, "b": 50, "c": -40, "d": -160}
LEAGUES = {
    "round robin": [list(combinations("abcd", 2))],
    "a chain of runs": [["ab"], ["bc"], ["cd"]],
    "three sides": [list(combinations("abcd", 3))],
    "against copies": [["addd", "bddd", "cddd"]],
    "tables of two sizes": [["ab"], ["bcd"]],
}


def simulated(rng, league, deals, shared):
    """Each table is played in every rotation. With `shared` luck, one roll decides all its games of a deal."""
    ladder = Ladder()
    for tables in league * deals:
        contests = []
        for table in tables:
            weights, winner = [10 ** (TRUTH[name] / 400) for name in table], None
            for _ in table:
                if winner is None or not shared:
                    (winner,) = rng.choices(range(len(table)), weights)
                contests.append([(name, float(side == winner)) for side, name in enumerate(table)])
        ladder.add(contests)
    return ladder.ratings(list(TRUTH))


@pytest.mark.parametrize("league", LEAGUES)
def test_ratings_find_the_true_strengths(league):
    found = simulated(random.Random(0), LEAGUES[league], 1000, shared=False)
    assert list(found) == list(TRUTH)
    assert {name: elo.value for name, elo in found.items()} == pytest.approx(TRUTH, abs=25)


@pytest.mark.slow
@pytest.mark.parametrize(("deals", "shared"), [(5, False), (50, False), (50, True)])
@pytest.mark.parametrize("league", LEAGUES)
def test_intervals_hold_the_truth_19_times_in_20(league, deals, shared):
    rng = random.Random(0)
    runs = [simulated(rng, LEAGUES[league], deals, shared) for _ in range(250)]
    held = mean(elo.low <= TRUTH[name] <= elo.high for found in runs for name, elo in found.items())
    print(f"{league}, {deals} deals, shared luck {shared}: {held:.1%}")
    assert 0.92 <= held <= (0.975 if deals > 5 else 1)


def test_two_players_are_apart_by_elos_formula_with_one_draw_added():
    report = run(games=200)
    high = report.standings["high"]
    score = (high.wins + (high.draws + 1) / 2) / 201
    gap = 400 * log10(score / (1 - score))
    assert [elo.value for elo in report.ratings.values()] == pytest.approx([gap / 2, -gap / 2], abs=0.01)


def test_a_perfect_record_has_a_finite_rating():
    assert run(options={"luck": 1}).ratings["high"].value == pytest.approx(200 * log10(20.5 / 0.5), abs=0.01)


@pytest.mark.parametrize("options", [{}, {"players": 4}, {"players": 4, "sides": "pairs"}])
def test_equal_players_are_level_even_one_against_copies(options):
    found = run({"a": Says(1), "b": Says(1)}, options=options, against="b").ratings
    assert all(elo.low < elo.value == 0 < elo.high for elo in found.values())


def test_cooperative_entrants_are_rated_on_the_same_deals():
    report = run(options={"sides": "together"}, games=200)
    met = report.head_to_head["high", "low"]
    score = (met.ahead + (met.level + 1) / 2) / 101
    assert report.ratings["high"].value == pytest.approx(200 * log10(score / (1 - score)), abs=0.01)


def test_a_league_grows_by_playing_only_the_newcomer(tmp_path):
    first, second, copy = (tmp_path / name for name in "abc")
    report = run(games=200, out=first)
    copy.write_bytes(first.read_bytes())
    assert arena.ratings(first) == report.ratings == arena.ratings(first, copy, first)
    run({"new": Says(2), "high": Says(3), "low": Says(1)}, against="new", games=400, seed=1, out=second)
    league = arena.ratings(first, second)
    assert list(league) == ["high", "new", "low"]
    assert league["high"].low > league["new"].high > league["new"].low > league["low"].high


def test_files_that_cannot_be_rated_together_say_why(tmp_path):
    run(out=tmp_path / "a")
    run(out=tmp_path / "rules", options={"luck": 2})
    run({"x": Says(0), "y": Says(1)}, out=tmp_path / "apart")
    run({"high": Says(2), "low": Says(1)}, out=tmp_path / "changed")
    for name, words in {"rules": "fingerprint", "apart": "links 'high' to 'x', 'y'"}.items():
        with pytest.raises(OptionError, match=words):
            arena.ratings(tmp_path / "a", tmp_path / name)
    with pytest.warns(UserWarning, match="'high' is not the same player"):
        arena.ratings(tmp_path / "a", tmp_path / "changed")
    with pytest.raises(OptionError, match="at least one"):
        arena.ratings()
