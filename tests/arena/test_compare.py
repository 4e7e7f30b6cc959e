"""The sequential test: its error rates on synthetic scores, and `compare` on a toy game."""

import random
from statistics import NormalDist, mean

import pytest

from siegekit import OptionError, arena
from siegekit.arena.sequential import SequentialTest
from tests.players.toys import Race, Says

# Ways for a deal's score to have the mean p.
DEALS = {
    "won or lost whole": lambda rng, p: float(rng.random() < p),
    "two independent games": lambda rng, p: ((rng.random() < p) + (rng.random() < p)) / 2,
    "mostly split": lambda rng, p: 0.5 if rng.random() < 0.7 else float(rng.random() < (p - 0.35) / 0.3),
    "rare disasters": lambda rng, p: 0.75 * (rng.random() < p / 0.75),
}


def trials(deal, p, margin, count):
    """The share of tests that say "stronger", and their mean number of deals."""
    rng, found = random.Random(0), []
    for _ in range(count):
        test, deals = SequentialTest(margin), 0
        while test.verdict == "undecided":
            test.add(deal(rng, p))
            deals += 1
        found.append((test.verdict == "stronger", deals))
    return tuple(map(mean, zip(*found, strict=True)))


@pytest.mark.parametrize(("margin", "count"), [(0.1, 300), pytest.param(0.05, 2000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("kind", DEALS)
def test_each_error_is_made_at_most_one_time_in_twenty(kind, margin, count):
    passed, _ = trials(DEALS[kind], 0.5, margin, count)
    found, deals = trials(DEALS[kind], 0.5 + margin, margin, count)
    print(f"{kind}: {passed:.1%} of equals passed, {1 - found:.1%} of gains missed, {deals:.0f} deals")
    assert max(passed, 1 - found) <= 0.05 + 2 * (0.05 * 0.95 / count) ** 0.5


@pytest.mark.parametrize("count", [200, pytest.param(2000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("margin", [0.05, 0.1])
def test_a_score_of_60_percent_takes_fewer_games_than_a_fixed_run_of_the_same_power(margin, count):
    power, deals = trials(DEALS["two independent games"], 0.6, margin, count)
    z = NormalDist().inv_cdf
    fixed = ((z(0.95) * 0.5 + z(min(power, 0.99)) * 0.24**0.5) / 0.1) ** 2
    print(f"Margin {margin}: power {power:.1%} in {2 * deals:.0f} games, against {fixed:.0f}")
    assert power > 0.92
    assert 2 * deals < 0.75 * fixed


@pytest.mark.parametrize(
    "options", [{}, {"players": 3}, {"players": 4, "sides": "pairs"}, {"sides": "together"}], ids=str
)
@pytest.mark.parametrize(("new", "verdict"), [(3, "stronger"), (1, "not stronger"), (0, "not stronger")])
def test_the_verdict_on_a_better_an_equal_and_a_worse_player(options, new, verdict):
    found = arena.compare(Race, Says(new), Says(1), options=options, seed=0)
    assert (found.verdict, found.games) == (verdict, found.report.games)
    assert found.games < 300
    assert f"new is {verdict} than old" in str(found)


def test_it_stops_at_the_first_deal_that_tells_and_resumes_to_the_same_verdict(tmp_path):
    def compare(**settings):
        return arena.compare(Race, Says(3), Says(2), seed=0, **settings)

    whole, out = compare(), tmp_path / "r.jsonl"
    assert compare(games=whole.games - 2, out=out).verdict == "undecided"
    assert compare(out=out) == whole == compare(out=out)
    assert len(list(arena.read_games(out))) == whole.games
    before = out.read_bytes()
    assert compare(out=out, margin=0.2).games < whole.games
    assert out.read_bytes() == before


@pytest.mark.parametrize(("partner", "verdict"), [(3, "stronger"), (1, "not stronger")])
def test_a_partner_sits_beside_both_and_does_not_compete(partner, verdict):
    found = arena.compare(
        Race, Says(3), Says(1), partner=Says(partner), options={"sides": "together"}, seed=0
    )
    assert (found.verdict, list(found.report.standings)) == (verdict, ["new", "old"])


def test_players_may_be_given_by_name():
    assert list(arena.compare(Race, "random", "random", games=2).report.standings) == [
        "random",
        "random (old)",
    ]


@pytest.mark.parametrize("margin", [0, 0.5, 5, "0.05", None])
def test_a_bad_margin_is_refused(margin):
    with pytest.raises(OptionError, match="margin"):
        arena.compare(Race, Says(3), Says(1), margin=margin)
