"""The options of Skirmish for Earth."""

from typing import Literal, Self

from attrs import frozen

from siegekit.kernel import GameOptions
from siegekit.kernel.base import OptionError, brief
from siegekit.skirmish.content.pack import Content


@frozen(kw_only=True)
class Options(GameOptions):
    """See `new_game`."""

    players: Literal[3, 4, 5] = 3
    first_player: int | None = None

    def checked(self, content: Content) -> Self:
        if self.first_player is not None and not 0 <= self.first_player < self.players:
            raise OptionError(
                f"Option 'first_player' takes a seat from 0 to {self.players - 1}, or None,"
                f" not {brief(self.first_player)}."
            )
        return self
