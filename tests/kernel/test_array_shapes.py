import math
import pickle

import attrs
import numpy as np
import pytest

import siegekit
from siegekit import GAMES, OptionError, Rng, skirmish, stellarsiege
from siegekit.adapters import PolicyPlayer
from siegekit.kernel.table.arrays import Encoder
from tests.presets import PRESETS


@pytest.mark.parametrize(("name", "options"), PRESETS)
def test_every_part_has_a_shape_and_a_meaning(name, options):
    spec = siegekit.new_game(name, seed=0, **options).spec
    assert list(spec.array_shapes) == list(spec.array_layout)
    for part, shape in spec.array_shapes.items():
        assert math.prod(shape) == spec.array_layout[part].stop - spec.array_layout[part].start
        assert shape.meaning[0].isupper(), f"{part} is missing from {name}'s view/legend.py"
        assert len(shape.labels) in (0, shape[-1])


def test_shapes_and_labels_find_a_fact_in_the_array():
    game = stellarsiege.new_game(seed=3)
    game.rollout(Rng(0), 30)
    view, spec = game.view(1), game.spec
    parts = {
        name: view.to_array()[at].reshape(spec.array_shapes[name]) for name, at in spec.array_layout.items()
    }
    assert np.allclose(parts["force_values"] * 10, view.force_values[::-1])
    held = [
        sum(alien.name == label for alien in view.hand) for label in spec.array_shapes["known_hands"].labels
    ]
    assert any(held)
    assert np.allclose(parts["known_hands"][0] * 6, held)
    assert (
        pickle.loads(pickle.dumps(spec.array_shapes["leads"])).meaning == spec.array_shapes["leads"].meaning
    )


def with_territories(change):
    pack = skirmish.load_content()
    return skirmish.new_game(seed=0, content=attrs.evolve(pack, territories=change(pack.territories)))


def test_a_policy_with_the_layouts_fingerprint_outlives_a_rebalanced_card():
    usual = skirmish.new_game(seed=0).spec
    game = with_territories(lambda old: (attrs.evolve(old[0], score=old[0].score + 1), *old[1:]))
    assert game.spec.fingerprint != usual.fingerprint
    assert game.spec.layout_fingerprint == usual.layout_fingerprint
    view = game.view(game.current_player)
    player = PolicyPlayer(lambda observation, mask: mask.argmax(), fingerprint=usual.layout_fingerprint)
    assert game.spec.moves[player.choose(view, Rng(0))] == view.legal_moves()[0]
    with pytest.raises(OptionError, match="trained on"):
        PolicyPlayer(lambda observation, mask: 0, fingerprint=usual.fingerprint).choose(view, Rng(0))


def test_the_layouts_fingerprint_changes_when_places_do():
    usual, swapped = skirmish.new_game(seed=0).spec, with_territories(lambda old: old[::-1])
    assert swapped.spec.array_layout == usual.array_layout
    player = PolicyPlayer(lambda observation, mask: 0, fingerprint=usual.layout_fingerprint)
    with pytest.raises(OptionError, match="trained on"):
        player.choose(swapped.view(0), Rng(0))


def test_options_that_move_nothing_keep_the_layouts_fingerprint():
    specs = [
        stellarsiege.new_game(**options).spec for options in ({}, {"ending": "round"}, {"first_player": 1})
    ]
    assert len({spec.layout_fingerprint for spec in specs}) == 1


@pytest.mark.parametrize("name", GAMES)
def test_the_window_of_events_slides_and_holds_no_secret(name):
    game, rng = siegekit.new_game(name, seed=1), Rng(1)
    for _ in range(12):
        before = game.view(0)
        game.rollout(rng, 3)
        view = game.view(0)
        rows, new = view.events_array(40), len(view.events) - len(before.events)
        assert rows.dtype == np.float32
        assert 0 <= rows.min() <= rows.max() <= 1
        assert rows.any(axis=1).sum() == min(40, len(view.events))
        assert np.array_equal(rows[new:], before.events_array(max(0, 40 - new)))
        assert np.array_equal(rows, view.sample(rng).view(0).events_array(40))


def test_a_row_shows_the_cards_of_a_draw_to_their_holder_alone():
    games = [stellarsiege.new_game(seed=seed, planets="aaaaaaaa") for seed in (1, 2)]
    assert games[0].view(0).hand != games[1].view(0).hand
    assert not np.array_equal(*(game.view(0).events_array() for game in games))
    assert np.array_equal(*(game.public_view().events_array() for game in games))


def test_the_window_is_empty_without_a_log_and_has_a_size():
    view = stellarsiege.new_game(seed=1, log=False).view(0)
    assert len(view.events_array(3)) == 3
    assert not view.events_array(3).any()
    with pytest.raises(OptionError, match="from 0 up"):
        view.events_array(-1)


def test_games_that_take_turns_get_their_own_arrays_from_their_encoders():
    games, rng = [(siegekit.new_game("conquest", seed=seed), Encoder()) for seed in range(2)], Rng(0)
    for game, encoder in games * 30:
        game.rollout(rng, 1)
        view = game.view(game.current_player)
        assert np.array_equal(encoder.array_of(view), view.to_array())
