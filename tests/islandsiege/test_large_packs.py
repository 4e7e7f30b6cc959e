"""What large packs, and many packs, cost. These tests count work and objects, not time."""

import gc
import sys
import weakref

import siegekit
from siegekit import islandsiege
from siegekit.islandsiege.prospects import estimates
from tests.islandsiege.table import side, table
from tests.playing import extended


def first_array(times):
    """The length of the array of a pack with so many more cards, and the calls and searched items that it took."""
    forts = [{"name": f"Fort {n}", "shape": ["Go", "oo"], "colonist_spaces": 3} for n in range(18 * times)]
    buildings = [{"name": f"Hall {n}", "cost": 1, "coins": 1, "repair": "gray"} for n in range(12 * times)]
    view = islandsiege.new_game(seed=1, content=extended(islandsiege, forts=forts, buildings=buildings)).view(
        0
    )
    work = 0

    def count(frame, event, function):
        nonlocal work
        work += 1
        if event == "c_call" and function.__qualname__ in ("tuple.index", "list.index"):
            work += len(function.__self__)

    sys.setprofile(count)
    try:
        return len(view.to_array()), work
    finally:
        sys.setprofile(None)


def test_the_first_array_costs_in_proportion_to_its_length():
    islandsiege.new_game(seed=1).view(0).to_array()
    (small, little), (large, much) = first_array(1), first_array(9)
    assert large > 10 * small
    assert much / little < 1.5 * large / small


def test_a_sweep_over_many_packs_keeps_only_the_recent_ones():
    packs = []
    for coins in range(50):
        pack = extended(islandsiege, buildings=[{"name": "Academy", "coins": coins}])
        game = islandsiege.new_game(seed=coins, content=pack)
        game.view(0).to_array()
        game.rollout(siegekit.Rng(coins), 30)
        packs.append(weakref.ref(pack))
    gc.collect()
    assert [pack() for pack in packs[:10]] == [None] * 10


def test_the_heuristic_weighs_few_walls_for_the_largest_fort(monkeypatch):
    vast = {"name": "Vast Fort", "shape": ["oooooo"] * 5 + ["BGWooo"], "colonist_spaces": 3}
    game = table(side(hand="vast", cubes="BBBGGGWWW"), content=extended(islandsiege, forts=[vast]))
    walls, exposure = [], estimates.exposure
    monkeypatch.setattr(estimates, "exposure", lambda *wall: walls.append(wall) or exposure(*wall))
    player = islandsiege.HeuristicPlayer()
    player.rate(game.view(0))
    game.step("build vast-fort")
    while game.current_player == 0:
        game.step(player.choose(game.view(0), siegekit.Rng(0)))
    assert game.view(0).coins[0] == 9
    assert len(walls) < 9 * 3 * 36
