"""The speed benchmark runs and does its sums. How fast anything is, is not tested."""

import re

import pytest

from benchmarks import ours, speed
from benchmarks.timing import Clock


def test_rounds_interleave_and_give_medians():
    readings = iter([1, 10, 9, 30, 2, 20])
    assert Clock(3, 1).medians({"a": readings.__next__, "b": readings.__next__}) == {"a": 2, "b": 20}


def test_an_aged_position_is_the_same_position_with_a_longer_past():
    young, old = (ours.aged_games("stellarsiege", lengths=lengths)[0] for lengths in (1, 10))
    assert young.referee_view().key() == old.referee_view().key()
    assert len(old.history) > 7 * len(young.history) > 0
    assert len(old.view(0).events) > 7 * len(young.view(0).events) > 0


@pytest.mark.parametrize("section", ["core", "search", "pettingzoo", "length", "undo", "loading", "startup"])
def test_a_section_prints_a_games_figures(section, capsys):
    for library in ("pyspiel", "pettingzoo", "pygame"):
        pytest.importorskip(library)
    speed.main(["--games", "stellarsiege", "--sections", section, "--rounds", "1", "--seconds", "0.001"])
    rows = [line for line in capsys.readouterr().out.splitlines() if line.startswith("| stellarsiege |")]
    assert rows
    assert all(float(cell.replace(",", "")) > 0 for row in rows for cell in row.strip("| ").split("|")[1:])


def test_another_build_is_timed_beside_this_one(capsys):
    speed.main(
        ["--games", "stellarsiege", "--sections", "--beside", ".", "--rounds", "1", "--seconds", "0.001"]
    )
    assert re.search(r"\| stellarsiege \| \d+\.\d\d \|", capsys.readouterr().out)


def test_a_folder_with_no_siegekit_is_not_timed(tmp_path, capsys):
    with pytest.raises(SystemExit):
        speed.main(["--sections", "--beside", str(tmp_path)])
    assert "has no siegekit/__init__.py" in capsys.readouterr().err
