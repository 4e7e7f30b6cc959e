"""The intervals, against published values and simulated truth."""

import random
import statistics

import pytest

from siegekit import arena
from siegekit.arena.intervals import DealMeans
from tests.players.toys import Race, Says


def estimate(deals):
    means = DealMeans()
    for deal in deals:
        means.add(deal)
    return means.estimate()


# The score-method examples of Newcombe (1998), Statistics in Medicine 17, 857-872.
@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)],
)
@pytest.mark.parametrize("copies", [1, 4])
def test_deals_won_or_lost_whole_give_wilsons_interval_however_often_replayed(wins, games, low, high, copies):
    found = estimate([[deal < wins] * copies for deal in range(games)])
    assert (found.value, found.low, found.high) == pytest.approx((wins / games, low, high), abs=1e-4)


def test_a_long_run_agrees_with_the_standard_error_over_deals(tmp_path):
    out = tmp_path / "r.jsonl"
    report = arena.run(Race, {"a": Says(2), "b": Says(1)}, games=2000, seed=0, out=out)
    rewards = [line["rewards"][line["entrants"].index("a")] for line in arena.read_games(out)]
    by_deal = [(first + second) / 2 for first, second in zip(rewards[::2], rewards[1::2], strict=True)]
    mean, reach = statistics.mean(by_deal), 1.96 * statistics.stdev(by_deal) / 1000**0.5
    found = report.standings["a"].reward
    assert (found.value, found.low, found.high) == pytest.approx(
        (mean, mean - reach, mean + reach), abs=0.002
    )
    # Rotation cancels the luck of the deal, which an interval over separate games would miss.
    assert reach < 0.7 * 1.96 * statistics.stdev(rewards) / 2000**0.5


@pytest.mark.parametrize("deals", [10, 60])
@pytest.mark.parametrize("rate", [0.5, 0.7, 0.95])
@pytest.mark.parametrize("link", ["independent", "same", "opposite"])
def test_the_interval_holds_the_true_rate_about_19_times_in_20(deals, rate, link):
    rng = random.Random(0)

    def deal():
        luck = rng.random()
        return [luck < rate, {"independent": rng.random(), "same": luck, "opposite": 1 - luck}[link] < rate]

    found = [estimate(deal() for _ in range(deals)) for _ in range(400)]
    # Wilson's own interval dips to 91% at 10 trials and a rate of 0.95.
    assert sum(each.low <= rate <= each.high for each in found) / 400 >= (0.93 if deals > 10 else 0.89)
