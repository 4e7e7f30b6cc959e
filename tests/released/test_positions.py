"""Released positions open whole. Each file is what `siegekit position` printed."""

import tomllib

import pytest

import siegekit
from siegekit.games import rules_of
from tests.released.record import HERE

FILES = sorted(HERE.glob("positions/*.toml"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_a_released_position_opens_whole_and_plays_on(path):
    written, game = tomllib.loads(path.read_text(encoding="utf-8")), siegekit.from_position(path, seed=1)
    view = game.referee_view() if written["seat"] == "referee" else game.view(written["seat"])
    assert view.to_position() == written
    game.rollout(siegekit.Rng(0))
    assert not game.outcome.truncated


def test_each_game_with_positions_has_a_released_one():
    described = {name for name in siegekit.GAMES if rules_of(name).position_type}
    assert {path.name.partition("-")[0] for path in FILES} == described
