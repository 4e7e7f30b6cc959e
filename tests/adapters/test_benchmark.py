"""The speed benchmark runs and does its sums. How fast anything is, is not tested."""

import pytest

import siegekit
from benchmarks import ours, sections, speed
from benchmarks.timing import Clock


def test_every_game_has_targets():
    assert set(sections.TARGETS) == set(siegekit.GAMES)


def test_a_figure_on_the_wrong_side_of_its_target_is_marked():
    cells = [
        sections.at_least(0.4, 0.5),
        sections.at_least(0.5, 0.5),
        sections.at_most(4, 3),
        sections.at_most(3, 3),
    ]
    assert ["missed" in cell for cell in cells] == [True, False, True, False]


def test_rounds_interleave_and_give_medians():
    readings = iter([1, 10, 9, 30, 2, 20])
    assert Clock(3, 1).medians({"a": readings.__next__, "b": readings.__next__}) == {"a": 2, "b": 20}


def test_an_aged_position_is_the_same_position_with_a_longer_past():
    young, old = (ours.aged_games("stellarsiege", lengths=lengths)[0] for lengths in (1, 10))
    assert young.referee_view().key() == old.referee_view().key()
    assert len(old.history) > 7 * len(young.history) > 0
    assert len(old.view(0).events) > 7 * len(young.view(0).events) > 0


@pytest.mark.parametrize("section", ["core", "search", "pettingzoo", "length", "startup"])
def test_a_section_prints_a_games_figures_beside_their_targets(section, capsys):
    for library in ("pyspiel", "pettingzoo", "pygame"):
        pytest.importorskip(library)
    speed.main(["--games", "stellarsiege", "--sections", section, "--rounds", "1", "--seconds", "0.001"])
    rows = [line for line in capsys.readouterr().out.splitlines() if line.startswith("| stellarsiege |")]
    assert rows
    assert all("(≥ " in row or "(≤ " in row for row in rows)
