"""The players that any game's cards can name."""

from collections.abc import Sequence
from typing import ClassVar

from attrs import frozen

from siegekit.kernel.cards.scene import AnyScene
from siegekit.kernel.cards.terms import Who


@frozen
class You(Who):
    """The card's player, even inside an `each` or a `pick`."""

    _single: ClassVar[bool] = True

    def _members(self, scene: AnyScene) -> Sequence[int]:
        return [scene.use.owner]

    def __str__(self) -> str:
        return "you"


@frozen
class Rival(Who):
    """Your rivals, in turn from you."""

    def _members(self, scene: AnyScene) -> Sequence[int]:
        return scene.language.rivals(scene.state, scene.subject)

    def __str__(self) -> str:
        return "rival"


@frozen
class Player(Who):
    """All players, in turn from you."""

    def _members(self, scene: AnyScene) -> Sequence[int]:
        return scene.language.parties(scene.state, scene.subject)

    def __str__(self) -> str:
        return "player"


@frozen
class ThatPlayer(Who):
    """In a `whenever`, the player who set it off."""

    _single: ClassVar[bool] = True
    _needs: ClassVar[str] = "other"

    def _members(self, scene: AnyScene) -> Sequence[int]:
        other = scene.use.other
        return [] if other is None else [other]

    def __str__(self) -> str:
        return "that player"


YOU = You()
A_GROUP = 12
"""About how many members a group may have, for the limit on a card's work."""
