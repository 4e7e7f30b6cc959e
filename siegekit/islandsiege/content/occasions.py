"""The moments that a card in play can wait for, with `whenever`."""

from typing import ClassVar

from attrs import frozen

from siegekit.kernel.cards import Occasion


@frozen
class StartTurn(Occasion):
    """A turn's Victory Phase is over, and its Colonize Phase is still to come."""

    def __str__(self) -> str:
        return "start a turn"


@frozen
class DrawAction(Occasion):
    """The Draw Cards action is over."""

    def __str__(self) -> str:
        return "take the Draw action"


@frozen
class BuildCard(Occasion):
    """A card has been built and has acted. It is the card "there"."""

    _gives: ClassVar[tuple[str, ...]] = ("place",)

    def __str__(self) -> str:
        return "build a card"


@frozen
class LaunchAttack(Occasion):
    """An attack is declared, in open waters too, and no die is rolled yet."""

    def __str__(self) -> str:
        return "attack"


@frozen
class SufferAttack(Occasion):
    """An attack on a fort is declared, and no die is rolled yet. The fort is the card "there"."""

    _gives: ClassVar[tuple[str, ...]] = ("place",)

    def __str__(self) -> str:
        return "are attacked"


@frozen
class LoseCard(Occasion):
    """A fort, building or ship has been destroyed. It is the card "there"."""

    _gives: ClassVar[tuple[str, ...]] = ("place",)

    def __str__(self) -> str:
        return "lose a card in play"


@frozen
class ScoreCoins(Occasion):
    """Coins are scored. `that-many` is their number."""

    _gives: ClassVar[tuple[str, ...]] = ("number",)

    def __str__(self) -> str:
        return "score coins"
