"""Every preset of every game, for tests that hold for them all."""

import pytest

from siegekit import GAMES
from siegekit.games import game_module

PRESETS = [
    pytest.param(name, options, id=f"{name}-{preset}")
    for name in GAMES
    for preset, options in game_module(name).PRESETS.items()
]
