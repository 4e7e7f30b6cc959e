"""A seeded random stream that is the same on every platform, Python and release."""

import math
import operator
import os
from bisect import bisect
from collections.abc import Iterable, MutableSequence, Sequence
from hashlib import blake2b, shake_128
from itertools import accumulate
from struct import Struct
from typing import TYPE_CHECKING, Any, SupportsFloat, SupportsIndex, TypeVar

from siegekit.kernel.base.arguments import whole_number
from siegekit.kernel.base.errors import OptionError, brief

if TYPE_CHECKING:
    from numpy.random import Generator

T = TypeVar("T")

_WORDS = 1 << 64
_BLOCK = Struct("<32Q")


def checked_seed(seed: object) -> int:
    """`seed` as a plain int."""
    number = seed if type(seed) is int else whole_number(seed)
    if number is None or number.bit_length() > 256:
        raise OptionError(f"A seed is a whole number of at most 256 bits, not {brief(seed)}.")
    return number


def seed_or_fresh(seed: object) -> int:
    """`seed` as a plain int, or a new one from the operating system for `None`."""
    return int.from_bytes(os.urandom(8)) if seed is None else checked_seed(seed)


def _no_block() -> tuple[int, ...]:
    return ()


class Rng:
    """A stream of 64-bit words: word `i` is in block `i // 32` of SHAKE-128 over a key and the block number.

    The key is a hash of the seed. Cloning copies a key, a counter and a reference to the current block.
    """

    __slots__ = ("_block", "_drawn", "_key")

    _block: tuple[int, ...]

    def __init__(self, seed: SupportsIndex) -> None:
        self._key = blake2b(b"%d" % checked_seed(seed), digest_size=16).digest()
        self._drawn = 0
        self._block = _no_block()

    def _load(self, number: int) -> tuple[int, ...]:
        self._block = _BLOCK.unpack(shake_128(self._key + number.to_bytes(8)).digest(_BLOCK.size))
        return self._block

    def _word(self) -> int:
        drawn = self._drawn
        self._drawn = drawn + 1
        return self._block[drawn & 31] if drawn & 31 else self._load(drawn >> 5)[0]

    def _words(self, count: int) -> tuple[int, ...]:
        start = self._drawn & 31
        words = self._block[start:] if start else ()
        while len(words) < count:
            words += self._load((self._drawn + len(words)) >> 5)
        self._drawn += count
        return words[:count]

    def random(self) -> float:
        """A float in [0, 1)."""
        return (self._word() >> 11) / (1 << 53)

    def randrange(self, start: int, stop: int | None = None) -> int:
        """A whole number in `range(start)` or `range(start, stop)`."""
        low, high = (
            (0, operator.index(start)) if stop is None else (operator.index(start), operator.index(stop))
        )
        span = high - low
        if span <= 0:
            raise ValueError(f"Cannot draw from the empty range({low}, {high}).")
        # At least 32 spare bits keep the bias of the remainder under one part in four billion.
        number = self._word()
        for _ in range((span.bit_length() + 31) // 64):
            number = number * _WORDS + self._word()
        return low + number % span

    def randint(self, a: SupportsIndex, b: SupportsIndex) -> int:
        """A whole number from `a` to `b`, both included."""
        return self.randrange(operator.index(a), operator.index(b) + 1)

    def uniform(self, a: SupportsFloat, b: SupportsFloat) -> float:
        """A float between `a` and `b`."""
        return float(a) + (float(b) - float(a)) * self.random()

    def gauss(self, mu: SupportsFloat = 0.0, sigma: SupportsFloat = 1.0) -> float:
        """A normal deviate. Its last digits are those of the platform's `log` and `cos`."""
        radius = math.sqrt(-2.0 * math.log(1.0 - self.random()))
        return float(mu) + float(sigma) * radius * math.cos(math.tau * self.random())

    def choices(
        self, population: Sequence[T], weights: Iterable[SupportsFloat] | None = None, *, k: SupportsIndex = 1
    ) -> list[T]:
        """`k` picks from `population`, with replacement, each in proportion to its weight."""
        count = operator.index(k)
        if count < 0:
            raise ValueError(f"Cannot make {count} choices.")
        if weights is None:
            return [self.choice(population) for _ in range(count)]
        shares = [float(weight) for weight in weights]
        if len(shares) != len(population):
            raise ValueError(f"There are {len(shares)} weights for {len(population)} items.")
        bounds = list(accumulate(shares))
        if not shares or min(shares) < 0 or not 0 < bounds[-1] < math.inf:
            raise ValueError("Weights must be finite numbers from 0 up, and not all 0.")
        total = bounds[-1]
        bounds = [bound / total for bound in bounds]
        return [population[bisect(bounds, self.random())] for _ in range(count)]

    def choice(self, items: Sequence[T]) -> T:
        """One of `items`."""
        count = len(items)
        if not count:
            raise IndexError("Cannot choose from an empty sequence.")
        return items[below(self, count)]

    def shuffle(self, items: MutableSequence[Any]) -> None:
        """Shuffle `items` in place."""
        left = len(items)
        if left > 1:
            for word in self._words(left - 1):
                other = word % left
                left -= 1
                items[left], items[other] = items[other], items[left]

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        """`count` of `items`, none picked twice, in random order."""
        rest = list(items)
        if not 0 <= count <= len(rest):
            raise ValueError(f"Cannot sample {count} of {len(rest)} items.")
        return [rest.pop(word % len(rest)) for word in self._words(operator.index(count))]

    def spawn(self) -> "Rng":
        """A new, independent stream. This one advances."""
        return Rng(self._word() * _WORDS + self._word())

    def numpy(self) -> "Generator":
        """A new numpy generator, seeded from this stream, which advances."""
        from numpy.random import default_rng

        return default_rng(self._word() * _WORDS + self._word())

    def clone(self) -> "Rng":
        """A copy with the same future."""
        twin = Rng.__new__(Rng)
        twin._key = self._key
        twin._drawn = self._drawn
        twin._block = self._block
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        return resumed, progress(self)


def below(rng: Rng, count: int) -> int:
    """The place that `rng.choice` would pick among `count` items."""
    return rng._word() % count


def picks(rng: Rng, items: tuple[T, ...], count: int) -> tuple[T, ...]:
    """What `count` calls of `rng.choice` would pick."""
    sides = len(items)
    return tuple([items[word % sides] for word in rng._words(count)]) if count > 0 else ()


def seed_from(rng: Rng) -> int:
    """A seed for another stream. This one advances."""
    return rng._word()


def progress(rng: Rng) -> tuple[bytes, int]:
    """All there is to store of a stream: its key and how many words it has given."""
    return rng._key, rng._drawn


def resumed(key: bytes, drawn: int) -> Rng:
    """The stream that `progress` described."""
    rng = Rng.__new__(Rng)
    rng._key = key
    rng._drawn = drawn
    rng._block = rng._load(drawn >> 5) if drawn & 31 else _no_block()
    return rng


def decision_rng(seed: int, seat: int, moves_made: int) -> Rng:
    """The stream for one decision of one seat. Neither the seed nor another stream follows from it."""
    return resumed(blake2b(b"%d seat %d move %d" % (seed, seat, moves_made), digest_size=16).digest(), 0)
