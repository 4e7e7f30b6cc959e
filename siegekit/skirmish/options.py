"""The options of Skirmish for Earth."""

from typing import Literal, Self

from attrs import frozen

from siegekit.kernel import GameOptions
from siegekit.kernel.base import OptionError, brief
from siegekit.skirmish.content.pack import Content


@frozen(kw_only=True)
class Options(GameOptions):
    """See `new_game`."""

    players: Literal[2, 3, 4, 5] = 3
    first_player: int | None = None
    miniature: bool = False

    def checked(self, content: Content) -> Self:
        if self.players == 2 and not self.miniature:
            raise OptionError(
                "Option 'players' takes 3 or 4 or 5, not 2. Only the preset 'miniature', our house rule, seats two."
            )
        if self.miniature and self.players != 2:
            raise OptionError(f"The miniature game seats two, not {self.players}: add players=2.")
        if self.first_player is not None and not 0 <= self.first_player < self.players:
            raise OptionError(
                f"Option 'first_player' takes a seat from 0 to {self.players - 1}, or None,"
                f" not {brief(self.first_player)}."
            )
        return self
