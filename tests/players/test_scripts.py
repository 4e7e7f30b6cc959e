"""The scripts that tune, rank and balance."""

import ast
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import siegekit
from benchmarks import balance, ladder, tune
from benchmarks.choices import ACTIONS, CARDS, KINDS, OTHERS, Choice, Choices
from benchmarks.playing import shares
from siegekit import Outcome, earthsiege, skirmish
from siegekit.players import RandomPlayer
from tests.players.toys import Race

GAME = '''
from functools import partial
from attrs import frozen
from siegekit.players import GuidedPlayer
from siegekit.players.ladder import rung
from siegekit.players.weighted import WeightedPlayer
from tests.players.toys import Race

class Climb(Race):
    name = "climb"

@frozen
class Weights:
    aim: float = 1.0
    idle: float = 0.0
    root: float = 1.0

class HeuristicPlayer(WeightedPlayer):
    """Says the number nearest to its aim. The higher the better."""
    _weights = Weights()

    def rate(self, view):
        if self._weights.root < 0:
            raise ValueError("math domain error")
        return [-abs(move.number - self._weights.aim) for move in view.legal_moves()]

class Fussy(HeuristicPlayer):
    def __init__(self, *, weights=None):
        super().__init__(weights=weights)
        if self._weights.root < 0:
            raise ValueError("no root")

def illegal(view, rng):
    return "say 9"

def ExpertPlayer(simulations=8):
    return GuidedPlayer(HeuristicPlayer(), simulations=simulations)

def player_at(level):
    return rung(level, partial(HeuristicPlayer, weights={"aim": 3}), ExpertPlayer, blunders=(1, 0.5, 0.2))
'''


@pytest.fixture
def climb(tmp_path, monkeypatch):
    """A race without luck, as a command line names it."""
    monkeypatch.setattr(sys, "path", [*sys.path])
    (tmp_path / "climbing.py").write_text(GAME)
    yield [f"{tmp_path / 'climbing.py'}:Climb", "-o", "luck=1"]
    sys.modules.pop("climbing", None)


def rows(text):
    """The cells of every table's rows, by the first."""
    lines = (
        [cell.strip() for cell in line.split("|")[1:-1]] for line in text.splitlines() if line[:1] == "|"
    )
    return {first: rest for first, *rest in lines}


@pytest.mark.parametrize(
    ("options", "winners", "truncated", "expected"),
    [
        ({"players": 3}, (1,), False, [0, 1, 0]),
        ({"players": 3}, (0, 2), False, [0.5, 0, 0.5]),
        ({"players": 4, "sides": "pairs"}, (), False, [0.5, 0.5]),
        ({"players": 2}, (), True, [0.5, 0.5]),
        ({"sides": "together"}, (), False, [0]),
    ],
)
def test_sides_share_a_win(options, winners, truncated, expected):
    assert (
        shares(Race.new_game(**options).spec, Outcome(winners, (), (), "", truncated=truncated)) == expected
    )


@pytest.mark.filterwarnings("ignore:.*matplotlib")
class TestSearch:
    @pytest.fixture(autouse=True)
    def library(self):
        pytest.importorskip("cma")

    def test_tuning_finds_a_better_weight_confirms_it_and_repeats(self, climb, capsys):
        words = [*climb, "--games", "160", "--only", "aim", "--step", "0.6"]
        tune.main(words)
        printed = capsys.readouterr().out
        weights = ast.literal_eval(re.search("weights=(.*)", printed)[1])
        assert weights["aim"] > 1.5 and (weights["idle"], weights["root"]) == (0, 1)
        assert "On 40 fresh deals" in printed and "score 100.0%" in printed and "they are stronger" in printed
        tune.main(words)
        assert capsys.readouterr().out == printed

    def test_one_side_is_tested_beside_the_old_weights_and_a_failing_candidate_loses(self, climb, capsys):
        tune.main([*climb, "--games", "240", "--side", "p1", "--step", "1"])
        printed = capsys.readouterr()
        assert "math domain error" in printed.err and float(rows(printed.out)["root"][1]) >= 0
        assert "On 30 fresh deals" in printed.out and "the old 50.0%" in printed.out

    def test_weights_that_a_constructor_refuses_lose_too(self, climb, capsys):
        player = climb[0].replace(":Climb", ":Fussy")
        tune.main([*climb, "--games", "80", "--only", "root", "--step", "1", "--player", player])
        assert "no root" in capsys.readouterr().err

    def test_a_failing_rival_stops_the_search_at_once(self, climb, capsys):
        with pytest.raises(SystemExit):
            tune.main([*climb, "--games", "40", "--rival", climb[0].replace(":Climb", ":illegal")])
        printed = capsys.readouterr()
        assert "(illegal) chose badly" in printed.err and "Generation" not in printed.err and not printed.out

    def test_stopped_games_do_not_make_new_weights_weaker(self, climb, capsys):
        tune.main([*climb, "--games", "160", "--max-steps", "1"])
        printed = capsys.readouterr().out
        assert "score 50.0%" in printed and "not shown to differ" in printed

    @pytest.mark.parametrize(
        ("script", "words"),
        [(tune, ["--games=8"]), (balance, ["--games=0", "--plan-games=8", "--rival-games=2"])],
    )
    def test_no_rival_is_named_where_all_play_together(self, climb, capsys, script, words):
        script.main([*climb, "-o", "sides=together", *words])
        printed = capsys.readouterr().out
        assert "fresh deal" in printed and "against" not in printed.lower()

    def test_a_plan_is_scored_against_the_named_rival(self, climb, capsys):
        rival = "heuristic:weights={'aim': 0}"
        balance.main(
            [*climb, "--games=0", "--plan-games=80", "--only", "aim", "--rival", rival, "--rival-games=6"]
        )
        printed = capsys.readouterr().out
        assert float(rows(printed)["aim"][1]) > 1.5
        assert re.search(r"On 6 fresh deals against .* it wins 100.0% .*, 2.00 times an even share", printed)


def test_the_test_of_new_weights_shares_no_deal_with_the_search():
    old, new = (
        [next(deals) for _ in range(6)] for deals in (tune.deals(0, [0, 1, 2], fresh=f) for f in (0, 1))
    )
    assert not set(old) & set(new) and [side for _, side in new] == [0, 1, 2, 0, 1, 2]


@pytest.mark.parametrize(
    ("script", "words", "message"),
    [
        (tune, ["--only", "aims"], "Did you mean 'aim'"),
        (tune, ["--side", "P7"], "The sides are: P0, P1"),
        (tune, ["--player", "random"], "no weights"),
        (tune, ["--seconds", "nan"], "above 0"),
        (balance, ["--games", "0"], "--plan-games"),
        (balance, ["--plan-games", "9", "--rival", "nobody"], "no player 'nobody'"),
        (balance, ["--content", "missing.toml"], "missing.toml"),
        (balance, ["--side", "P0"], "--plan-games"),
        (balance, ["--only", "aim"], "--plan-games"),
        (balance, ["--below", "-1"], "from 0 to 100"),
        (balance, ["--plan-games", "9", "--only", "x*"], "There are: aim, idle, root"),
        (ladder, ["--levels", "2"], "two levels"),
        (ladder, ["--out", __file__], "takes a folder"),
    ],
)
def test_bad_input_is_refused_before_any_game(climb, capsys, script, words, message):
    with pytest.raises(SystemExit):
        script.main([*climb, *words])
    printed = capsys.readouterr()
    assert message in printed.err and not printed.out


@pytest.mark.parametrize(("script", "words"), [(tune, []), (balance, ["--plan-games", "9"])])
def test_a_missing_library_is_named_before_any_game(climb, capsys, monkeypatch, script, words):
    monkeypatch.setitem(sys.modules, "cma", None)
    with pytest.raises(SystemExit):
        script.main([*climb, *words])
    printed = capsys.readouterr()
    assert "'bench' extra" in printed.err and not printed.out


def test_weights_are_picked_by_name_or_pattern():
    player = earthsiege.HeuristicPlayer()
    aliens = [name for name in player.weights if name.startswith("alien_")]
    assert tune.Space(player, ["alien_*", "alien_base"]).names == aliens != list(player.weights)


def test_the_ladder_gives_scores_and_ratings(climb, capsys):
    ladder.main([*climb, "--levels", "1", "4", "--games", "200"])
    table = rows(capsys.readouterr().out)
    # A random number ties with the 3 once in four, so the score is 7/8, which is 338 points.
    assert float(table["4"][1].partition("%")[0]) == pytest.approx(87.5, abs=5) and table["4"][2] == "200"
    assert int(table["4"][0].split()[0]) - int(table["1"][0].split()[0]) == pytest.approx(338, abs=80)


def test_balance_finds_an_owners_dead_card(tmp_path, capsys):
    (tmp_path / "pack.toml").write_text(
        'extends = "default"\n[[actions]]\nname = "Dud"\ncopies = 9\ncosts = [0]'
    )
    (tmp_path / "bot.py").write_text(
        "def picky(view, rng):\n"
        "    moves = view.legal_moves()\n"
        "    return str(rng.choice([move for move in moves if str(move) != 'commit dud'] or moves))"
    )
    balance.main(
        ["skirmish", f"--content={tmp_path}/pack.toml", f"--player={tmp_path}/bot.py:picky", "--games=3"]
    )
    printed = capsys.readouterr().out
    assert rows(printed)["Dud"] == ["3", "0.0%", "0%", "rare, in few games"]
    assert rows(printed)["Commit"][:2] == ["3", "100.0%"] and "Dud?" in printed.splitlines()[-1]


@pytest.mark.parametrize(("taken", "is_stand_in", "flag"), [(1, True, "RARE"), (2, True, ""), (0, False, "")])
def test_a_stand_in_under_one_game_in_twenty_is_flagged(taken, is_stand_in, flag):
    findings, row = balance.Findings(skirmish.new_game().spec), Choice(CARDS, "Dud", is_stand_in)
    for game in range(50):
        findings.add(
            balance.Notes([], "", Counter([row] * 3 * (game < 40)), Counter([row] * 3 * (game < taken)))
        )
    assert (findings.rate(row), findings.flag(row)) == (taken / 40, flag)


def test_a_card_with_several_actions_counts_for_each_and_not_when_discarded():
    spec = siegekit.new_game("earthsiege").spec
    choices = Choices(spec)

    def named(text):
        return [row[:2] for row in choices.of[spec.moves[spec.move_id(text)]]]

    assert named("play alien-parasite endure") == [
        (KINDS, "PlayAction"),
        (CARDS, "Alien Parasite"),
        (ACTIONS, "Alien Parasite: Endure"),
        (ACTIONS, "any card: Endure"),
    ]
    assert named("discard alien-parasite") == [(KINDS, "Discard")]
    assert (CARDS, "Alien Politics (Technology)") in named("research alien-politics")
    assert (CARDS, "Alien Politics (ActionCard)") in named("play alien-politics contact-clinics")
    assert named("buy panic-wave") == [(KINDS, "Buy"), (OTHERS, "Buy: Panic Wave")]
    assert (OTHERS, "TakeThreatAction: nuclear launch") in named("threat nuclear-launch oceania")


def test_wins_go_to_the_winners_seat_and_race():
    game = siegekit.new_game("conquest", players=2, seed=4)
    opening, notes = game.public_view(), balance.watch(game.spec, RandomPlayer(), 4)
    (winner,) = siegekit.play(game, [RandomPlayer()] * 2).winners
    assert {(heading, name) for heading, name, share in notes.wins if share} == {
        ("Side", f"{game.spec.seat_names[winner]} (seat {winner})"),
        ("Race", opening.races[winner].name),
    }


def test_an_origin_wins_with_its_own_side():
    spec = siegekit.new_game("earthsiege", alien_origin="Hive Queen", human_origin="Veteran Corps").spec
    wins = {name: share for _, name, share in balance.watch(spec, RandomPlayer(), 0).wins}
    assert wins["Hive Queen"] == wins["Alien (seat 0)"] != wins["Human (seat 1)"] == wins["Veteran Corps"]


@pytest.mark.slow
def test_balance_gives_the_same_report_with_workers():
    pytest.importorskip("joblib")
    command = [sys.executable, "-m", "benchmarks.balance", "stellarsiege", "--player=heuristic", "--games=6"]
    alone, shared = (
        subprocess.check_output([*command, *more], cwd=Path(__file__).parents[2], text=True)
        for more in ([], ["--workers=2"])
    )
    assert alone == shared and alone.startswith("stellarsiege: 6 simulated games")
