"""Saves edited by hand."""

import json

import pytest

import siegekit
from siegekit.earthsiege import HeuristicPlayer
from tests.earthsiege.table import human_attack, table


def edited(game, path, value):
    data = json.loads(siegekit.dumps(game))
    del data["checksum"]
    holder = data["position"]["table"]
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    return json.dumps(data)


def in_combat():
    return human_attack("asia", board={"asia": "Tt"})


def test_an_action_put_to_the_enemys_seat_is_refused():
    with pytest.raises(siegekit.SaveError, match="Human's is put to seat 0"):
        siegekit.loads(edited(table("human"), ("agenda", -1, "seat"), 0))


@pytest.mark.parametrize(
    ("path", "value", "complaint"),
    [
        (("combat", "bases_destroyed"), 10**6, "from 0 to 4"),
        (("combat", "human_bases"), -1, "from 0 to 6"),
        (("combat", "may_play", 1, 1), 10**40, "out of range"),
        (("combat", "totals", 0, 1), -(10**40), "out of range"),
        (("passes",), 10**40, "out of range"),
    ],
)
def test_an_impossible_count_is_refused(path, value, complaint):
    with pytest.raises(siegekit.SaveError, match=complaint):
        siegekit.loads(edited(in_combat(), ("fields", *path), value))


def test_a_possible_edit_loads_and_plays():
    game = siegekit.loads(edited(in_combat(), ("fields", "combat", "totals", 0, 1), 30))
    assert game.view(0).combat.totals["alien"] == 30
    assert not siegekit.play(game, [HeuristicPlayer()] * 2).truncated
