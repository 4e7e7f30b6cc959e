"""Views as arrays. A game writes named parts in a fixed order; one trial run gives the layout and scales."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from struct import Struct
from typing import TYPE_CHECKING, TypeAlias, TypeVarTuple

from siegekit.kernel.base.caching import remembered

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Facts = TypeVarTuple("Facts")

Floats: TypeAlias = "array[float]"

Places: TypeAlias = dict[int, tuple[Sequence[object], dict[object, int]]]
"""By the start of each `counts` part: the kinds that the trial run gave, and the place of each."""

Parts: TypeAlias = "dict[int, tuple[tuple[object, ...], Floats]]"
"""By the start of each part that `write_part` wrote: its last writer and facts, and the numbers they gave."""

Write: TypeAlias = tuple[str, int, Sequence[object] | None]
"""One write of a trial run: its part, how many places it took, and the kinds that they stand for."""

_NO_PLACES: tuple[Sequence[object], dict[object, int]] = (), {}


@remembered
def _packer(count: int) -> Callable[..., None]:
    return Struct(f"{count}f").pack_into


def _zeros(size: int) -> Floats:
    return array("f", bytes(4 * size))


def _copy_out(values: Floats, start: int, stop: int) -> Floats:
    return values[start:stop]


def _copy_in(values: Floats, start: int, part: Floats) -> int:
    """Write `part` at `start`, and return where it ends."""
    values[start : start + len(part)] = part
    return start + len(part)


class Features:
    """Takes a view's numbers. Parts written one after another under one name make one slice."""

    __slots__ = ("_at", "_last", "_places", "_values")

    def __init__(self, size: int, places: Places) -> None:
        self._last: Parts | None = None
        self._values = _zeros(size)
        self._places: Places = places
        self._at: int = 0

    def number(self, name: str, value: float, *, most: float = 1, least: float = 0) -> None:
        """One number or flag, scaled so that `least` is 0 and `most` is 1, and clipped to that range."""
        self._values[self._at] = value
        self._at += 1

    def numbers(self, name: str, values: Sequence[float], *, most: float = 1, least: float = 0) -> None:
        """A fixed count of numbers or flags, each scaled as by `number`."""
        start = self._at
        self._at = start + len(values)
        _packer(len(values))(self._values, 4 * start, *values)

    def one_of(self, name: str, item: object, kinds: Sequence[object]) -> None:
        """A place for each of `kinds`, with 1 at `item`'s; all 0 if `item` is `None`."""
        if item is not None:
            self._values[self._at + kinds.index(item)] = 1
        self._at += len(kinds)

    def counts(self, name: str, items: Iterable[object], kinds: Sequence[object], *, most: float = 1) -> None:
        """A place for each of `kinds`, holding how many of `items` are of that kind, scaled by `most`."""
        start = self._at
        self._at = start + len(kinds)
        if not items:
            return
        values = self._values
        surveyed, place = self._places.get(start, _NO_PLACES)
        if kinds is surveyed:
            for item in items:
                values[place[item]] += 1.0
        else:
            for item in items:
                values[start + kinds.index(item)] += 1.0


def write_part(out: Features, write: Callable[[Features, *Facts], None], *facts: *Facts) -> None:
    """Do `write(out, *facts)`, or repeat its numbers from the spec's last array if the facts are equal.

    Most of a large table stays as it is from one step to the next. `write` must read nothing but its facts.
    """
    start, last = out._at, out._last
    if last is None:
        write(out, *facts)
    elif (known := last.get(start)) is not None and known[0] == (write, facts):
        out._at = _copy_in(out._values, start, known[1])
    else:
        write(out, *facts)
        last[start] = (write, facts), _copy_out(out._values, start, out._at)


class _Survey(Features):
    """Notes each part's name, size and range instead of its values."""

    def __init__(self) -> None:
        self.slices: dict[str, slice] = {}
        self.writes: list[Write] = []
        self.least: list[float] = []
        self.span: list[float] = []
        self._last = None
        self._places = {}
        self._at = 0

    def _note(self, name: str, size: int, most: float, least: float, kinds: Sequence[object] | None) -> None:
        self.writes.append((name, size, kinds))
        start = self.slices[name].start if name in self.slices else len(self.span)
        if name in self.slices and name != next(reversed(self.slices)):
            raise TypeError(f"The array part {name!r} is written in two places.")
        self.least += [least] * size
        self.span += [most - least or 1] * size
        self.slices[name] = slice(start, len(self.span))

    def number(self, name: str, value: float, *, most: float = 1, least: float = 0) -> None:
        self._note(name, 1, most, least, None)

    def numbers(self, name: str, values: Sequence[float], *, most: float = 1, least: float = 0) -> None:
        self._note(name, len(values), most, least, None)

    def one_of(self, name: str, item: object, kinds: Sequence[object]) -> None:
        self._note(name, len(kinds), 1, 0, kinds)

    def counts(self, name: str, items: Iterable[object], kinds: Sequence[object], *, most: float = 1) -> None:
        start = len(self.span)
        self._places[start] = kinds, {kind: at for at, kind in reversed([*enumerate(kinds, start)])}
        self._note(name, len(kinds), most, 0, kinds)


class Scales:
    """The layout and scales of the arrays that `write` makes, taken from one trial run."""

    def __init__(self, write: Callable[[Features], None]) -> None:
        import numpy as np

        survey = _Survey()
        write(survey)
        self.slices = survey.slices
        self.writes = survey.writes
        self._places = survey._places
        self._last: Parts = {}
        self._least = np.array(survey.least, np.float32)
        self._span = np.array(survey.span, np.float32)
        self._zeros, self._ones = np.zeros_like(self._span), np.ones_like(self._span)

    def blank(self, last: "Parts | None" = None) -> Features:
        """Somewhere to write one array's numbers. `last` stands in for the spec's own memory of parts."""
        out = Features(len(self._span), self._places)
        out._last = self._last if last is None else last
        return out

    def zeros(self) -> "NDArray[np.float32]":
        """A new array of zeros."""
        return self._zeros.copy()

    def array_from(self, out: Features) -> "NDArray[np.float32]":
        """A new array of the numbers in `out`, scaled and clipped."""
        import numpy as np

        return self._scaled(np.frombuffer(out._values, np.float32) - self._least)

    def fill(self, rows: "NDArray[np.float32]", outs: list[Features]) -> None:
        """Make each of `rows` the array of one of `outs`."""
        import numpy as np

        numbers = np.frombuffer(b"".join([out._values for out in outs]), np.float32)
        self._scaled(np.subtract(numbers.reshape(rows.shape), self._least, out=rows))

    def _scaled(self, values: "NDArray[np.float32]") -> "NDArray[np.float32]":
        import numpy as np

        values /= self._span
        np.minimum(values, self._ones, out=values)
        np.maximum(values, self._zeros, out=values)
        return values


def written(out: Features) -> int:
    """How many numbers `out` has taken."""
    return out._at


def masks_of(sets: Iterable[int], size: int) -> "NDArray[np.int8]":
    """Sets of moves as rows of `size` zeros and ones."""
    import numpy as np

    width = (size + 7) // 8
    packed = np.frombuffer(b"".join([moves.to_bytes(width, "little") for moves in sets]), np.uint8)
    return np.unpackbits(packed.reshape(-1, width), axis=1, count=size, bitorder="little").view(np.int8)


@remembered(most=4096)
def mask_of(moves: int, size: int) -> "NDArray[np.int8]":
    """A set of moves as an array of `size` zeros and ones. It is shared: hand out copies."""
    import numpy as np

    packed = np.frombuffer(moves.to_bytes((size + 7) // 8, "little"), np.uint8)
    return np.unpackbits(packed, count=size, bitorder="little").view(np.int8)
