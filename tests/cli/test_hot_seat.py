"""Several people at one keyboard."""

import itertools
import re
from pathlib import Path

import pytest
from attrs import frozen

import siegekit
from siegekit.kernel import NO_MOVES, Window
from siegekit.kernel.table.backstage import seats_passed_over, state_of
from tests.cli.keyboard import first_move, shown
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
    state_of(game).agenda[-1:-1] = [Empty(0), Empty(1), Empty(1)]
    agenda = list(state_of(game).agenda)
    assert sorted(seats_passed_over(game, move)) == sorted([*usual, 0, 1, 1])
    assert state_of(game).agenda == agenda


def calls_in_conquest(cli, seats, flags):
    """Who is called in 200 steps of random play in which nobody uses a card, and how often one could have."""
    offers = set()

    def use_nothing():
        """The same answer however often it is asked for, since the calls to press Enter also take a line."""
        view = shown["view"]
        if isinstance(view.prompt, Window):
            offers.add(view.key())
            return "pass"
        moves = [text for text in map(str, view.legal_moves()) if not text.startswith("play ")]
        return siegekit.Rng(len(view.events)).choice(moves or ["pass"])

    line = f"play conquest {'human ' * seats} --seed 4 --max-steps 200 {flags}"
    return re.findall(CALL, cli(line, itertools.repeat(use_nothing, 5_000)).out), len(offers)


@pytest.mark.parametrize("seats", [2, 3])
def test_being_called_to_the_keyboard_does_not_depend_on_holding_a_play(cli, seats):
    """One game is played twice, the second time with Event cards that nobody can pay for."""
    held = [card for card in siegekit.conquest.load_content().events if "immediate" not in card.timing]
    events = [f'{{ name = "{card}", menace = 99 }}' for card in held]
    Path("dear.toml").write_text(f'extends = "default"\nevents = [{", ".join(events)}]')
    holding, offers = calls_in_conquest(cli, seats, "")
    empty_handed, fewer_offers = calls_in_conquest(cli, seats, "--content dear.toml")
    assert offers > fewer_offers + 10
    # With fewer passes to make, the same number of steps reaches further into the game.
    assert len(holding) > 20 and holding == empty_handed[: len(holding)]

    quick, _ = calls_in_conquest(cli, seats, "--no-decoys")
    quick_and_empty, _ = calls_in_conquest(cli, seats, "--no-decoys --content dear.toml")
    assert quick != quick_and_empty[: len(quick)]
