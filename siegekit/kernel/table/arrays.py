"""A view as an array: the parts that its game writes, then those that say what its seat is being asked."""

from collections.abc import Sequence
from enum import Enum
from typing import TYPE_CHECKING

from attrs import has

from siegekit.kernel.base.caching import remembered
from siegekit.kernel.base.hints import field_types, shape_of
from siegekit.kernel.base.names import stored_name
from siegekit.kernel.formats.arrays import Features, Parts, Scales, masks_of, written
from siegekit.kernel.formats.shapes import Legend, Shape, places_of, shapes_of
from siegekit.kernel.packs import terms_of
from siegekit.kernel.packs.content import Entry, Term
from siegekit.kernel.table.agenda import Decision, Seat
from siegekit.kernel.table.catalogue import classes_of_game, has_place
from siegekit.kernel.table.events import Event
from siegekit.kernel.table.spec import Spec
from siegekit.kernel.table.zones import Zone, zones_of

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from siegekit.kernel.table.view import AnyView

_NUMBERS = 12
_HALF_WAY = 4
_LEGEND: Legend = {
    "prompt": "The kind of decision that the viewer faces, if any.",
    "prompt_things": "The cards and effects that the prompt names.",
    "prompt_numbers": "The prompt's other fields in order, each as 0.5 + n / (2 * abs(n) + 8), and then zeros.",
}


def _squashed(numbers: Sequence[float]) -> list[float]:
    """The first numbers, each within (0, 1), and zeros in the places left."""
    squashed = [0.5 + n / (abs(n) + _HALF_WAY) / 2 for n in numbers[:_NUMBERS]]
    return squashed + [0.0] * (_NUMBERS - len(squashed))


def _names(spec: Spec, base: type, listed: str | None) -> set[str]:
    """The classes below `base` that have a place: those listed, and those of a game built on the listing one."""
    found = classes_of_game(spec, base, beside_terms=listed is None)
    if listed is None:
        return {name for name, cls in found.items() if cls is not base}
    return {
        *listed.split(),
        *(name for name, cls in found.items() if has_place(spec, cls)),
    }


class _Fields:
    """Sorts the fields of a prompt or an event into things and numbers. Texts among `names` count as things."""

    def __init__(self, spec: Spec, names: Sequence[str] = ()) -> None:
        self._zones = zones_of(spec._layout)
        self._seats = spec.num_players
        self._names = frozenset(names)

    def gather(self, record: object, viewer: int, things: list[object], numbers: list[float]) -> None:
        """Add the fields of `record` to `things` and `numbers`."""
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
            self.gather(value, viewer, things, numbers)
        elif isinstance(value, str) and value in self._names:
            things.append(value)
        else:
            numbers.append(-1)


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
        self._fields = _Fields(spec)
        self._read = remembered(self._facts_of, most=2_000)
        self._scales = Scales(lambda out: self._write(view, out, None))
        self.slices = self._scales.slices
        self._legend = {**view._array_legend, **_LEGEND}

    def shapes(self) -> dict[str, Shape]:
        """The shape and meaning of each part."""
        return shapes_of(self._scales.writes, self._legend)

    def places(self) -> list[tuple[str, str]]:
        """The part and the label of each place."""
        return places_of(self._scales.writes)

    def array_of(self, view: "AnyView", last: "Parts | None" = None) -> "NDArray[np.float32]":
        """A new array for `view`."""
        return self._scales.array_from(self._numbers_of(view, last))

    def _numbers_of(self, view: "AnyView", last: "Parts | None") -> Features:
        out = self._scales.blank(last)
        self._write(view, out, self.slices["prompt"].start)
        return out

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
            self._fields.gather(prompt, prompt.seat, things, numbers)
        return (
            [kind for kind in self._kinds if kind == stored_name(type(prompt))],
            [thing for thing in things if thing in self._has_place],
            _squashed(numbers[1:]),
        )


class EventPlan:
    """The layout of one spec's rows of events: a place for each kind, one for each thing, and the numbers."""

    def __init__(self, spec: Spec) -> None:
        plan = spec._array_plan
        # A board's spaces are mere texts, known by having places in the position's array.
        texts = [kind for _, _, kinds in plan._scales.writes for kind in kinds or () if type(kind) is str]
        names = [
            text for text in dict.fromkeys(texts) if text not in plan._has_place and text not in plan._kinds
        ]
        self._kinds = {
            name: at for at, name in enumerate(sorted(classes_of_game(spec, Event, beside_terms=False)))
        }
        self._things = {thing: at for at, thing in enumerate((*plan._things, *names), len(self._kinds) + 1)}
        self._fields = _Fields(spec, names)
        self._row = remembered(self._row_of, most=2_000)
        self.width = len(self._kinds) + 1 + len(plan._things) + len(names) + _NUMBERS

    def array_of(self, events: Sequence[Event], viewer: int, window: int) -> "NDArray[np.float32]":
        """A new array of `window` rows: those of `events`, newest first, and then zeros."""
        import numpy as np

        rows = np.zeros((window, self.width), np.float32)
        for at, event in enumerate(reversed(events)):
            rows[at] = self._row(event, viewer)
        return rows

    def _row_of(self, event: Event, viewer: int) -> "NDArray[np.float32]":
        import numpy as np

        things: list[object] = []
        numbers: list[float] = []
        self._fields.gather(event, viewer, things, numbers)
        row = np.zeros(self.width, np.float32)
        row[self._kinds.get(stored_name(type(event)), len(self._kinds))] = 1
        for thing in things:
            if thing in self._things:
                row[self._things[thing]] = min(1, things.count(thing) / 4)
        row[-_NUMBERS:] = _squashed(numbers)
        return row


class Encoder:
    """Gives `view.to_array()` for the views of one game after another, however many others are being played.

    Parts that have not changed are repeated from the last array, so games that take turns each need their own.
    """

    def __init__(self) -> None:
        self._last: Parts = {}

    def array_of(self, view: "AnyView") -> "NDArray[np.float32]":
        """A new array for `view`, which is of the same spec as the views before it."""
        return view.spec._array_plan.array_of(view, self._last)

    def __reduce__(self) -> tuple[object, ...]:
        return Encoder, ()


def write_arrays(
    encoders: Sequence[Encoder],
    views: Sequence["AnyView"],
    observations: "NDArray[np.float32]",
    masks: "NDArray[np.int8]",
) -> None:
    """Fill a row of `observations` and of `masks` for each of some views of one spec, each with its encoder."""
    plan = views[0].spec._array_plan
    outs = [plan._numbers_of(view, encoder._last) for view, encoder in zip(views, encoders, strict=True)]
    plan._scales.fill(observations, outs)
    masks[:] = masks_of([view._legal for view in views], masks.shape[1])
