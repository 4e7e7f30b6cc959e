"""Whole games, the built-in players, and the view's formats."""

import pytest

import siegekit
from siegekit import earthsiege
from siegekit.earthsiege import PRESETS, ExpertPlayer, HeuristicPlayer
from siegekit.kernel.storage.positions import faults_in
from siegekit.players import RandomPlayer
from tests.earthsiege.table import CONTENT, OTHER_FUNDS, base, table
from tests.playing import seen


@pytest.mark.slow
@pytest.mark.parametrize("preset", PRESETS)
def test_two_thousand_random_games_end_by_the_rules(preset):
    for seed in range(2_000):
        game = earthsiege.new_game(seed=seed, log=False, **PRESETS[preset])
        game.rollout(siegekit.Rng(seed))
        view = game.public_view()
        assert not game.outcome.truncated
        assert view.score == 12 or (view.year, len(view.funded)) == (3, 6)
        assert list(faults_in(game._state)) == []


@pytest.mark.parametrize("preset", PRESETS)
def test_the_heuristic_plays_every_mode_and_every_view_fits_a_terminal(preset):
    game, player, rng = earthsiege.new_game(seed=3, **PRESETS[preset]), HeuristicPlayer(), siegekit.Rng(3)
    while not game.is_over:
        view = game.view(game.current_player)
        if len(game.history) % 10 == 0:
            assert max(map(len, str(view).splitlines())) <= 80
            assert list(faults_in(game._state)) == []
        game.step(player.choose(view, rng))
    assert not game.outcome.truncated


@pytest.mark.parametrize("seat", [0, 1])
def test_the_heuristic_beats_random_play_from_either_side(seat):
    players = [RandomPlayer(), RandomPlayer()]
    players[seat] = HeuristicPlayer()
    winners = [siegekit.play(earthsiege.new_game(seed=seed, log=False), players).winners for seed in range(5)]
    assert winners == [(seat,)] * 5


@pytest.mark.parametrize("player", [HeuristicPlayer(), ExpertPlayer(simulations=8)], ids=repr)
def test_the_players_take_a_win_and_prevent_a_loss(player):
    game = table(
        hand="alien-politics ufo-assault", board={"asia": "l", "africa": "ttdd"}, fields={"score": 10}
    )
    siegekit.play(game, [player, None])
    assert game.outcome.winners == (0,)

    fields = {"score": 10, "year": 3, "threat": 2}
    game = table("human", "grassroots think-tank", board={"asia": "Rd"}, funded=OTHER_FUNDS, fields=fields)
    siegekit.play(game, [None, player])
    assert seen(game).score == 9


def test_the_estimate_follows_the_domination_track():
    estimates = [table(fields={"score": score, "year": 3}).evaluate() for score in (2, 7, 11)]
    assert estimates[0][0] < estimates[1][0] < estimates[2][0]
    assert all(alien == -human for alien, human in estimates)


def test_text_picture_and_array_show_the_position_but_not_the_enemys_hand():
    game = table(
        hand="hive-mind",
        enemy_hand="black-market",
        board={"europe": "TEBRtldx"},
        bases=[base("moon", "l", "underwater", 1)],
    )
    view = game.view(0)
    assert "Europe         X21          1     1    1      1     .       1    1     2 ggb" in str(view)
    for shown in (str(view), view.to_svg()):
        assert "Underwater, Leader, half detected" in shown
        assert ("Hive Mind" in shown, "Black Market" in shown) == (True, False)
    hands = view.to_array()[view.spec.array_layout["action_cards_hand"]]
    assert [card.slug for card, held in zip(CONTENT.action_cards, hands, strict=True) if held] == [
        "hive-mind"
    ]
