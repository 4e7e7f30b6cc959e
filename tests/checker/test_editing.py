"""An edit of a position happens whole or not at all."""

import pytest

import siegekit
from siegekit import GAMES, Rng
from siegekit.testing import editing, script_dice


def lose_a_pile(game, state):
    state.cards[next(zone for zone in state.cards if state.cards[zone])] = ()


def empty_the_agenda(game, state):
    state.agenda.clear()


def meddle_and_give_up(game, state):
    state.memory.clear()
    state.glimpses[0] = ()
    state.rng.random()
    script_dice(game, "no such face")
    raise KeyboardInterrupt


def play_on_and_give_up(game, state):
    game.rollout(Rng(2))
    raise ZeroDivisionError


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(
    ("edit", "error"),
    [
        (lose_a_pile, AssertionError),
        (empty_the_agenda, IndexError),
        (meddle_and_give_up, KeyboardInterrupt),
        (play_on_and_give_up, ZeroDivisionError),
    ],
)
def test_a_refused_edit_changes_nothing(name, edit, error):
    game, untouched = (siegekit.new_game(name, seed=1, max_steps=80) for _ in range(2))
    for each in (game, untouched):
        each.rollout(Rng(1), 12)
    with pytest.raises(error), editing(game) as state:
        edit(game, state)
    assert siegekit.dumps(game) == siegekit.dumps(untouched)
    for each in (game, untouched):
        each.rollout(Rng(3))
        each.undo()
    assert siegekit.dumps(game) == siegekit.dumps(untouched)
