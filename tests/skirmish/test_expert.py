"""How the expert works through the bidding."""

import pickle
from itertools import product
from math import prod

import pytest

import siegekit
from siegekit import Rng, skirmish
from siegekit.skirmish.players.foresight import Ending, _Field
from siegekit.skirmish.players.round import Round, bids_in
from tests.skirmish.table import play, table

EXPERT = skirmish.ExpertPlayer(simulations=30)


def deciding(game):
    return game.view(game.current_player)


def duel(card, rival, reserve=6):
    """Seat 0 has committed `card`, and bids last. The pack's only other card is `rival`. Seat 1 has `reserve`."""
    content = {
        "continents": [{"name": "Mu", "bonus": []}],
        "territories": [{"name": "A", "continent": "Mu", "score": 5, "salvage": 2, "copies": 12}],
        "actions": [{"name": "mine", "copies": 4, **card}, {"name": "rival", "copies": 20, **rival}],
    }
    seats = {"0": {"hand": ["mine"] * 4}, "1": {"reserve": reserve}}
    start = {"game": "skirmish", "seat": 0, "initiative": 1, "seats": seats}
    game = siegekit.from_position(start, seed=0, content=content)
    play(game, "commit rival", "commit rival", "commit mine")
    return game


@pytest.mark.parametrize("players", [3, 5])
def test_imagined_bidding_takes_the_turns_that_the_rules_do(players):
    game, rng, checked = skirmish.new_game(seed=players, players=players), Rng(0), 0
    while not game.is_over:
        view = deciding(game)
        move = rng.choice(game.legal_moves()[:3])
        game.step(move)
        if isinstance(view.prompt, skirmish.prompts.Bid):
            total = view.deployed[view.seat] + getattr(move, "ships", 0)
            expected = Round(view).after(bids_in(view), view.seat, total)
            if not game.is_over and isinstance(deciding(game).prompt, skirmish.prompts.Bid):
                assert expected == bids_in(deciding(game))
                checked += 1
            else:
                assert expected.turn is None
    assert checked > 40


@pytest.mark.parametrize("strength", [0, 5, 10, 20])
def test_a_showdown_is_weighed_as_by_listing_every_deal(strength):
    rivals = [[(0, 0.5), (7, 0.25), (15, 0.25)], [(6, 0.4), (14, 0.6)], [(0, 0.9), (9, 0.1)]]
    rise = {1: 3.0, 2: 5.0, 3: 9.0}
    field = _Field(4)
    for rival, cards in enumerate(rivals, 1):
        for attack, chance in cards:
            field.add(rival, Ending(attack, 1.0, 1.0 + rise[rival], 0.0, 0.0), chance)
    field.close()
    expected = 0.0
    for deal in product(*rivals):
        best, captor = max((attack, rival) for rival, (attack, _) in enumerate(deal, 1))
        share = 4 / (4 + 3) if strength > best else 2 / (2 + 3 + rise[captor])
        expected += prod(chance for _, chance in deal) * share
    assert field.chance(Ending(strength, 2.0, 4.0 if strength else 2.0, 0.0, 0.0), 1.0, 0.0) == pytest.approx(
        expected
    )


@pytest.mark.parametrize(
    ("bid", "reserve", "answer"), [(1, 2, "deploy 2"), (3, 5, "deploy 4"), (3, 6, "pass"), (6, 6, "pass")]
)
def test_it_pays_just_enough_to_win_unless_the_rival_can_raise_beyond_it(bid, reserve, answer):
    card = {"costs": [1, 2, 3, 4], "attack": [1, 3, 4, 7]}
    game = duel(card, {"costs": [1, 3, 6], "attack": [2, 6, 9]}, reserve)
    play(game, bid, 0)
    assert str(EXPERT.choose(deciding(game), Rng(0))) == answer


def test_it_shelters_its_ships_from_a_raid():
    raid = {"costs": [3], "attack": 9, "effects": [{"type": "lose-ships", "amount": 2, "who": "each-rival"}]}
    game = duel({"costs": ["X"], "effects": ["reclaim"]}, raid)
    play(game, 3, 0)
    assert str(EXPERT.choose(deciding(game), Rng(0))) == "deploy 6"


@pytest.mark.parametrize("limit", [{"simulations": 30}, {"seconds": 0}, {"simulations": 9, "seconds": 60}])
@pytest.mark.parametrize("log", [True, False])
def test_an_analysis_lists_every_move_with_the_choice_first(limit, log):
    game, expert = skirmish.new_game(seed=2, players=4, log=log), skirmish.ExpertPlayer(**limit)
    for _ in range(8):
        view = deciding(game)
        found = expert.analyse(view, Rng(0))
        values = [each.value for each in found if each.visits]
        assert sorted(map(str, view.legal_moves())) == sorted(str(each.move) for each in found)
        assert values == sorted(values, reverse=True) and all(-1 / 3 < value < 1 for value in values)
        assert found[0].move == expert.choose(view, Rng(0))
        game.step(found[0].move)


def test_a_subclass_that_imagines_its_own_games_is_heeded():
    class Wary(skirmish.ExpertPlayer):
        imagined = 0

        def imagine(self, view, rng):
            self.imagined += 1
            return super().imagine(view, rng)

    wary = Wary(simulations=8)
    wary.choose(deciding(table("x", "x", "x")), Rng(0))
    assert wary.imagined


def test_it_pickles_after_a_search():
    view, expert = deciding(table("x", "x", "x", last=True)), skirmish.ExpertPlayer(simulations=8)
    move = expert.choose(view, Rng(0))
    assert pickle.loads(pickle.dumps(expert)).choose(view, Rng(0)) == move


@pytest.mark.slow
def test_it_beats_the_heuristic():
    players, wins = [EXPERT, *[skirmish.HeuristicPlayer()] * 2], 0
    for seed in range(120):
        wins += siegekit.play(skirmish.new_game(seed=seed), players).winners == (0,)
    assert wins > 120 * 0.45
