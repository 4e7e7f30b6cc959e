"""A view of Skirmish as text, array and picture."""

import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from siegekit import Rng, skirmish
from tests.skirmish.table import play, table


def mid_bid():
    game = table("x", "free", "strong", target="iberia", owned=["", "arabia siberia"], reserves=[6, 12, 4])
    play(game, 2, 0)
    return game


def test_the_text_shows_the_table_and_only_the_viewers_card():
    text = str(mid_bid().view(2))
    rows = [" ".join(line.split()) for line in text.splitlines()]
    assert "Target: Iberia. Europe, 2 points, Salvage 1." in text
    assert "Orange (seat 1) 9 12 0 3 face-down, passed" in rows
    assert "Green (you) 1 4 0 3 strong" in rows
    assert rows[rows.index("Orange owns:") + 1] == "Asia: Arabia (3), Siberia (2); bonus 1"
    assert "free" not in text


def test_the_text_fits_80_columns_throughout_a_game():
    game, rng = skirmish.new_game(seed=2, players=5), Rng(2)
    while not game.is_over:
        game.rollout(rng, 7)
        assert max(map(len, str(game.referee_view()).splitlines())) <= 80


def test_the_array_orders_seats_from_the_viewer():
    view = mid_bid().view(2)
    array, layout = view.to_array(), view.spec.array_layout
    assert (array[layout["reserves"]] * 40).round().tolist() == [4, 4, 12]
    assert (array[layout["deployed"]] * 20).round().tolist() == [0, 2, 0]
    assert array[layout["passed"]].tolist() == [0, 0, 1]
    assert array[layout["played"]].reshape(3, -1).sum(axis=1).tolist() == [1, 0, 0]


def test_the_picture_names_owners_and_hides_rivals_cards():
    words = list(ElementTree.fromstring(mid_bid().view(2).to_svg()).itertext())
    assert {"Arabia: Orange", "Iberia: Target"} <= set(words)
    assert (words.count("face-down"), words.count("strong"), words.count("free")) == (2, 1, 0)


def test_the_custom_cards_example_plays_its_new_card(tmp_path):
    example = Path(__file__).parents[2] / "examples" / "custom_cards.py"
    command = [sys.executable, example, "--seed", "1"]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    assert "Mothership x2: Cost 4/6. Attack 9/15." in output
    assert "unknown effect 'levy'" in output
    assert "resolves: gain a Ship for each Territory you own" in output
