"""Every preset of every game, for tests that hold for them all."""

import pytest

from siegekit import GAMES
from siegekit.games import game_module

PRESETS = [
    pytest.param(name, options, id=f"{name}-{preset}")
    for name in GAMES
    for preset, options in game_module(name).PRESETS.items()
]

_MORE_OF_THE_SAME = (
    "competitive-3",
    "competitive-5",
    "teams-3v3",
    "teams-2v2v2",
    "cooperative-3",
    "cooperative-4",
    "cooperative-5",
)
COSTLY_PRESETS = [
    pytest.param(*each.values, id=each.id, marks=[pytest.mark.slow] * each.id.endswith(_MORE_OF_THE_SAME))
    for each in PRESETS
]
"""For tests that take long: the presets that only add seats to another are left to `make test-long`."""
