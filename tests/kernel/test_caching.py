"""Nothing that is kept for speed may change a result."""

import sys
from enum import StrEnum
from typing import Any

import numpy as np
import pytest
from attrs import frozen

import siegekit
from siegekit import Rng
from siegekit.kernel import Event, Seat
from siegekit.kernel.base.caching import remembered
from siegekit.players import RandomPlayer


class Colour(StrEnum):
    RED = "red"


class Side(StrEnum):
    RED = "red"


def test_a_field_has_its_declared_type_whichever_equal_value_came_first():
    @frozen
    class Painted(Event):
        seat: Seat
        colour: Colour | None
        again: bool

    Painted(np.int64(1), "red", 1)
    event = Painted(1, Colour.RED, True)
    assert (type(event.seat), type(event.colour), type(event.again)) == (int, Colour, bool)


@pytest.mark.parametrize("hint", [Colour | Side, Any, object, "Colour | Side"])
def test_equal_values_stay_apart_in_a_field_of_several_types(hint):
    @frozen
    class Named(Event):
        name: hint

    assert [type(Named(name).name) for name in (Colour.RED, Side.RED)] == [Colour, Side]


def test_remembered_results_are_reused_but_do_not_pile_up():
    calls = []
    listed = remembered(lambda number: calls.append(number) or [number], most=10)
    first = listed(0)
    assert listed(0) is first and calls == [0]
    held = sys.getrefcount(first)
    assert [listed(number) for number in range(1, 30)] == [[number] for number in range(1, 30)]
    assert sys.getrefcount(first) == held - 1


@pytest.mark.parametrize("name", siegekit.GAMES)
@pytest.mark.parametrize(
    ("limit", "max_steps"), [(0, 99), (25, 99), (25, 25), (40, 25), (None, 25), (None, 9999)]
)
def test_an_unlogged_rollout_is_the_same_as_stepping_at_random(name, limit, max_steps):
    rolled, stepped = (siegekit.new_game(name, seed=5, max_steps=max_steps, log=False) for _ in range(2))
    ours, theirs = Rng(1), Rng(1)
    rolled.rollout(ours, limit)
    for _ in range(max_steps if limit is None else limit):
        if not stepped.is_over:
            stepped.step(theirs.choice(stepped.legal_moves()))
    assert siegekit.dumps(rolled) == siegekit.dumps(stepped)
    assert ours.random() == theirs.random()
    players = [RandomPlayer()] * rolled.spec.num_players
    assert siegekit.play(rolled, players) == siegekit.play(stepped, players)


@pytest.mark.parametrize(
    ("name", "options", "other_options"),
    [
        ("earthsiege", {}, {"mode": "teams"}),
        ("earthsiege", {"mode": "solo", "side": "human"}, {}),
        ("conquest", {}, {"players": 3}),
        ("conquest", {"mode": "cooperative", "players": 2, "apocalypse": True}, {}),
    ],
)
def test_an_array_does_not_depend_on_the_arrays_made_before_it(name, options, other_options):
    game, rng, views = siegekit.new_game(name, seed=2, log=False, **options), Rng(0), []
    while not game.is_over and len(views) < 400:
        views.append(game.view(game.current_player))
        game.rollout(rng, 1)
    in_a_row = [view.to_array() for view in views]
    stranger = siegekit.new_game(name, seed=0, **other_options).view(0)
    for view, array in zip(views, in_a_row, strict=True):
        stranger.to_array()  # Nothing can be reused from a game with another layout.
        assert np.array_equal(view.to_array(), array)
