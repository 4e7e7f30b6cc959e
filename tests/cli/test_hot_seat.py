"""Several people at one keyboard."""

import itertools
import re

import pytest
from attrs import frozen

import siegekit
from siegekit.cli.windows import seats_passed_over
from siegekit.kernel import NO_MOVES, Window
from tests.cli.keyboard import first_move
from tests.presets import GAMES

WIPE = "\n" * 60
CALL = r"Seat (\d)[^\n]*: take the keyboard, and press Enter when nobody else is looking\. \n"


def assert_only_calls_are_public(out):
    """Between a wipe and the next seat's Enter there is the call and nothing else; then only that seat's page."""
    holder = None
    for page in out[re.search(CALL, out).start() :].split(WIPE)[:-1]:
        if call := re.match(rf"\n*{CALL}", page):
            holder, page = call[1], page[call.end() :]
        assert "take the keyboard" not in page
        assert set(re.findall(r"^seat (\d)> ", page, re.MULTILINE)) <= {holder}
        assert re.findall(r"^== Seat (\d)", page, re.MULTILINE) in ([holder], [])


@pytest.mark.parametrize("name", GAMES)
def test_each_page_is_one_seats_and_is_wiped_before_the_next(cli, name):
    out = cli(f"play {name} human human --seed 4", [first_move] * 60).out
    assert set(re.findall(CALL, out)) == {"0", "1"}
    assert_only_calls_are_public(out)


@pytest.mark.parametrize("last", [["quit"], []])
def test_stopping_wipes_the_hand(cli, last):
    out = cli("play stellarsiege human human --seed 1", ["", *last]).out
    assert "Hand:" in out and "Hand:" not in out.rpartition(WIPE)[2]


@frozen
class Empty(Window):
    def moves(self, state):
        return NO_MOVES


def test_the_windows_that_a_move_passes_over_are_found_and_the_game_is_untouched():
    game = siegekit.new_game("stellarsiege", seed=1)
    move = game.legal_moves()[1]
    usual = seats_passed_over(game, move)
    game._state.agenda[-1:-1] = [Empty(0), Empty(1), Empty(1)]
    agenda = list(game._state.agenda)
    assert sorted(seats_passed_over(game, move)) == sorted([*usual, 0, 1, 1])
    assert game._state.agenda == agenda


def test_being_called_to_the_keyboard_does_not_depend_on_holding_a_play(cli, monkeypatch):
    """Nobody plays at a window here. The calls are the same when no hand has anything to play at one."""
    respond = siegekit.conquest.prompts.Respond

    def calls(flags=""):
        out = cli(
            f"play conquest human human --seed 4 --max-steps 200 {flags}", itertools.repeat(first_move, 700)
        ).out
        return re.findall(CALL, out), out

    (holding, out), (quick, _) = calls(), calls("--no-decoys")
    monkeypatch.setattr(respond, "moves", lambda self, state: NO_MOVES)
    (empty_handed, empty_out), (quick_and_empty, _) = calls(), calls("--no-decoys")
    assert empty_out.count("nothing to play") > out.count("nothing to play")
    # With no passes to make, the same number of steps reaches further into the game.
    assert len(holding) > 10 and holding == empty_handed[: len(holding)]
    assert quick != quick_and_empty[: len(quick)]
