"""Standing passes at the terminal."""

import itertools
import re
from pathlib import Path

import pytest

import siegekit
from siegekit.players import RandomPlayer, TerminalPlayer
from tests.cli.keyboard import shown
from tests.cli.test_hot_seat import CALL

# Seat 0 deploys to planet 4, whose effect is no use to an Officer, and is then offered its Dropout.
TABLE = 'game = "stellarsiege"\nseats.0.hand = ["Mover", "Mover", "Mover", "Dropout"]\n'


def played(typing, first):
    """Whether each prompt that the person saw was optional, and the moves. They pass whenever it is."""
    game, seen = siegekit.new_game("stellarsiege", seed=1), []

    def answer():
        seen.append(shown["view"].prompt.optional)
        return "pass" if seen[-1] else str(shown["view"].legal_moves()[-1])

    typing(itertools.chain(first, itertools.repeat(answer)))
    siegekit.play(game, [TerminalPlayer(), RandomPlayer()])
    return seen, game.history


def test_always_makes_the_passes_that_the_person_would_have_typed_and_no_other_move(typing, capsys):
    by_hand, moves = played(typing, [])
    assert by_hand.count(True) > 3
    assert played(typing, ["autopass always"]) == ([False] * by_hand.count(False), moves)
    assert "Passed for you at 1 optional play." in capsys.readouterr().out
    assert played(typing, ["autopass always", "autopass off"]) == (by_hand, moves)


@pytest.mark.parametrize(
    ("keys", "asked"), [(["deploy mover", "autopass"], 1), (["autopass", "deploy mover"], 0)]
)
def test_a_plain_one_lasts_until_the_next_decision_that_must_be_made(cli, keys, asked):
    Path("table.toml").write_text(TABLE)
    out = cli("play table.toml human random --seed 1", keys).out
    assert out.count("Keep your hand as it is") == asked
    assert not shown["view"].prompt.optional

    def deploy():
        return next(str(move) for move in shown["view"].legal_moves() if str(move) != "discard dropout")

    def go_on():
        return "quit" if shown["view"].prompt.optional else deploy()

    cli("play table.toml human random --seed 1", itertools.chain(keys, itertools.repeat(go_on, 20)))
    assert shown["view"].prompt.optional


def test_undo_goes_back_over_the_passes_made_for_you_and_ends_them(cli):
    Path("table.toml").write_text(TABLE)
    keys = ["autopass always", "deploy mover", "undo", "deploy mover"]
    assert "Taken back: your 'deploy mover'" in cli("play table.toml human random --seed 1", keys).out
    assert shown["view"].prompt.optional


def test_who_has_a_standing_pass_is_called_neither_to_play_nor_as_a_decoy(cli):
    def first():
        return str(shown["view"].legal_moves()[0])

    def calls(opening):
        keys = itertools.chain(opening, itertools.repeat(first, 1_000))
        out = cli("play conquest human human --seed 4 --max-steps 12", keys).out
        return len(re.findall(CALL, out)), out.count("You have nothing to play here")

    usual, decoys = calls([])
    fewer, none = calls(["", "autopass always", first, "", "autopass always"])
    assert decoys > 0 and none == 0 and fewer < usual


def test_a_wrong_word_is_refused_and_explanations_can_be_turned_off(cli):
    out = cli("play stellarsiege --seed 1", ["autopass never", "explain off", "table"]).out
    assert "'autopass' takes 'always', 'off' or nothing, not 'never'." in out
    before, _, after = out.partition("seat 0> ")
    assert "To planet 4." in before and "To planet" not in after and "deploy mover" in after
