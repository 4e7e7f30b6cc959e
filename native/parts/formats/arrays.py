"""Numbers written straight into the bytes of an array."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

from siegekit._native_helpers import _add_one, _put

Floats: TypeAlias = Any


def _zeros(size: int) -> Floats:
    return bytearray(4 * size)


def _copy_out(values: Floats, start: int, stop: int) -> Floats:
    return values[4 * start : 4 * stop]


def _copy_in(values: Floats, start: int, part: Floats) -> int:
    values[4 * start : 4 * start + len(part)] = part
    return start + len(part) // 4


class Features:
    def number(self, name: str, value: float, *, most: float = 1, least: float = 0) -> None:
        one: tuple[object, ...] = (value,)
        _put(self._values, self._at, one)
        self._at += 1

    def numbers(self, name: str, values: Sequence[float], *, most: float = 1, least: float = 0) -> None:
        numbers = tuple(values)
        _put(self._values, self._at, numbers)
        self._at += len(numbers)

    def one_of(self, name: str, item: object, kinds: Sequence[object]) -> None:
        if item is not None:
            _add_one(self._values, self._at + kinds.index(item))
        self._at += len(kinds)

    def counts(self, name: str, items: Iterable[object], kinds: Sequence[object], *, most: float = 1) -> None:
        start = self._at
        self._at = start + len(kinds)
        if items:
            surveyed, place = self._places.get(start, _NO_PLACES)
            for item in tuple(items):
                _add_one(self._values, place[item] if kinds is surveyed else start + kinds.index(item))
