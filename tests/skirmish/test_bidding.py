"""Committing Actions, deploying and passing."""

import pytest

from siegekit import IllegalMoveError, skirmish
from tests.playing import happened, offered
from tests.skirmish.table import bid, holdings, play, table


@pytest.mark.rule("SK-06")
def test_everyone_must_commit_one_action_unseen():
    game = skirmish.new_game(seed=3, first_player=1)
    for seat in (1, 2, 0):
        assert game.current_player == seat
        assert {move.action for move in game.legal_moves()} == set(game.view(seat).hand)
        move = game.legal_moves()[0]
        game.step(move)
        assert game.view(seat).played == tuple(move.action if each == seat else None for each in range(3))
    view = game.public_view()
    assert (view.face_down, view.hand_sizes) == ((True,) * 3, (3,) * 3)
    assert [event.action for event in view.events if isinstance(event, skirmish.Committed)] == [None] * 3


@pytest.mark.rule("SK-06", "SK-12")
def test_nothing_shows_a_face_down_card_before_the_reveal():
    games = table("strong", "x", "x"), table("feint", "x", "x")
    for move in (3, 1, 0, 2):
        assert offered(games[0]) == offered(games[1])
        for game in games:
            play(game, move)
        for seat in (1, 2):
            first, second = (game.view(seat) for game in games)
            assert (first.key(), str(first), first.to_svg()) == (second.key(), str(second), second.to_svg())


@pytest.mark.rule("SK-07")
def test_bidding_runs_clockwise_from_the_initiative():
    game = table("x", "x", "x", "x", initiative=2)
    for seat in (2, 3, 0, 1, 2):
        assert game.current_player == seat
        play(game, 1)


@pytest.mark.rule("SK-08")
def test_a_deployment_is_one_ship_up_to_the_whole_reserve():
    game = table("x", "x", "x", reserves=[3, 6, 6])
    assert offered(game) == {"pass", "deploy 1", "deploy 2", "deploy 3"}
    for move in ("deploy 0", "deploy 4"):
        with pytest.raises(IllegalMoveError):
            game.step(move)
    view = play(game, 2)
    assert (view.reserves, view.deployed) == ((1, 6, 6), (2, 0, 0))


@pytest.mark.rule("SK-08")
def test_a_large_deployment_is_made_in_handfuls_within_one_turn():
    assert str(table("x", "x", "x", reserves=[10, 6, 6]).legal_moves()[-1]) == "deploy 10"
    game = table("x", "x", "x", reserves=[25, 6, 6])
    play(game, "deploy 10+", "deploy 10+")
    assert offered(game) == {f"deploy {ships}" for ships in range(1, 6)}
    view = play(game, 3)
    assert (view.deployed, view.reserves[0], view.current_player) == ((23, 0, 0), 2, 1)


@pytest.mark.rule("SK-08")
def test_a_seat_with_no_ships_passes_unasked():
    game = table("x", "x", "x", reserves=[0, 6, 6])
    assert (game.current_player, game.public_view().passed) == (1, (True, False, False))


@pytest.mark.rule("SK-09")
def test_passing_is_final_even_before_anyone_has_deployed():
    game = table("x", "x", "x")
    assert play(game, 0, 1, 1).current_player == 1
    assert play(game, 1).current_player == 2


@pytest.mark.rule("SK-09")
def test_a_seat_that_passes_after_deploying_still_competes():
    view = play(table("x", "x", "x"), 3, 1, 0, 0)
    assert holdings(view) == [["plain"], [], []]


@pytest.mark.rule("SK-10")
def test_bidding_ends_when_everyone_passes():
    game = table("x", "x", "x")
    assert play(game, 0, 0).round == 1
    assert play(game, 0).round == 2


@pytest.mark.rule("SK-11")
def test_bidding_ends_when_the_turn_returns_to_the_last_deployer():
    game = table("x", "x", "x")
    assert play(game, 1, 0).round == 1
    assert play(game, 0).round == 2


@pytest.mark.rule("SK-11")
def test_the_last_seat_cannot_deploy_twice_in_a_row():
    assert play(table("x", "x", "x"), 0, 0, 1).round == 2


@pytest.mark.rule("SK-11")
def test_a_stack_may_grow_once_another_seat_has_deployed():
    game = table("two-or-four", "x", "x")
    play(game, 1, 1, 0, 3, 0)
    assert [(event.ships, event.attack) for event in happened(game, skirmish.Revealed)] == [
        (4, 5),
        (1, 1),
        (0, 0),
    ]


@pytest.mark.rule("SK-12")
def test_the_books_example_a_deployment_need_not_match_the_last():
    view = play(table("x", "x", "x"), 2, 1)
    assert (view.deployed, view.last_deployer) == ((2, 1, 0), 1)


@pytest.mark.rule("SK-12")
def test_a_bid_need_not_fit_the_card():
    game = table("strong", "x", "x")
    assert offered(game) == {"pass", *(f"deploy {ships}" for ships in range(1, 7))}
    assert bid(game, 5, 0, 0).reserves == (1, 6, 6)
