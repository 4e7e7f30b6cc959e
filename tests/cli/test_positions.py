import tomllib
from pathlib import Path

import siegekit
from siegekit import stellarsiege

# The last turn. Level on planets, a Roamer can take an empty one; a Dropout lands on the lost planet 2.
PUZZLE = """
game = "stellarsiege"
seat = 1
turn = 1
last_round = 1
seats.0.forces = { 2 = ["Mover", "Mover", "Mover"], 1 = ["Dropout", "Dropout", "Dropout"] }
seats.1 = { hand = ["Roamer", "Draw 1 or 2"], silenced = true, forces = { 7 = ["Mover"], 8 = ["Mover"] } }
"""


def test_the_template_is_a_position_with_comments(cli):
    text = cli("position stellarsiege --seed 3 -o ending=round").out
    assert tomllib.loads(text) == stellarsiege.new_game(seed=3, ending="round").view(0).to_position()
    assert "# Give it once a draw pile has run out.\n# last_round" in text


def test_a_save_gives_its_position_at_the_start_of_a_turn(cli):
    game = siegekit.from_position({"game": "stellarsiege", "seats": {0: {"hand": ["Roamer"]}}})
    siegekit.save(game, "start.json")
    assert tomllib.loads(cli("position start.json --seat 1").out) == game.view(1).to_position()
    assert tomllib.loads(cli("position start.json --referee").out) == game.referee_view().to_position()
    game.step("deploy roamer")
    siegekit.save(game, "middle.json")
    assert "middle of a turn" in cli("position middle.json", status=1).err


def test_a_hint_finds_the_winning_move(cli):
    Path("puzzle.toml").write_text(PUZZLE)
    words = cli("hint puzzle.toml --games 10 --seed 1").words
    assert "the expert plays: deploy roamer" in words
    assert "deploy roamer 100% 72% to 100% 0% deploy draw-1-or-2 0% 0% to 28% 100%" in words


def test_a_hint_is_never_about_a_rivals_guessed_hand(cli):
    Path("puzzle.toml").write_text(PUZZLE.replace("seat = 1", "seat = 0"))
    assert "seat 1 decides first" in cli("hint puzzle.toml", status=2).err


def test_a_position_is_played_and_watched_but_never_written_over(cli):
    Path("puzzle.toml").write_text(PUZZLE)
    assert "most planets conquered" in cli("watch puzzle.toml --seed 1").words
    cli("play puzzle.toml heuristic human", ["deploy roamer", "quit"])
    assert Path("puzzle.toml").read_text() == PUZZLE
    assert "its own options" in cli("watch puzzle.toml -o ending=round", status=2).err
