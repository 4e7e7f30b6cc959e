"""TerminalPlayer by itself, under `siegekit.play`."""

import itertools

import pytest

import siegekit
from siegekit.players import RandomPlayer, TerminalPlayer
from siegekit.players.terminal.text import by_number, in_columns, printable
from tests.cli.keyboard import first_move


def opening():
    return siegekit.new_game("stellarsiege", seed=1)


@pytest.fixture
def answer(typing, capsys):
    def answer(*keys, **keywords):
        typing(keys)
        move = TerminalPlayer(**keywords).choose(opening().view(0), siegekit.Rng(0))
        return move, " ".join(capsys.readouterr().out.split())

    return answer


def test_a_move_is_given_by_its_number_or_its_words(answer):
    second = opening().legal_moves()[1]
    assert answer("2")[0] == second
    assert answer(f"  {str(second).upper()} ")[0] == second


@pytest.mark.parametrize(
    ("typo", "reply"),
    [
        ("0", "There is no move 0."),
        ("4", "There is no move 4."),
        ("", "Type a listed move"),
        ("pass", "'pass' is not legal now."),
        ("deplo movr", "Did you mean 'deploy mover'?"),
        ("hnit", "Did you mean 'hint'?"),
        ("quit smoking", "is not a move or a command"),
        ("9" * 5000, "is not a move or a command"),
        ("\x1b[A", r"'\x1b[A' is not a move"),
        ("log lots", "'log' takes a number"),
        ("cards movr", "Did you mean 'Mover'?"),
    ],
    ids=lambda text: text[:12],
)
def test_a_typo_asks_again(answer, typo, reply):
    move, shown = answer(typo, "1")
    assert move == opening().legal_moves()[0]
    assert reply in shown


def test_a_hint_comes_from_the_seats_own_view(answer):
    views = []

    def adviser(view, rng):
        views.append(view)
        return str(view.legal_moves()[2])

    _, shown = answer("hint", "1", adviser=adviser)
    assert views == [opening().view(0)]
    assert f"Hint: {opening().legal_moves()[2]} (type 3)" in shown


def test_there_is_a_hint_without_an_adviser(answer):
    assert "Hint: " in answer("hint", "1")[1]


def test_cards_describes_those_in_sight_and_any_by_name(answer):
    view = opening().view(0)
    absent = next(alien for alien in opening().view(1).hand if alien not in view.hand)
    _, shown = answer("cards", "1")
    assert all(alien.description in shown for alien in view.hand)
    assert absent.name not in shown
    assert absent.description in answer(f"cards {absent.name.upper()}", "1")[1]
    assert absent.description in answer("cards all", "1")[1]


@pytest.mark.parametrize(("keys", "stop"), [(["quit"], SystemExit), ([], EOFError)])
def test_stopping_leaves_the_game_playable(typing, keys, stop):
    game = opening()
    typing(keys)
    with pytest.raises(stop):
        siegekit.play(game, [TerminalPlayer(), RandomPlayer()])
    assert siegekit.dumps(game) == siegekit.dumps(opening())


def test_each_event_that_the_seat_sees_is_told_once_and_in_order(typing, capsys):
    game = opening()
    typing(itertools.repeat(first_move))
    siegekit.play(game, [TerminalPlayer(), RandomPlayer()])
    out = capsys.readouterr().out
    parts = out.replace("So far:", "Since your last decision:").split("Since your last decision:")[1:]
    told = " ".join(part.partition("\n\n")[0] for part in parts)
    assert told.split() == " ".join(map(str, game.view(0).events)).split()
    assert max(map(len, out.splitlines())) <= 80
    assert "take the keyboard" not in out


def test_two_players_made_apart_share_the_screen(typing, capsys):
    typing(itertools.repeat(first_move))
    siegekit.play(opening(), [TerminalPlayer(), TerminalPlayer()])
    out = capsys.readouterr().out
    assert out.startswith("Seat 0 (Antillians): take the keyboard")
    assert out.count("== Game over") == 1


def test_what_could_steer_a_terminal_is_spelled_out():
    assert printable("a\x1b[2J\r\x9b\u202eb\nÅ星") == "a\\x1b[2J\\r\\x9b\\u202eb\nÅ星"


@pytest.mark.parametrize(
    ("texts", "numbers"),
    [
        (["pass", "deploy mover", "deploy doubler"], [0, 1, 2]),
        (["choose 2", "choose 3"], [2, 3]),
        (["pass", "choose 3"], [0, 3]),
        (["choose 2", "deploy mover"], [1, 2]),
        (["pass", "deploy mover", "choose 2", "choose 3"], [0, 4, 2, 3]),
    ],
)
def test_a_moves_number_does_not_contradict_its_words(texts, numbers):
    spec = opening().spec
    moves = [spec.moves[spec.move_id(text)] for text in texts]
    assert by_number(moves) == dict(zip(numbers, moves, strict=True))


def test_many_moves_run_down_columns_within_the_screen():
    lines = in_columns({number: f"move {number}" for number in range(1, 101)}).splitlines()
    assert max(map(len, lines)) <= 80 and len(lines) <= 25
    assert all(f" {number}  move {number} " in f"{' '.join(lines)} " for number in range(1, 101))
