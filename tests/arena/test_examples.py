"""The examples about players run."""

import subprocess
import sys

from tests.arena.test_results import ROOT


def example(name, *arguments):
    return subprocess.check_output(
        [sys.executable, ROOT / "examples" / name, "--seed=1", *arguments], text=True
    )


def test_custom_player():
    assert "'searching' is too close to call" in example("custom_player.py", "--games=4")


def test_tournament(tmp_path):
    printed = example(
        "tournament.py",
        "--games=2",
        f"--out={tmp_path / 'r.jsonl'}",
        "--newcomer=heuristic",
        "--players",
        "greedy",
        "random",
    )
    assert "greedy v random, replayed" in printed
    assert "  heuristic: " in printed.partition("The league")[2]
