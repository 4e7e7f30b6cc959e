"""A save with one number edited by hand is refused, or else the built-in player can play it."""

import json
from pathlib import Path

import pytest

import siegekit
from siegekit import SaveError, islandsiege
from siegekit.islandsiege import prompts
from tests.islandsiege.table import side, table
from tests.playing import play, prompt


def unsealed(game):
    data = json.loads(siegekit.dumps(game))
    del data["checksum"]
    return data


def numbers_in(data):
    """Each number in JSON data, as its list or dict and its key there."""
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        if isinstance(value, dict | list):
            yield from numbers_in(value)
        elif isinstance(value, int):
            yield data, key


def save_at(kind):
    """A save at that kind of prompt, from random games. Some are asked only by an owner's cards."""
    rng = siegekit.Rng(0)
    for content in (None, Path(__file__).with_name("cards.toml")):
        for seed in range(1_000):
            game = islandsiege.new_game(seed=seed, log=False, content=content)
            while not game.is_over:
                if isinstance(prompt(game), getattr(prompts, kind)):
                    return unsealed(game)
                game.step(rng.choice(game.legal_moves()))
    raise AssertionError(f"No game asked {kind}.")


QUICK = {"PickReroll", "PickRepair"}


@pytest.mark.parametrize(
    "kind",
    [kind if kind in QUICK else pytest.param(kind, marks=pytest.mark.slow) for kind in prompts.__all__],
)
def test_a_save_that_loads_can_be_played(kind):
    data, player, played = save_at(kind), islandsiege.HeuristicPlayer(), 0
    for holder, key in numbers_in(data["position"]):
        true = holder[key]
        for holder[key] in (
            [not true] if isinstance(true, bool) else {0, true - 1, true + 1, 10**9, 10**400} - {true}
        ):
            try:
                game = siegekit.loads(json.dumps(data))
            except SaveError:
                continue
            played += 1
            game.view(game.current_player).to_array()
            for step in range(8):
                if not game.is_over:
                    game.step(player.choose(game.view(game.current_player), siegekit.Rng(step)))
        holder[key] = true
    assert played


@pytest.mark.parametrize(
    ("moves", "path", "value", "fault"),
    [
        ([], ["fields", "turn"], 0, "no turn follows turn 0"),
        ([], ["fields", "active"], 1, "seat 0 is about to act out of turn"),
        (["attack red"], ["fields", "active"], 1, "out of turn|the fleet is not there"),
        (["build cove"], ["agenda", -1, "seat"], 1, "a fort that it does not have"),
        (["build cove"], ["agenda", -1, "placed"], 30, "no room for the cubes"),
    ],
)
def test_a_task_that_does_not_fit_the_table_is_refused(moves, path, value, fault):
    data = unsealed(play(table(side(yellow="WGGB", hand="cove", cubes="BW")), *moves))
    holder = data["position"]["table"]
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    with pytest.raises(SaveError, match=fault):
        siegekit.loads(json.dumps(data))
