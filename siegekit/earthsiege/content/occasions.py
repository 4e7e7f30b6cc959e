"""The moments that a `whenever` can wait for."""

from typing import ClassVar

from attrs import frozen

from siegekit.kernel.cards import Occasion


@frozen
class BeginTurn(Occasion):
    """A side's turn begins."""

    def __str__(self) -> str:
        return "begin your turn"


@frozen
class StartCombat(Occasion):
    """A side starts a combat, there."""

    _gives: ClassVar[tuple[str, ...]] = ("place",)

    def __str__(self) -> str:
        return "start a combat"


@frozen
class WinCombat(Occasion):
    """A side has won a combat, there, and the losses are taken."""

    _gives: ClassVar[tuple[str, ...]] = ("place",)

    def __str__(self) -> str:
        return "win a combat"


@frozen
class LoseCombat(Occasion):
    """A side has lost a combat, there, and the losses are taken."""

    _gives: ClassVar[tuple[str, ...]] = ("place",)

    def __str__(self) -> str:
        return "lose a combat"


@frozen
class EvadeCombat(Occasion):
    """The Alien has evaded a combat, there."""

    _gives: ClassVar[tuple[str, ...]] = ("place",)

    def __str__(self) -> str:
        return "evade a combat"


@frozen
class PlaceDomination(Occasion):
    """The Alien places Domination, there."""

    _gives: ClassVar[tuple[str, ...]] = ("place",)

    def __str__(self) -> str:
        return "place Domination"


@frozen
class LoseDomination(Occasion):
    """Domination of the Alien's is removed, there."""

    _gives: ClassVar[tuple[str, ...]] = ("place",)

    def __str__(self) -> str:
        return "lose Domination"


@frozen
class FundRegion(Occasion):
    """The Human funds a region, there."""

    _gives: ClassVar[tuple[str, ...]] = ("place",)

    def __str__(self) -> str:
        return "fund a region"


@frozen
class CompleteResearch(Occasion):
    """A side completes a technology."""

    def __str__(self) -> str:
        return "complete a technology"


@frozen
class GainBase(Occasion):
    """A side builds a base, there."""

    _gives: ClassVar[tuple[str, ...]] = ("place",)

    def __str__(self) -> str:
        return "build a base"


@frozen
class LoseBase(Occasion):
    """A side's base is destroyed, there."""

    _gives: ClassVar[tuple[str, ...]] = ("place",)

    def __str__(self) -> str:
        return "lose a base"


@frozen
class RegionSurrenders(Occasion):
    """A region surrenders, there."""

    _gives: ClassVar[tuple[str, ...]] = ("place",)
    _impersonal: ClassVar[bool] = True

    def __str__(self) -> str:
        return "a region surrenders"


@frozen
class ThreatRises(Occasion):
    """The Threat track rises. `that-many` is its new level."""

    _gives: ClassVar[tuple[str, ...]] = ("number",)
    _impersonal: ClassVar[bool] = True

    def __str__(self) -> str:
        return "the Threat rises"


@frozen
class YearBegins(Occasion):
    """A Year begins. `that-many` is its number."""

    _gives: ClassVar[tuple[str, ...]] = ("number",)
    _impersonal: ClassVar[bool] = True

    def __str__(self) -> str:
        return "a Year begins"
