"""The expert, the odds that it reckons with, and the network that judges for it."""

from pathlib import Path

import pytest

import siegekit
from siegekit import Rng, arena, islandsiege
from siegekit.islandsiege import ExpertPlayer, HeuristicPlayer
from siegekit.islandsiege.players.lookahead import Lookahead
from siegekit.islandsiege.players.odds import plan_attack
from siegekit.islandsiege.players.replies import Replies
from siegekit.islandsiege.players.tactics import Aim, keep_worths
from siegekit.islandsiege.prospects.estimates import tolls
from siegekit.islandsiege.prospects.network import Network
from siegekit.islandsiege.prospects.threats import sinking, threat
from tests.islandsiege.table import fort, side, table
from tests.playing import play


def values(game):
    found = ExpertPlayer().analyse(game.view(game.current_player), Rng(0))
    return {str(each.move): each.value for each in found}


@pytest.mark.parametrize("name", ["robust", "barricaded", "braced", "steep", "supported"])
def test_the_players_tables_agree_with_the_exact_odds(name):
    view = table(side(yellow=fort("WGGB", 1), ships={"victory": 2}), side(**{name: "GB.W"})).view(0)
    target = view.forts[1][-1]
    plan = plan_attack(view, 0, target.card)
    orders = tuple((card, 0.0) for card in plan.commanders)
    razing_alone = Aim(tolls(target.card, target.cubes), (0.0, 0.0, 0.0, 1.0), 0.0, orders)
    exact = islandsiege.attack_odds(view, target).raze
    assert exact > 0
    assert keep_worths(razing_alone, plan)[-1][-1] == pytest.approx(float(exact))


def test_the_quick_odds_of_a_lone_cube_and_of_a_sinking():
    lone_black = ((0, 1), (0, 0), (0, 0))
    # Black and target are two sides of six, and each of three dice has two tries.
    assert threat(lone_black, 3, 1, (), ())[0] == pytest.approx(1 - (4 / 6) ** 6)
    assert sinking(3, 0) == pytest.approx((3 * 5 + 1) / 216)


def test_the_network_adds_up_its_active_units():
    network = Network(0.5, [[2.0, 0.25, 1.0, -3.0], [10.0, 0.0, -1.0, 0.5]])
    assert network.log_odds((2.0, 0.5)) == pytest.approx(0.5 + 2 * (0.25 + 2 - 1.5))


def test_it_sees_that_only_one_attack_can_save_the_game():
    red = side(red=fort("WGGB", 4), secret=fort("B...", 3), robust="G...", ships={"raven": 2})
    found = values(table(side(yellow=fort("WGGB", 3), hand="spy", cubes="BBW"), red))
    assert next(iter(found)) == "attack secret-fortress"
    assert found["draw"] == found["build spy-outpost"] == -1 < found["attack secret-fortress"]


def test_it_rerolls_for_the_game_at_the_exact_odds():
    red = side(red=fort("WGGB", 4, prison=3), secret=fort("B...", 2))
    game = table(side(yellow="WGGB"), red, dice="GGW")
    play(game, "attack secret")
    found = values(game)
    assert found.get("keep") in (-1, None)
    # Any black or target die razes the fort, and every other roll loses.
    all_three, two = found["reroll gray gray white"] + 1, found["reroll gray gray"] + 1
    assert two / all_three == pytest.approx((1 - (4 / 6) ** 2) / (1 - (4 / 6) ** 3), rel=0.02)


def test_the_reply_only_moves_the_closest_actions_against_each_other():
    game = table(side(yellow=fort("WGGB", 3), hand="raven spy", cubes="BBB"), side(red=fort("WGGB", 2)))
    view, moves, choose = game.view(0), list(game.legal_moves()), HeuristicPlayer().choose
    before = Lookahead(view, choose, Rng(0)).results(game, moves)
    after = Replies(view, choose, Rng(0)).results(game, moves)
    moved = {old for old, new in zip(before, after, strict=True) if old != new}
    assert len(moved) > 1 and moved <= set(sorted(before)[-3:])
    assert sum(after) == pytest.approx(sum(before))


def test_it_plays_a_pack_in_the_card_language():
    game = islandsiege.new_game(seed=2, content=Path(__file__).with_name("cards.toml"), log=False)
    assert not siegekit.play(game, [ExpertPlayer(simulations=16), HeuristicPlayer()]).truncated


def test_a_time_limit_is_enough():
    view = table(side(yellow=fort("WGGB", 3), hand="raven spy", cubes="B", coins=16)).view(0)
    assert str(ExpertPlayer(seconds=0).choose(view, Rng(0))) == "build raven"


def test_weights_change_the_heuristics_plan():
    view = table(side(yellow=fort("WGGB", 3), hand="raven spy", cubes="BBB")).view(0)
    for weight, move in {"draw": "draw", "ship": "build raven", "fort": "build spy-outpost"}.items():
        assert str(HeuristicPlayer(weights={weight: 100}).choose(view, Rng(0))) == move


def test_a_turn_learns_from_those_after_it_unless_they_strayed():
    np = pytest.importorskip("numpy")
    from benchmarks.fit_islandsiege import LAMBDA, LOST, STRAYED, WON, targets

    found = targets(np.array([0.5, 0.4, 0.9, 0.3, 0.2]), np.array([0, STRAYED | LOST, 0, 0, WON]))
    last_but_one = 1 - (LAMBDA + (1 - LAMBDA) * 0.2)
    assert found == pytest.approx([0.6, 0, 1 - (LAMBDA * last_but_one + (1 - LAMBDA) * 0.3), last_but_one, 1])


@pytest.mark.slow
def test_the_expert_beats_the_heuristic():
    players = {"expert": ExpertPlayer(), "heuristic": HeuristicPlayer()}
    assert arena.run("islandsiege", players, games=100, seed=1).standings["expert"].wins > 50
