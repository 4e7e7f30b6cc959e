"""Comparisons, and the words that join conditions."""

import operator
from collections.abc import Callable, Iterable
from functools import cached_property

from attrs import frozen

from siegekit.kernel.cards.amounts import Yours
from siegekit.kernel.cards.scene import AnyScene
from siegekit.kernel.cards.terms import AnyAmount, AnyCondition, Quantity

_TESTS: dict[str, Callable[[int, int], bool]] = {
    "at least": operator.ge,
    "more than": operator.gt,
    "at most": operator.le,
    "less than": operator.lt,
    "exactly": operator.eq,
}


@frozen
class Compare(AnyCondition):
    """The amount meets every bound that is given."""

    amount: AnyAmount
    at_least: AnyAmount | None = None
    more_than: AnyAmount | None = None
    at_most: AnyAmount | None = None
    less_than: AnyAmount | None = None
    exactly: AnyAmount | None = None

    @cached_property
    def _bounds(self) -> dict[str, AnyAmount]:
        given = [self.at_least, self.more_than, self.at_most, self.less_than, self.exactly]
        return {test: bound for test, bound in zip(_TESTS, given, strict=True) if bound is not None}

    def _faults(self) -> Iterable[str]:
        if not self._bounds:
            return ["needs at_least, more_than, at_most, less_than or exactly"]
        fixed = {test: bound for test, bound in self._bounds.items() if isinstance(bound, int)}
        for value in [0, *fixed.values(), *[bound + 1 for bound in fixed.values()]]:
            if all(_TESTS[test](value, bound) for test, bound in fixed.items()):
                return []
        return [
            f"could never hold: no amount is {' and '.join([f'{test} {n}' for test, n in fixed.items()])}"
        ]

    def _holds(self, scene: AnyScene) -> bool:
        value = scene.value(self.amount)
        return all(_TESTS[test](value, scene.value(bound)) for test, bound in self._bounds.items())

    def _said(self, verb: str) -> str:
        amount = self.amount._compared() if isinstance(self.amount, Quantity) else str(self.amount)
        own = Yours(self.amount) if amount.startswith("your ") else None
        bounds = [f"{test} {'your own' if bound is own else bound}" for test, bound in self._bounds.items()]
        return f"{amount} {verb} {' and '.join(bounds)}"

    def _denied(self) -> str:
        return self._said("is not")

    def __str__(self) -> str:
        return self._said("is")


@frozen
class _Joined(AnyCondition):
    of: tuple[AnyCondition, ...]

    def _faults(self) -> Iterable[str]:
        return ["needs at least two conditions in 'of'"] if len(self.of) < 2 else []

    def _denied(self) -> str:
        return f"it is not true that ({self})"

    def _joined(self, word: str) -> str:
        texts = [f"({part})" if isinstance(part, _Joined) else str(part) for part in self.of]
        if self.of and isinstance(last := self.of[-1], _Joined):
            texts[-1] = f"{'either' if isinstance(last, Or) else 'both'} {last}"
        return f" {word} ".join(texts)


@frozen
class And(_Joined):
    """All of the conditions hold."""

    def _holds(self, scene: AnyScene) -> bool:
        return all(scene.holds(part) for part in self.of)

    def __str__(self) -> str:
        return self._joined("and")


@frozen
class Or(_Joined):
    """At least one of the conditions holds."""

    def _holds(self, scene: AnyScene) -> bool:
        return any(scene.holds(part) for part in self.of)

    def __str__(self) -> str:
        return self._joined("or")


@frozen
class Not(AnyCondition):
    """The condition does not hold."""

    condition: AnyCondition

    def _holds(self, scene: AnyScene) -> bool:
        return not scene.holds(self.condition)

    def __str__(self) -> str:
        return self.condition._denied()
