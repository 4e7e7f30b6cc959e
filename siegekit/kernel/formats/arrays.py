"""Views as arrays. A game writes named parts in a fixed order; one trial run gives the layout and scales."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from struct import Struct
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVarTuple

from siegekit.kernel.table.arrays import PromptFeatures

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from siegekit.kernel.table.view import GameView

Facts = TypeVarTuple("Facts")

Places: TypeAlias = dict[int, tuple[Sequence[object], dict[object, int]]]
"""By the start of each `counts` part: the kinds that the trial run gave, and the place of each."""

_NO_PLACES: tuple[Sequence[object], dict[object, int]] = (), {}
_PROMPTS_KEPT = 2_000


@cache
def _packer(count: int) -> Callable[..., None]:
    return Struct(f"{count}f").pack_into


class Features:
    """Takes a view's numbers. Parts written one after another under one name make one slice."""

    __slots__ = ("_at", "_places", "_values")

    def __init__(self, size: int, places: Places) -> None:
        self._values = array("f", bytes(4 * size))
        self._places = places
        self._at = 0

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


def seldom_changing(write: Callable[[Features, *Facts], None]) -> Callable[[Features, *Facts], None]:
    """Repeat the numbers that `write(out, *facts)` gave last time, for as long as the facts are equal.

    Most of a large table stays as it is from one step to the next. `write` must read nothing but its facts.
    """
    last: tuple[object, object, array[float]] = (None, None, array("f"))

    def writing(out: Features, *facts: *Facts) -> None:
        nonlocal last
        start, (places, earlier, values) = out._at, last
        if places is out._places and earlier == facts:
            out._at = start + len(values)
            out._values[start : out._at] = values
        else:
            write(out, *facts)
            if not isinstance(out, _Survey):
                last = out._places, facts, out._values[start : out._at]

    return writing


class _Survey(Features):
    """Notes each part's name, size and range instead of its values."""

    def __init__(self) -> None:
        self.slices: dict[str, slice] = {}
        self.least: list[float] = []
        self.span: list[float] = []
        self._places = {}
        self._at = 0

    def _note(self, name: str, size: int, most: float, least: float = 0) -> None:
        start = self.slices[name].start if name in self.slices else len(self.span)
        if name in self.slices and name != next(reversed(self.slices)):
            raise TypeError(f"The array part {name!r} is written in two places.")
        self.least += [least] * size
        self.span += [most - least or 1] * size
        self.slices[name] = slice(start, len(self.span))

    def number(self, name: str, value: float, *, most: float = 1, least: float = 0) -> None:
        self._note(name, 1, most, least)

    def numbers(self, name: str, values: Sequence[float], *, most: float = 1, least: float = 0) -> None:
        self._note(name, len(values), most, least)

    def one_of(self, name: str, item: object, kinds: Sequence[object]) -> None:
        self._note(name, len(kinds), 1)

    def counts(self, name: str, items: Iterable[object], kinds: Sequence[object], *, most: float = 1) -> None:
        start = len(self.span)
        self._places[start] = kinds, {kind: start + kinds.index(kind) for kind in kinds}
        self._note(name, len(kinds), most)


class ArrayPlan:
    """The layout and scales of one spec's arrays, taken from any one view."""

    def __init__(self, view: "GameView[Any]") -> None:
        import numpy as np

        self._prompts = PromptFeatures(view.spec)
        survey = _Survey()
        view._features(survey)
        self._prompt_start = len(survey.span)
        self._prompts.write(view, survey)
        self.slices = survey.slices
        self._places = survey._places
        self._prompt_values: dict[object, array[float]] = {}
        self._least = np.array(survey.least, np.float32)
        self._span = np.array(survey.span, np.float32)
        self._zeros, self._ones = np.zeros_like(self._span), np.ones_like(self._span)

    def _write_prompt(self, view: "GameView[Any]", out: Features) -> None:
        """Add the prompt's parts. They depend on the prompt alone, so recent ones are kept."""
        prompt = view.prompt
        known = self._prompt_values.get(prompt)
        if known is not None:
            out._values[self._prompt_start :] = known
            return
        self._prompts.write(view, out)
        if len(self._prompt_values) >= _PROMPTS_KEPT:
            self._prompt_values.clear()
        self._prompt_values[prompt] = out._values[self._prompt_start :]

    def array_of(self, view: "GameView[Any]") -> "NDArray[np.float32]":
        """A new array for `view`."""
        import numpy as np

        out = Features(len(self._span), self._places)
        view._features(out)
        if out._at != self._prompt_start:
            raise TypeError(f"{type(view).__name__} wrote {out._at} numbers, not {self._prompt_start}.")
        self._write_prompt(view, out)
        values = np.frombuffer(out._values, np.float32) - self._least
        values /= self._span
        np.minimum(values, self._ones, out=values)
        np.maximum(values, self._zeros, out=values)
        return values


@lru_cache(maxsize=4096)
def mask_of(moves: int, size: int) -> "NDArray[np.int8]":
    """A set of moves as an array of `size` zeros and ones. It is shared: hand out copies."""
    import numpy as np

    packed = np.frombuffer(moves.to_bytes((size + 7) // 8, "little"), np.uint8)
    return np.unpackbits(packed, count=size, bitorder="little").view(np.int8)
