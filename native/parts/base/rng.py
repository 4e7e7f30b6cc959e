"""The same stream, read from a block's bytes in halves, since a whole word is too big for a machine integer."""

from collections.abc import MutableSequence
from hashlib import shake_128
from typing import Any

from siegekit._native_helpers import _word_below


class Rng:
    _block: bytes

    def _load(self, number: int) -> bytes:
        self._block = shake_128(self._key + number.to_bytes(8, "big")).digest(256)
        return self._block

    def _advance(self) -> int:
        """Where the next word starts in the block."""
        drawn = self._drawn
        self._drawn = drawn + 1
        if not drawn & 31:
            self._load(drawn >> 5)
        return (drawn & 31) * 8

    def _half(self, at: int) -> int:
        block = self._block
        return block[at] | block[at + 1] << 8 | block[at + 2] << 16 | block[at + 3] << 24

    def _word(self) -> int:
        at = self._advance()
        return self._half(at + 4) << 32 | self._half(at)

    def _words(self, count: int) -> tuple[int, ...]:
        return tuple([self._word() for _ in range(count)])

    def random(self) -> float:
        at = self._advance()
        return float(self._half(at + 4) << 21 | self._half(at) >> 11) / 9007199254740992.0

    def shuffle(self, items: MutableSequence[Any]) -> None:
        left = len(items)
        while left > 1:
            other = below(self, left)
            left -= 1
            if type(items) is list:
                exact: list[object] = items
                exact[left], exact[other] = exact[other], exact[left]
            else:
                items[left], items[other] = items[other], items[left]


def _no_block() -> bytes:
    return b""


def below(rng: Rng, count: int) -> int:
    at = rng._advance()
    return (
        _word_below(rng._block, at, count)
        if 0 < count < 1 << 30
        else (rng._half(at + 4) << 32 | rng._half(at)) % count
    )


def picks(rng: Rng, items: "tuple[T, ...]", count: int) -> "tuple[T, ...]":
    return tuple([items[below(rng, len(items))] for _ in range(count)])
