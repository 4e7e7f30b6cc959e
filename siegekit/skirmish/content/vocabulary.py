"""What a text box is written in: amounts, whom they are aimed at, and the bases of effects and conditions."""

import re
from abc import abstractmethod
from collections.abc import Iterator
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, ClassVar, TypeAlias
from unicodedata import normalize

from attrs import frozen

from siegekit.kernel.base import ContentError, brief, remembered
from siegekit.kernel.cards import (
    AnyScene,
    Dice,
    Occasion,
    Quantity,
    TableCondition,
    TableEffect,
    dice_in,
    leave,
    records_in,
)
from siegekit.kernel.packs import Notation

if TYPE_CHECKING:
    from siegekit.skirmish.rules.table import Table

_FORMULA = re.compile(r"(?:(?P<times>[1-9]\d?)\*?)?X(?:/(?P<share>[1-9]))?(?P<plus>[+-]\d\d?)?")


@remembered(most=256)
def _parts(formula: str) -> tuple[int, int, int] | None:
    """What X is multiplied by, divided by, and added to."""
    match = _FORMULA.fullmatch(
        re.sub("[\u2212\u2013]", "-", "".join(normalize("NFKC", formula).upper().split()))
    )
    return (int(match["times"] or 1), int(match["share"] or 1), int(match["plus"] or 0)) if match else None


def _spelled(formula: str) -> str | None:
    if (parts := _parts(formula)) is None:
        return None
    times, share, plus = parts
    return f"{times if times > 1 else ''}X{f'/{share}' if share > 1 else ''}{f'{plus:+}' if plus else ''}"


Formula: TypeAlias = Annotated[str, Notation(_spelled, "a formula such as 'X', '2X+1' or 'X/2'")]
Amount: TypeAlias = int | Formula | Dice | Quantity
"""A number in a text box, a formula in X (the Ships deployed on the card), dice, or something counted."""


def is_fixed(amount: Amount) -> bool:
    """Whether an amount depends on X at most."""
    return not isinstance(amount, Quantity) and not (isinstance(amount, str) and dice_in(amount))


def value_of(amount: Amount, x: int) -> int:
    """What a fixed `amount` comes to with `x` Ships deployed: rounded down, and never below 0."""
    assert not isinstance(amount, Quantity)
    if not isinstance(amount, str):
        return amount
    if (parts := _parts(amount)) is None:
        raise ContentError(
            f"An effect gave {brief(amount)} as an amount: use a number or a formula like '2X+1'."
        )
    times, share, plus = parts
    return max(0, times * x // share + plus)


def in_scene(scene: AnyScene, amount: Amount) -> Amount:
    """`amount` as the card language takes it, with any formula in X worked out."""
    return value_of(amount, scene.state.deployed[scene.use.owner]) if is_fixed(amount) else amount


class Who(StrEnum):
    """Whom an effect is aimed at, seen from the player of its card."""

    YOU = "you"
    EVERYONE = "everyone"
    EACH_RIVAL = "each-rival"
    CHOSEN_RIVAL = "chosen-rival"
    CAPTOR = "captor"
    """Whoever captured the Target this round, unless that is you."""

    @property
    def phrase(self) -> str:
        """These players, as a description names them."""
        return _PHRASES[self]

    def does(self, verb: str, rest: object) -> str:
        """`gain 2 Ships` for you, and `each rival gains 2 Ships` for others."""
        return f"{verb} {rest}" if self is Who.YOU else f"{self.phrase} {verb}s {rest}"


YOU = Who.YOU
_PHRASES = {
    Who.YOU: "you",
    Who.EVERYONE: "everyone",
    Who.EACH_RIVAL: "each rival",
    Who.CHOSEN_RIVAL: "a rival of your choice",
    Who.CAPTOR: "a rival who captured the Target",
}


@frozen
class Effect(TableEffect):
    """A clause of a text box. A subclass is an `attrs.frozen` class whose fields are its keys in a pack."""

    @abstractmethod
    def resolve(self, table: "Table") -> object:
        """Apply the effect. It may depend on nothing but its fields and `table`."""

    def _happen(self, scene: AnyScene) -> None:
        language = scene.language
        table: Table = language.table(scene)
        if scene.state.log is not None and self._worth_telling(table):
            language.tell(scene, self)
        self.resolve(table)
        leave(table)

    def _worth_telling(self, table: "Table") -> bool:
        return True

    def _cost_faults(self, deployments: tuple[int, ...]) -> Iterator[str]:
        return iter(())


def cost_faults(card: object, deployments: tuple[int, ...]) -> Iterator[str]:
    """Why any effect of a card could never do anything, given the `deployments` that match its costs."""
    effects = [word for word in records_in(card) if isinstance(word, Effect)]
    return (problem for effect in effects for problem in effect._cost_faults(deployments))


@frozen
class Condition(TableCondition):
    """What a `when` effect depends on."""

    @abstractmethod
    def holds(self, table: "Table") -> object:
        """Whether it is true now: any truthy or falsy value will do."""


@frozen
class ShipsGained(Occasion):
    """An effect adds Ships to a Reserve. `that-many` is their number."""

    _gives: ClassVar[tuple[str, ...]] = ("number",)

    def __str__(self) -> str:
        return "gain Ships by an effect"


@frozen
class ShipsLost(Occasion):
    """An effect takes Ships from a Reserve. `that-many` is their number."""

    _gives: ClassVar[tuple[str, ...]] = ("number",)

    def __str__(self) -> str:
        return "lose Reserve Ships"


@frozen
class ActionDiscarded(Occasion):
    """An Action is discarded from a hand."""

    def __str__(self) -> str:
        return "discard an Action from your hand"
