"""A resumed run knows its players by their code and data."""

import os
import subprocess
import sys

import numpy as np
import pytest

from siegekit import OptionError, arena
from siegekit.arena.identity import identity
from siegekit.players import ISMCTSPlayer
from tests.arena.test_results import ROOT
from tests.players.toys import Race

BOT = """
import enum, functools, random, threading
from dataclasses import dataclass
import attrs
import numpy as np
import helper

class Mood(enum.Enum):
    BOLD = 1

@attrs.frozen
class Style:
    words: frozenset = frozenset({"a", "b", "c", "d"})

TABLE = {word: 10 for word in {"x", "y", "z"}}
LOCK, DICE, SEEN, UNUSED = threading.Lock(), random.Random(), {}, 11

@functools.cache
def worth(number):
    return number and worth(number - 1) + 12

@dataclass
class Base:
    weights: object = None
    bias = 13

    @property
    def scale(self):
        return 14

class Bot(Base):
    def __init__(self):
        super().__init__({"layers": [np.arange(5000) + (np.arange(5000) == 2500) * 15]})
        self.style, self.mood = Style(), Mood.BOLD

    def choose(self, view, rng, depth=16):
        import late
        with LOCK:
            SEEN[len(SEEN)] = DICE.random() + worth(2) + TABLE["x"] + helper.score()
        return "say 1"
"""
FILES = {"bot.py": BOT, "helper.py": "def score():\n    return 17\n", "late.py": "VALUE = 18\n"}


@pytest.fixture
def bot(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def forget():
        for name in ("helper", "late"):
            sys.modules.pop(name, None)

    def load(old="", new=""):
        for name, text in FILES.items():
            (tmp_path / name).write_text(text.replace(old, new))
        forget()
        return arena.player_named(f"{tmp_path / 'bot.py'}:Bot", Race)

    yield load
    forget()


def run(player, tmp_path, games=2):
    return arena.run(Race, {"mine": player}, games=games, seed=0, out=tmp_path / "r.jsonl")


@pytest.mark.parametrize("old", ["10", "12", "13", "14", "15", "16", "17", "18", "say 1"])
def test_a_change_to_anything_that_a_player_reaches_is_refused(bot, tmp_path, old):
    run(bot(), tmp_path)
    with pytest.raises(OptionError, match="of 'mine' has changed"):
        run(bot(old, f"{old}0"), tmp_path)


@pytest.mark.parametrize(("old", "new"), [("11", "99"), ("class Bot", "# A comment.\n\n\nclass Bot")])
def test_a_change_that_it_does_not_reach_is_no_change(bot, tmp_path, old, new):
    run(bot(), tmp_path)
    assert run(bot(old, new), tmp_path, games=4).games == 4


def test_what_playing_does_to_a_players_globals_is_no_change(bot, tmp_path):
    player = bot()
    assert [run(player, tmp_path, games).games for games in (2, 4, 6)] == [2, 4, 6]
    assert run(bot(), tmp_path, games=8).games == 8


def test_a_player_is_the_same_in_another_process(bot, tmp_path):
    here = identity(bot())
    script = (
        "import sys; from siegekit.arena.identity import identity; from siegekit.arena import player_named;"
        "print(identity(player_named(sys.argv[1], 'skirmish')))"
    )
    command = [sys.executable, "-c", script, f"{tmp_path / 'bot.py'}:Bot"]
    there = subprocess.check_output(command, cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": "7"}, text=True)
    assert there.strip() == str(here)


def closing_over(value):
    return lambda view, rng: value


def chain(end):
    for _ in range(3000):
        end = [end]
    return end


@pytest.mark.parametrize(
    "make",
    [
        lambda n: closing_over(np.array([0.0, n])),
        lambda n: closing_over(chain(n)),
        lambda n: closing_over(n << 20_000),
        lambda n: ISMCTSPlayer(evaluator=closing_over(n)),
    ],
)
def test_data_counts_wherever_it_is_kept(make):
    assert identity(make(1)) == identity(make(1)) != identity(make(2))
