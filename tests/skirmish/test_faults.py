"""A save whose bidding has been edited is refused, or else can be played on."""

import json
from itertools import product

import pytest

import siegekit
from siegekit import Rng, SaveError, skirmish
from tests.skirmish.table import play, table


def edited(game, **fields):
    data = json.loads(siegekit.dumps(game))
    del data["checksum"]
    data["position"]["table"]["fields"].update(fields)
    return siegekit.loads(json.dumps(data))


@pytest.mark.parametrize("fields", [{"deployed": [0, 0, 1]}, {"passed": [2]}, {"last_deployer": 1}])
def test_nobody_has_bid_while_actions_are_being_committed(fields):
    with pytest.raises(SaveError, match="before every Action is committed"):
        edited(skirmish.new_game(seed=0), **fields)


@pytest.mark.parametrize(
    ("bids", "fields", "fault"),
    [
        ((), {"deployed": [0, 0, 1]}, "who deployed last"),
        ((2,), {"deployed": [0, 0, 0]}, "who deployed last"),
        ((2, 1), {"last_deployer": 0}, "who deployed last"),
        ((2,), {"passed": [2]}, "out of turn"),
        ((0,), {"passed": []}, "out of turn"),
        ((), {"initiative": 1}, "out of turn"),
        ((2,), {"reserves": [4, 0, 6]}, "do not fit its bid"),
        ((2,), {"reserves": [4, 10**400, 6]}, "count of Ships"),
        ((2,), {"captor": 0}, "before the bidding is over"),
        ((2,), {"reclaiming": [0]}, "before the bidding is over"),
        ((1, 3, 0, 0), {"passed": [2]}, "before the bidding is over"),
        ((1, 3, 0, 0), {"deployed": [1, 7, 0]}, "do not match the costs"),
        ((1, 3, 0, 0), {"captor": 2}, "highest Attack"),
        ((1, 3, 0, 0), {"captor": None}, "highest Attack"),
    ],
)
def test_a_round_that_no_bidding_leads_to_is_refused(bids, fields, fault):
    game = table("mind-probe", "x", "blank")
    play(game, *bids)
    assert edited(game).referee_view().key() == game.referee_view().key()
    with pytest.raises(SaveError, match=fault):
        edited(game, **fields)


@pytest.mark.parametrize("steps", [2, 6, 8, 74])
def test_the_heuristic_can_play_on_from_any_edit_that_loads(steps):
    game = skirmish.new_game(players=5, seed=582, log=False)
    game.rollout(Rng(582), steps)
    view, player, loaded = game.public_view(), skirmish.HeuristicPlayer(), 0
    for name, seat, ships in product(["deployed", "reserves"], range(5), [0, 1, 30]):
        counts = [ships if each == seat else count for each, count in enumerate(getattr(view, name))]
        try:
            world = edited(game, **{name: counts})
        except SaveError:
            continue
        loaded += 1
        while world.public_view().round == view.round:
            world.step(player.choose(world.view(world.current_player), Rng(0)))
    assert loaded >= 14  # Any Reserve will do, but for an empty one of the seat that is bidding.
