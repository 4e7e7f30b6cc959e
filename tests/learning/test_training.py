import runpy
import sys
from pathlib import Path

import pytest

from siegekit import GAMES

EXAMPLE = Path(__file__).parents[2] / "examples/train_network.py"
TINY = "--size 2 --width 16 --imitation 1 --check-games 2 --games 2 --simulations 2"


@pytest.fixture
def train(tmp_path, monkeypatch, capsys):
    pytest.importorskip("torch")
    pytest.importorskip("matplotlib")

    def run(arguments):
        monkeypatch.setattr(sys, "argv", ["train", "--folder", str(tmp_path), *f"{TINY} {arguments}".split()])
        runpy.run_path(str(EXAMPLE), run_name="__main__")
        return capsys.readouterr().out

    return run


def test_a_tiny_run_trains_plots_and_resumes(train, tmp_path):
    import torch

    assert "Round 1 of 1: imitation, scoring" in train("--self-play 0 --search-games 0")
    before = torch.load(tmp_path / "checkpoint.pt")["network"]
    said = train("--self-play 1 --search-games 2")
    assert "Round 1 of" not in said
    assert "Round 2 of 2: self-play, scoring" in said
    assert "With search, it scores" in said
    after = torch.load(tmp_path / "checkpoint.pt")["network"]
    assert all(0 < (after[name] - before[name]).abs().max() < 0.01 for name in before)
    assert (tmp_path / "progress.png").read_bytes().startswith(b"\x89PNG")
    with pytest.raises(SystemExit, match="another game"):
        train("skirmish")


def test_a_preset_reaches_the_arena(train):
    assert "With search, it scores" in train("skirmish --preset miniature --self-play 1 --search-games 2")


@pytest.mark.parametrize("flag", ["--size", "--width", "--check-every", "--check-games", "--simulations"])
def test_a_setting_of_zero_is_refused_before_training(train, capsys, flag):
    with pytest.raises(SystemExit):
        train(f"{flag} 0")
    assert f"{flag} takes a number from 1 up" in capsys.readouterr().err


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_it_takes_any_game(train, name):
    assert "With search, it scores" in train(f"{name} --self-play 1 --search-games 2")
