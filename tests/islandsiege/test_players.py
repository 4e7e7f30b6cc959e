"""The built-in players, and what the views show."""

import siegekit
from siegekit import islandsiege
from siegekit.islandsiege import ExpertPlayer, HeuristicPlayer
from siegekit.players import RandomPlayer
from tests.islandsiege.table import fort, side, table, wall
from tests.playing import play


def choice(game):
    return str(HeuristicPlayer().choose(game.view(game.current_player), siegekit.Rng(0)))


def test_the_heuristic_beats_random_play_from_both_seats():
    wins = 0
    for seed in range(30):
        players = [HeuristicPlayer(), RandomPlayer()][:: 1 - 2 * (seed % 2)]
        wins += siegekit.play(islandsiege.new_game(seed=seed, log=False), players).winners == (seed % 2,)
    assert wins >= 26


def test_it_attacks_the_weak_fort_of_an_opponent_about_to_win():
    red = side(red=fort("WGGB", 4), secret=fort("B...", 1), robust="G...", ships={"dominica": 4})
    assert (
        choice(table(side(yellow=fort("WGGB", 3), hand="raven spy", cubes="BBW"), red))
        == "attack secret-fortress"
    )


def test_it_builds_the_ship_that_brings_twenty_coins():
    assert choice(table(side(yellow=fort("WGGB", 3), hand="raven spy", cubes="B", coins=16))) == "build raven"


def test_it_keeps_the_dice_that_raze_and_rerolls_the_others():
    game = table(red=side(robust=fort("GG..", 3)), dice="GLL")
    play(game, "attack robust")
    assert choice(game) == "reroll leadership leadership"


def test_it_defends_by_rerolling_the_die_that_hurts():
    game = table(red=side(barricaded=fort("B...", 3)), dice="BGW")
    play(game, "attack barricaded", "keep")
    assert choice(game) == "reroll black"


def test_it_connects_its_cubes():
    game = table(side(hand="formidable", cubes="BBBGW"))
    play(game, "build formidable")
    siegekit.play(game, [HeuristicPlayer(), None])
    assert wall(game, "formidable") == "BBBB"


def test_the_expert_plays_a_whole_game():
    outcome = siegekit.play(islandsiege.new_game(seed=1), [ExpertPlayer(simulations=6), RandomPlayer()])
    assert outcome.winners == (0,)


def test_evaluate_favours_the_seat_that_is_ahead():
    ahead = side(robust=fort("GGGG", 4), secret=fort("BBBB", 2), coins=12)
    assert table(ahead, side(red="W...")).evaluate()[0] > 0.5
    assert table(side(yellow="W..."), ahead).evaluate()[0] < -0.5


def test_long_games_between_heuristics_survive_saving_at_every_kind_of_prompt():
    seen, rng, player = set(), siegekit.Rng(0), HeuristicPlayer()
    for seed in range(40):
        game = islandsiege.new_game(seed=seed, log=False)
        while not game.is_over:
            view = game.view(game.current_player)
            if type(view.prompt) not in seen:
                seen.add(type(view.prompt))
                assert siegekit.loads(siegekit.dumps(game)).view(view.seat) == view
                assert max(map(len, str(view).splitlines())) <= 80
                assert view.to_array().max() == 1
            game.step(player.choose(view, rng) if rng.random() < 0.8 else rng.choice(view.legal_moves()))
    asked_by_default_cards = set(islandsiege.prompts.__all__) - {"CardPrompt", "PickCubeToRemove"}
    assert len(seen) >= len(asked_by_default_cards) - 3


def test_the_text_draws_each_fort_with_its_spaces_named():
    text = str(table(red=side(guarded=fort("BW.G", 2, armory=1))).view(0))
    rows = [line[:11] for line in text.splitlines()]
    start = rows.index("    a b c  ")
    assert rows[start + 1 : start + 3] == ["  1   B    ", "  2 W . G  "]
    assert "Guarded Fortress: 2 of 4 colonists" in text


def test_the_array_starts_with_the_viewer():
    game = table(side(coins=10), side(coins=20))
    part = game.spec.array_layout["coins"]
    assert list(game.view(0).to_array()[part]) == [0.25, 0.5]
    assert list(game.view(1).to_array()[part]) == [0.5, 0.25]
