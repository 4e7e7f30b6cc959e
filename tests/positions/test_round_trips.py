"""What holds for the positions of every game."""

import json
import tomllib

import pytest

import siegekit
from siegekit.games import rules_of
from siegekit.kernel.storage.typed.template import position_text
from siegekit.kernel.table.backstage import state_of, view_of
from siegekit.kernel.table.zones import zones_of
from tests.presets import PRESETS

DESCRIBED = [preset for preset in PRESETS if rules_of(preset.values[0]).position_type]


def turn_starts(name, options, seed):
    game, rng = siegekit.new_game(name, seed=seed, log=False, **options), siegekit.Rng(seed)
    while not game.is_over:
        if game.public_view().to_position() is not None:
            yield game.clone()
        game.rollout(rng, 1)
    assert game.public_view().to_position() is None


def table_of(game):
    state = state_of(game)
    return {
        z.name: state.cards[z] if z.ordered else sorted(map(str, state.cards[z]))
        for z in zones_of(state.zones)
    }


def assert_round_trip(game, viewer):
    view = view_of(game, viewer)
    position = view.to_position()
    assert json.loads(json.dumps(position)) == position == tomllib.loads(position_text(game, viewer))
    again = siegekit.from_position(position, seed=viewer, content=game.spec.content)
    assert view_of(again, viewer).to_position() == position
    if viewer > game.spec.num_players:
        assert table_of(again) == table_of(game)
    if again.current_player == game.current_player and view.prompt == view_of(again, viewer).prompt:
        assert view_of(again, viewer).to_dict() == view.to_dict()
    assert view_of(view.sample(1), viewer).to_position() == position


@pytest.mark.parametrize(("name", "options"), DESCRIBED)
def test_a_position_comes_back_equal(name, options):
    starts = list(turn_starts(name, options, 1))
    viewers = starts[0].spec.num_players + 2
    for game, viewer in ((starts[0], 0), (starts[len(starts) // 2], viewers - 1), (starts[-1], 0)):
        assert_round_trip(game, viewer)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "options"), DESCRIBED)
def test_every_position_comes_back_equal_for_every_viewer(name, options):
    for seed in range(3):
        for game in turn_starts(name, options, seed):
            for viewer in range(game.spec.num_players + 2):
                assert_round_trip(game, viewer)


@pytest.mark.parametrize("name", dict.fromkeys(preset.values[0] for preset in DESCRIBED))
def test_a_games_name_alone_is_its_first_turn(name):
    game = siegekit.from_position({"game": name}, seed=1)
    assert game.public_view().to_position() is not None
    assert siegekit.dumps(siegekit.loads(siegekit.dumps(game))) == siegekit.dumps(game)
    game.rollout(siegekit.Rng(1))
    assert not game.outcome.truncated
