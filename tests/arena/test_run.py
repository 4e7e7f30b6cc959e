"""Seating, counting and failures, on a game whose results can be worked out on paper."""

import json
import sys
import threading
import traceback
from collections import Counter

import pytest

import siegekit
from siegekit import OptionError, arena
from siegekit.players import RandomPlayer
from tests.players.toys import Race, Says

PAIR = {"high": Says(3), "low": Says(1)}


def run(entrants=PAIR, *, options=None, **settings):
    return arena.run(Race, entrants, options=options, **{"games": 20, "seed": 0, **settings})


def counts(row):
    return row.played, row.wins, row.draws, row.losses, row.truncations, row.forfeits


def deals(path):
    found = {}
    for line in arena.read_games(path):
        found.setdefault(line["seed"], []).append("".join(line["entrants"]))
    return list(found.values())


@pytest.mark.parametrize(
    ("names", "options", "against", "lineups"),
    [
        ("a", {}, None, {"aa"}),
        ("ab", {}, None, {"ab", "ba"}),
        ("abc", {}, None, {"ab", "ba", "ac", "ca", "bc", "cb"}),
        ("abc", {}, "c", {"ac", "ca", "bc", "cb"}),
        ("ab", {"players": 3}, "b", {"abb", "bab", "bba"}),
        ("ab", {"players": 4, "sides": "pairs"}, None, {"abab", "baba"}),
        ("ab", {"players": 3, "sides": "two-to-one"}, None, {"aab", "bba"}),
        ("ab", {"sides": "together"}, "b", {"aa", "bb"}),
        ("abc", {"players": 1}, None, {"a", "b", "c"}),
    ],
)
@pytest.mark.filterwarnings("ignore:against= does nothing")
def test_each_deal_is_played_by_these_lineups(tmp_path, names, options, against, lineups):
    entrants, out = dict.fromkeys(names, RandomPlayer()), tmp_path / "r.jsonl"
    run(entrants, options=options, against=against, games=3 * len(lineups), out=out)
    assert [sorted(deal) for deal in deals(out)] == [sorted(lineups)] * 3


@pytest.mark.parametrize("seats", [3, 4, 5])
@pytest.mark.parametrize("names", ["ab", "abc", "abcd"])
def test_every_entrant_fills_every_seat_equally_often_in_each_deal(tmp_path, names, seats):
    run(dict.fromkeys(names, Says(0)), options={"players": seats}, out=tmp_path / "r.jsonl")
    for deal in deals(tmp_path / "r.jsonl"):
        filled = Counter(place for lineup in deal for place in enumerate(lineup))
        assert len(filled) == seats * len(names)
        assert len(set(filled.values())) == 1


def test_neighbours_vary_between_deals(tmp_path):
    run(dict.fromkeys("abc", Says(0)), options={"players": 3}, games=60, out=tmp_path / "r.jsonl")
    assert len({lineup for deal in deals(tmp_path / "r.jsonl") for lineup in deal}) == 6


def test_games_round_up_to_whole_deals():
    report = run(games=5)
    assert (report.games, report.deals) == (6, 3)


def test_a_seed_fixes_the_run_and_a_fresh_one_is_reported():
    entrants = dict.fromkeys("ab", RandomPlayer())
    first = run(entrants, seed=None, games=100)
    assert run(entrants, seed=first.seed, games=100) == first
    assert run(entrants, seed=None).seed != first.seed


def test_the_rates_match_the_odds():
    # Saying 3 against 1 with rolls of 0 to 5: of 36 pairs of rolls, 26 win, 4 draw and 6 lose.
    report = run(games=2000)
    high, low = report.standings["high"], report.standings["low"]
    assert high.win_rate.low < 26 / 36 < high.win_rate.high
    assert high.reward.low < 20 / 36 < high.reward.high
    assert (high.wins, high.draws, high.losses) == (low.losses, low.draws, low.wins)
    assert high.win_rate.value == pytest.approx(high.wins / 2000)
    met = report.head_to_head["high", "low"]
    assert (met.ahead, met.level, met.behind) == (high.wins, high.draws, high.losses)
    assert met.score.low < 28 / 36 < met.score.high
    assert sum(row.wins for row in report.by_seat["high"]) == high.wins


def test_a_team_counts_once_with_its_own_reward():
    report = run(options={"players": 3, "sides": "two-to-one", "luck": 1})
    assert report.sides == ("P0 + P1", "P2")
    assert counts(report.standings["high"]) == (20, 20, 0, 0, 0, 0)
    assert [row.reward.value for row in report.by_seat["high"]] == [0.5, 1]
    assert [row.win_rate.value for row in report.by_side] == [0.5, 0.5]


def test_one_against_copies_can_win_more_than_its_share():
    report = run(options={"players": 4, "luck": 1}, against="low")
    assert report.fair_share == 0.25
    assert counts(report.standings["high"]) == (20, 20, 0, 0, 0, 0)
    assert counts(report.standings["low"]) == (60, 0, 0, 60, 0, 0)


def test_cooperative_players_are_compared_on_the_same_deals():
    report = run(options={"sides": "together"}, games=600)
    high, low = report.standings.values()
    assert report.fair_share is None
    assert high.win_rate.low < 4 / 6 < high.win_rate.high
    assert low.win_rate.low < 2 / 6 < low.win_rate.high
    assert (high.draws, high.wins + high.losses) == (0, 300)
    met = report.head_to_head["high", "low"]
    assert (met.ahead, met.behind) == (high.wins - low.wins, 0)
    assert "success rate" in str(report)


def test_truncations_are_not_draws():
    assert counts(run(options={"max_steps": 1}).standings["high"]) == (20, 0, 0, 0, 20, 0)


def test_each_seat_of_each_game_gets_a_fresh_copy_with_its_hooks():
    calls = []

    class Once:
        def __init__(self):
            self.life = []

        def start(self, view):
            self.life.append("start")

        def choose(self, view, rng):
            self.life.append("choose")
            return "say 0"

        def finish(self, view):
            calls.append(self.life)

    player = Once()
    run({"once": player}, games=3)
    assert calls == [["start", "choose"]] * 6
    assert player.life == []


def test_waiting_counts_as_time_but_not_as_cpu():
    def slow(view, rng):
        threading.Event().wait(0.02)
        return "say 0"

    row = run({"slow": slow, "low": Says(0)}, games=2).standings["slow"]
    assert row.seconds_per_move >= 0.02 > row.cpu_seconds_per_move


def raises_in_seat_one(view, rng):
    return "say 3" if view.seat == 0 else {}["missing"]


def cheats_in_seat_one(view, rng):
    return "say 3" if view.seat == 0 else "say 9"


def exits_in_seat_one(view, rng):
    return "say 3" if view.seat == 0 else sys.exit(3)


def test_a_player_that_raises_stops_the_run_with_its_traceback_and_seed():
    with pytest.raises(arena.PlayerError, match=r"'buggy' failed in seat 1 .* KeyError: 'missing'") as caught:
        run({"buggy": raises_in_seat_one, "low": Says(1)})
    error = caught.value
    assert "in raises_in_seat_one" in "".join(traceback.format_exception(error))
    assert f"seed={error.seed}" in str(error)
    assert arena.replay(error.line, game=Race).view(1).said == (1,)
    with pytest.raises(KeyError):
        siegekit.play(Race.new_game(seed=error.seed), [Says(1), raises_in_seat_one])


def test_an_illegal_move_stops_the_run_and_lists_the_legal_ones():
    with pytest.raises(arena.PlayerError, match=r"'say 9' is not a move.*Legal moves: say 0"):
        run({"cheat": cheats_in_seat_one, "low": Says(1)})


@pytest.mark.parametrize("player", [raises_in_seat_one, cheats_in_seat_one, exits_in_seat_one])
def test_a_forfeit_loses_that_game_and_no_move_is_substituted(tmp_path, player):
    out = tmp_path / "r.jsonl"
    report = run({"bad": player, "low": Says(1)}, options={"luck": 1}, on_error="forfeit", out=out)
    assert counts(report.standings["bad"]) == (20, 10, 0, 10, 0, 10)
    assert counts(report.standings["low"]) == (20, 10, 0, 10, 0, 0)
    forfeited = [line for line in arena.read_games(out) if line["forfeit"]]
    assert {(line["forfeit"]["seat"], len(line["moves"])) for line in forfeited} == {(1, 1)}


@pytest.mark.parametrize("options", [{"players": 3}, {"players": 4, "sides": "pairs"}, {"sides": "together"}])
@pytest.mark.parametrize("hook", ["start", "finish"])
def test_a_forfeit_never_wins_for_the_entrant_at_fault(options, hook):
    broken = type("Broken", (Says,), {hook: lambda self, view: 1 / 0})(3)
    row = run({"bad": broken, "low": Says(1)}, options=options, on_error="forfeit").standings["bad"]
    assert row.losses == row.played
    assert row.reward.value <= -0.5


class Miscounted(Race):
    def scores(self, state):
        return [1 / 0]


def test_a_fault_in_the_rules_is_nobodys_forfeit():
    with pytest.raises(ZeroDivisionError) as caught:
        arena.run(Miscounted, PAIR, on_error="forfeit")
    assert "seed" in caught.value.__notes__[0]


class Locked(Says):
    def __init__(self):
        self.lock = threading.Lock()


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"entrants": [Says(0)]}, "dict of players"),
        ({"entrants": {}}, "dict of players"),
        ({"entrants": {1: Says(0)}}, "name"),
        ({"entrants": {"a": RandomPlayer}}, "pass an instance"),
        ({"entrants": {"a": Locked()}}, "cannot be copied"),
        ({"entrants": {"a": Says(0)}, "against": "a"}, "Nobody is entered"),
        ({"against": "lo"}, "Did you mean 'low'"),
        ({"partner": "lo"}, "Did you mean 'low'"),
        ({"move_seconds": 0}, "move_seconds"),
        ({"move_seconds": float("nan")}, "move_seconds"),
        ({"move_seconds": "2"}, "move_seconds"),
        ({"memory_mb": 100}, "give 'move_seconds' too"),
        ({"games": 0}, "games"),
        ({"workers": 0}, "workers"),
        ({"seed": "x"}, "seed"),
        ({"on_error": "skip"}, "on_error"),
        ({"options": {"seed": 1}}, "pass seed="),
        ({"options": {"lucky": 1}}, "Did you mean 'luck'"),
        ({"options": "pairs"}, "dict of the game's options"),
    ],
)
def test_bad_settings_are_refused_before_a_file_is_made(tmp_path, settings, words):
    with pytest.raises(OptionError, match=words):
        run(out=tmp_path / "r.jsonl", **settings)
    assert not list(tmp_path.iterdir())


def test_the_report_prints_and_converts_to_records():
    report = run({"high": Says(3), "lo\x1bw": Says(1)}, options={"luck": 1})
    lines = [line.split() for line in str(report).splitlines()]
    assert ["high", "20", "20", "0", "0", "0", "0"] in lines
    assert ["high", "v", "lo?w", "20", "0", "0", "100.0%", "(72.2-100.0)"] in lines  # Wilson's, for 10 of 10.
    assert max(map(len, str(report).splitlines())) <= 80
    sizes = {"standings": 2, "by_side": 2, "by_seat": 4, "head_to_head": 2}
    assert {part: len(json.loads(json.dumps(report.to_records(part)))) for part in sizes} == sizes
    assert report.to_records()[0].items() >= {"entrant": "high", "wins": 20, "win_rate_high": 1}.items()
    with pytest.raises(OptionError, match="by_seat"):
        report.to_records("seats")


@pytest.mark.parametrize(("sides", "panels"), [("each", 2), ("together", 1)])
def test_the_plot_shows_each_win_rate_and_interval(tmp_path, sides, panels):
    pytest.importorskip("matplotlib").use("agg")
    report = run({"$high_{$": Says(3), "_low": Says(1)}, options={"sides": sides})
    figure = report.plot()
    figure.savefig(tmp_path / "plot.svg")
    sys.modules["matplotlib.pyplot"].close(figure)
    assert len(figure.axes) == panels
    for (dot, _, (bar,)), row in zip(figure.axes[0].containers, report.standings.values(), strict=True):
        assert list(dot.get_xdata()) == [row.win_rate.value]
        assert list(bar.get_segments()[0][:, 0]) == pytest.approx([row.win_rate.low, row.win_rate.high])
