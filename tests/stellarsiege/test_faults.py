"""A save whose turn has been edited into one that cannot be played is refused."""

import json

import pytest

import siegekit
from tests.stellarsiege.table import play, table


@pytest.mark.parametrize(
    ("place", "changes", "fault"),
    [
        (1, {"before_random_alien": True}, "no end"),
        (2, {"planet": 7}, "not deployed there"),
        (2, {"seat": 1}, "out of turn"),
        (3, {"numbers": [1, 4]}, "no Soldier's"),
    ],
)
def test_a_task_that_does_not_fit_the_turn_is_refused(place, changes, fault):
    game = table("d12 x12")
    play(game, "deploy d12")
    data = json.loads(siegekit.dumps(game))
    del data["checksum"]
    assert siegekit.loads(json.dumps(data)).view(0).key() == game.view(0).key()
    data["position"]["table"]["agenda"][place].update(changes)
    with pytest.raises(siegekit.SaveError, match=fault):
        siegekit.loads(json.dumps(data))
