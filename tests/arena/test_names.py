"""Players by name, and the command line that measures them."""

import subprocess
import sys

import pytest

from siegekit import OptionError, arena, stellarsiege
from siegekit.players import GreedyPlayer, ISMCTSPlayer, RandomPlayer
from tests.players.toys import Race

BOTS = """
from __future__ import annotations
from dataclasses import dataclass

@dataclass
class Picks:
    index: int = 0
    def choose(self, view, rng):
        return view.legal_moves()[self.index]

class Needy:
    def __init__(self, model): ...

def function(view, rng):
    return view.legal_moves()[0]

def nth(view, rng, index=0):
    return view.legal_moves()[index]

instance = Picks()
number = 3
"""


@pytest.fixture
def bots(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    (path := tmp_path / "My Bots.py").write_text(BOTS)
    return path


@pytest.mark.parametrize(
    ("name", "player"),
    [
        (" Random ", RandomPlayer()),
        ("greedy:3", GreedyPlayer(samples=3)),
        ("ismcts", ISMCTSPlayer()),
        ("ismcts:500", ISMCTSPlayer(simulations=500)),
        ("ismcts:simulations=500,exploration=1", ISMCTSPlayer(simulations=500, exploration=1)),
        ("ISMCTS:20, rollout_limit = none", ISMCTSPlayer(simulations=20, rollout_limit=None)),
        ("heuristic", stellarsiege.HeuristicPlayer()),
        ("expert:9", stellarsiege.ExpertPlayer(simulations=9)),
    ],
)
def test_built_in_names(name, player):
    for game in ("stellarsiege", stellarsiege, stellarsiege.RULES):
        assert repr(arena.player_named(name, game)) == repr(player)


@pytest.mark.parametrize("attribute", ["Picks", "function", "instance"])
def test_a_file_may_give_a_class_a_function_or_a_player(bots, attribute):
    view = Race.new_game(seed=0).view(0)
    player = arena.player_named(f"{bots}:{attribute}", Race)
    assert str(getattr(player, "choose", player)(view, None)) == "say 0"


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2", 2),
        ("-1e-3", -0.001),
        ("true", True),
        ("Bold", "Bold"),
        ("C:/nets/a.py:b", "C:/nets/a.py:b"),
        ("'a,b=c'", "a,b=c"),
        ("[1, 2]", [1, 2]),
        ("{'ship': 1.5, 'x': 2}", {"ship": 1.5, "x": 2}),
        ("print(1)", "print(1)"),
    ],
)
def test_a_setting_is_a_literal_or_else_text(bots, text, value):
    assert arena.player_named(f"{bots}:Picks:index={text}", Race).index == value


def test_a_function_takes_settings_too(bots):
    assert (
        str(arena.player_named(f"{bots}:nth:index=2", Race)(Race.new_game(seed=0).view(0), None)) == "say 2"
    )


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("expret", "Did you mean 'expert'"),
        ("random:3", "takes no number"),
        ("ismcts:many", "number of simulations"),
        ("ismcts:0", "from 1 up"),
        ("heuristic", "race has no HeuristicPlayer"),
        ("missing.py:Bot", "no file"),
        ("{}", "Say which player"),
        ("{}:Pick", "Did you mean 'Picks'"),
        ("{}:Needy", "without arguments"),
        ("{}:Picks:indx=1", "Did you mean 'index'"),
        ("{}:Picks:1", "written as depth=2"),
        ("{}:Picks:index=", "written as depth=2"),
        ("{}:Picks:index=0,5", "with a point"),
        ("{}:Picks:index=[1", "cannot be read"),
        ("{}:instance:index=1", "made already"),
        ("{}:function:index=1", "It has none"),
        ("ismcts:5,simulations=6", "given twice"),
        ("ismcts:exploration=far", "takes a number"),
        ("{}:number", "not a player"),
    ],
)
def test_bad_names_say_what_is_wrong(bots, name, words):
    with pytest.raises(OptionError, match=words):
        arena.player_named(name.format(bots), Race)


def test_the_command_runs_a_player_from_a_file_in_workers(bots):
    pytest.importorskip("joblib")
    arguments = ["stellarsiege", f"{bots}:Picks", "--against=random", "--games=4", "--seed=0", "--workers=2"]
    printed = subprocess.check_output([sys.executable, "-m", "siegekit", "arena", *arguments], text=True)
    assert printed.startswith("stellarsiege: 4 games on 2 deals, seed 0")
