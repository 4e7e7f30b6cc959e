"""A view as an array: the parts that its game writes, then those that say what its seat is being asked."""

from enum import Enum
from typing import TYPE_CHECKING

from attrs import has

from siegekit.kernel.base.caching import remembered
from siegekit.kernel.base.hints import field_types, shape_of
from siegekit.kernel.base.names import stored_name
from siegekit.kernel.formats.arrays import Features, Scales, written
from siegekit.kernel.packs import terms_of
from siegekit.kernel.packs.content import Entry, Term
from siegekit.kernel.table.agenda import Decision, Seat
from siegekit.kernel.table.catalogue import classes_of_game
from siegekit.kernel.table.spec import Spec
from siegekit.kernel.table.zones import Zone, zones_of

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from siegekit.kernel.table.view import AnyView

_NUMBERS = 12
_HALF_WAY = 4


def _names(spec: Spec, base: type, listed: str | None) -> set[str]:
    """The classes below `base` that have a place: those listed, and those of a game built on the listing one."""
    found = classes_of_game(spec, base, beside_terms=listed is None)
    if listed is None:
        return {name for name, cls in found.items() if cls is not base}
    return {
        *listed.split(),
        *(name for name, cls in found.items() if not cls.__module__.startswith("siegekit.")),
    }


class ArrayPlan:
    """The layout and scales of one spec's arrays, taken from any one view.

    The last three parts are `prompt` (its kind), `prompt_things` (the cards and effects that it names) and
    `prompt_numbers`: its other fields in order, with seats counted from the viewer and enums by position.
    Those have no known bound, so each is squashed: `n` becomes `n / (|n| + 4)`, mapped from [-1, 1].
    """

    def __init__(self, view: "AnyView") -> None:
        spec = view.spec
        terms = _names(spec, Term, view._array_terms) | set(map(stored_name, terms_of(spec.content)))
        entries = [entry for section in spec.content.sections().values() for entry in section]
        self._kinds = tuple(sorted(_names(spec, Decision, view._array_prompts)))
        self._things = (*entries, *sorted(terms))
        self._has_place = frozenset(self._things)
        self._zones = zones_of(spec._layout)
        self._seats = spec.num_players
        self._read = remembered(self._facts_of, most=2_000)
        self._scales = Scales(lambda out: self._write(view, out, None))
        self.slices = self._scales.slices

    def array_of(self, view: "AnyView") -> "NDArray[np.float32]":
        """A new array for `view`."""
        out = self._scales.blank()
        self._write(view, out, self.slices["prompt"].start)
        return self._scales.array_from(out)

    def zeros(self) -> "NDArray[np.float32]":
        """A new array for a table that is not set yet."""
        return self._scales.zeros()

    def _write(self, view: "AnyView", out: Features, due: int | None) -> None:
        view._features(out)
        if due is not None and written(out) != due:
            raise TypeError(f"{type(view).__name__} wrote {written(out)} numbers, not {due}.")
        kind, things, numbers = self._read(view.prompt)
        out.counts("prompt", kind, self._kinds)
        out.counts("prompt_things", things, self._things, most=2)
        out.numbers("prompt_numbers", numbers)

    def _facts_of(self, prompt: Decision | None) -> tuple[list[str], list[object], list[float]]:
        """A prompt's kind, things and numbers. A seat that is not deciding has none."""
        things: list[object] = []
        numbers: list[float] = []
        if prompt is not None:
            self._gather_fields(prompt, prompt.seat, things, numbers)
        squashed = [0.5 + n / (abs(n) + _HALF_WAY) / 2 for n in numbers[1 : _NUMBERS + 1]]
        return (
            [kind for kind in self._kinds if kind == stored_name(type(prompt))],
            [thing for thing in things if thing in self._has_place],
            squashed + [0] * (_NUMBERS - len(squashed)),
        )

    def _gather_fields(self, record: object, viewer: int, things: list[object], numbers: list[float]) -> None:
        for name, hint in field_types(type(record), extras=True).items():
            self._gather(
                getattr(record, name),
                hint == Seat or Seat in shape_of(hint).arguments,
                viewer,
                things,
                numbers,
            )

    def _gather(
        self, value: object, is_seat: bool, viewer: int, things: list[object], numbers: list[float]
    ) -> None:
        if isinstance(value, Entry):
            things.append(value)
        elif isinstance(value, Enum):
            numbers.append(list(type(value)).index(value))
        elif isinstance(value, int):
            numbers.append((value - viewer) % self._seats if is_seat else value)
        elif isinstance(value, Zone):
            numbers.append(self._zones.index(value))
        elif isinstance(value, tuple):
            for item in value:
                self._gather(item, is_seat, viewer, things, numbers)
        elif has(type(value)):
            things.append(stored_name(type(value)))
            self._gather_fields(value, viewer, things, numbers)
        else:
            numbers.append(-1)
