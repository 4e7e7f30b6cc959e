"""Sides that mix an entrant with a partner."""

import pytest

from siegekit import arena
from tests.arena.test_run import counts, deals, run
from tests.players.toys import Says


@pytest.mark.parametrize(
    ("names", "options", "against", "lineups"),
    [
        ("ap", {"sides": "together"}, None, "ap pa pp pp"),
        ("ap", {"sides": "together", "players": 3}, None, "app pap ppa ppp ppp ppp"),
        ("ap", {"sides": "pairs", "players": 4}, None, "appp papp ppap pppa"),
        ("ap", {"sides": "pairs", "players": 4}, "p", "appp papp ppap pppa"),
        ("apz", {"sides": "pairs", "players": 4}, "z", "azpz pzaz zazp zpza pzpz pzpz zpzp zpzp"),
        ("ap", {"sides": "two-to-one", "players": 3}, None, "app pap ppa ppa"),
    ],
)
def test_an_entrant_takes_each_seat_of_each_side_in_turn(tmp_path, names, options, against, lineups):
    out, lineups = tmp_path / "r.jsonl", sorted(lineups.split())
    entrants = dict.fromkeys(names, Says(0))
    report = run(entrants, options=options, partner="p", against=against, games=2 * len(lineups), out=out)
    assert [sorted(deal) for deal in deals(out)] == [lineups] * 2
    assert arena.read_report(out) == report


def test_a_sides_result_counts_for_its_entrant_wherever_it_sat():
    # A side scores its lowest number, so beside a 2 the 3 is level with the partner's own pair.
    entrants = {"three": Says(3), "one": Says(1), "two": Says(2)}
    report = run(entrants, options={"players": 4, "sides": "pairs", "luck": 1}, partner="two", games=12)
    assert {name: counts(row)[:4] for name, row in report.standings.items()} == {
        "three": (8, 4, 4, 0),
        "one": (8, 0, 0, 8),
        "two": (8, 4, 4, 0),
    }


def test_a_partners_forfeit_loses_for_its_side_alone(tmp_path):
    entrants = {"mine": Says(1), "bad": Says(9)}
    options, out = {"players": 4, "sides": "pairs"}, tmp_path / "r.jsonl"
    run(entrants, options=options, partner="bad", on_error="forfeit", games=4, out=out)
    assert [line["winners"] for line in arena.read_games(out)] == [[0, 2], [1, 3], [1, 3], [1, 3]]


def test_a_setting_that_the_game_has_no_use_for_warns():
    with pytest.warns(UserWarning, match="partner='low'") as caught:
        assert run(options={"sides": "together"}, against="low") == run(options={"sides": "together"})
    assert caught[0].filename.endswith("test_run.py")
    with pytest.warns(UserWarning, match="every side is one seat"):
        assert run(partner="low") == run()
