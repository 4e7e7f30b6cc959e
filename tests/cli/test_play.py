"""`siegekit play`: seating, undo, saving and resuming."""

import itertools
import shlex
from pathlib import Path

import pytest

import siegekit
from siegekit.cli.saving import SaveSlot
from siegekit.cli.sitting import Sitting
from siegekit.kernel.table.backstage import state_of
from tests.cli.keyboard import first_move
from tests.presets import GAMES
from tests.replay.games import played, with_broken_history

PLAY = "play stellarsiege human random --seed 1"
SAVE = Path("stellarsiege.json")


def ctrl_c():
    raise KeyboardInterrupt


def resume_command(result):
    return shlex.split(result.out.splitlines()[-1])[1:]


@pytest.mark.parametrize("name", GAMES)
def test_every_game_can_be_played_stopped_and_resumed(cli, name):
    first = cli(f"play {name} random --seed 2", ["help", "cards", "log", "table", *[first_move] * 4, "quit"])
    assert max(map(len, first.out.splitlines())) <= 80
    cli(resume_command(first), [first_move] * 2)
    assert [seat for seat, _ in siegekit.load(f"{name}.json").history].count(0) == 6


@pytest.mark.parametrize(
    ("words", "seated"),
    [
        ("stellarsiege", ["human", "heuristic"]),
        ("stellarsiege random", ["human", "random"]),
        ("stellarsiege random HUMAN", ["random", "human"]),
        ("skirmish human random", ["human", "random", "random"]),
        ("skirmish human human human random", ["human", "human", "human", "random"]),
        ("skirmish random --players 4 human", ["random", "human", "random", "random"]),
    ],
)
def test_seating(cli, words, seated):
    assert resume_command(cli(f"play {words}"))[2:] == seated


@pytest.mark.parametrize(("stop", "status"), [(["quit"], 0), ([], 0), ([ctrl_c], 130)])
def test_a_resumed_game_is_the_game_that_was_never_stopped(cli, stop, status):
    cli(f"{PLAY} --save whole.json", itertools.repeat(first_move))
    stopped = cli(PLAY, [first_move] * 5 + stop, status)
    assert "seed" not in stopped.out
    cli(resume_command(stopped), itertools.repeat(first_move))
    assert siegekit.load(SAVE).is_over
    assert SAVE.read_text() == Path("whole.json").read_text()


def test_ctrl_c_in_the_middle_of_a_step_saves_a_sound_position(typing):
    def half_a_step():
        state_of(sitting._game).agenda.pop()
        raise KeyboardInterrupt

    sitting = Sitting(siegekit.new_game("stellarsiege", seed=1), ["human", "random"], SaveSlot(), decoys=True)
    typing([half_a_step])
    with pytest.raises(KeyboardInterrupt):
        sitting.run()
    assert SAVE.read_text() == siegekit.dumps(siegekit.new_game("stellarsiege", seed=1))


def test_undo_goes_back_over_the_bots_moves_to_the_persons_decision(cli):
    result = cli(PLAY, ["undo", "save start.json", "deploy mover", "save later.json", "undo"])
    assert "no earlier decision" in result.out
    assert [seat for seat, _ in siegekit.load("start.json").history] == []
    assert "Round 2" in result.out
    assert "Taken back: your 'deploy mover'" in result.out
    assert Path("later.json").read_text() == Path("start.json").read_text()


def test_undo_reaches_into_a_resumed_game_and_events_are_told_again(cli):
    cli(PLAY, ["deploy mover"])
    result = cli(f"play {SAVE} random", ["undo", "deploy mover"])
    assert result.out.count("The Antillians deploy Mover") == 2


@pytest.mark.parametrize(
    "game", [lambda: played(steps=9, log=False), lambda: with_broken_history(played(steps=9))]
)
def test_a_save_without_a_usable_history_plays_on(cli, game):
    siegekit.save(game(), "old.json")
    result = cli("play old.json human human", ["", "undo", first_move])
    assert "no earlier decision" in result.out
    assert siegekit.load("old.json").can_undo


def test_an_autosave_takes_a_new_name_rather_than_replace_a_file(cli):
    SAVE.write_text("my notes")
    cli(PLAY, ["1"])
    second = Path("stellarsiege-2.json").read_text()
    assert resume_command(cli(PLAY))[1] == "stellarsiege-3.json"
    assert (SAVE.read_text(), Path("stellarsiege-2.json").read_text()) == ("my notes", second)


def test_a_file_that_changed_during_the_game_is_left_alone(cli):
    def overwrite():
        SAVE.write_text("another window's game")
        return "quit"

    assert resume_command(cli(PLAY, ["save", overwrite]))[1] == "stellarsiege-2.json"
    assert SAVE.read_text() == "another window's game"


def test_saving_over_another_file_is_refused_and_the_game_goes_on(cli):
    Path("notes.txt").write_text("mine")
    result = cli(PLAY, ["save notes.txt", "save nowhere/game.json", "save my game"])
    assert "notes.txt already exists" in result.out and "there is no folder nowhere" in result.out
    assert "already exists" in cli(f"{PLAY} --save notes.txt", status=1).err
    assert Path("notes.txt").read_text() == "mine"
    assert "resumed" in cli(resume_command(cli(resume_command(result), ["1"]))).out


def test_a_save_named_like_a_game_is_still_resumed(cli):
    assert resume_command(cli(PLAY, ["save skirmish"]))[1] == "./skirmish"


def test_a_finished_game_is_kept_only_on_request(cli):
    cli(f"{PLAY} --max-steps 1", ["1", "1"])
    assert list(Path().iterdir()) == []
    assert "The seed was 1" in cli(f"{PLAY} --max-steps 1", ["1", "y"]).out
    assert siegekit.load(SAVE).is_over


def test_the_game_is_saved_when_a_bot_fails(cli):
    Path("bot.py").write_text("def choose(view, rng):\n    return 1 / 0\n")
    result = cli("play stellarsiege bot.py:choose --seed 1", ["deploy mover"], 1)
    assert "bot.py:choose failed at line 2 with ZeroDivisionError" in result.err
    assert len(siegekit.load(SAVE).history) == 1
