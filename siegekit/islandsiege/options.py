"""The options of Island Siege."""

from typing import Literal

from attrs import frozen

from siegekit.kernel import GameOptions


@frozen(kw_only=True)
class Options(GameOptions):
    """See `new_game`."""

    players: Literal[2] = 2
    first_player: Literal[0, 1] | None = None
