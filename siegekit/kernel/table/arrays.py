"""The part of a view's array that says what its seat is being asked. It is derived from the prompt's fields."""

from enum import Enum
from typing import TYPE_CHECKING, Any, get_args

from attrs import has

from siegekit.kernel.base.names import stored_name
from siegekit.kernel.packs.content import Entry, Term
from siegekit.kernel.table.agenda import Decision, Seat
from siegekit.kernel.table.cloning import field_types
from siegekit.kernel.table.zones import Zone

if TYPE_CHECKING:
    from siegekit.kernel.formats.arrays import Features
    from siegekit.kernel.table.spec import Spec
    from siegekit.kernel.table.view import GameView

_NUMBERS = 12
_HALF_WAY = 4


class PromptFeatures:
    """Writes `prompt` (its kind), `prompt_things` (the cards and effects that it names) and `prompt_numbers`.

    The numbers are its other fields in order, with seats counted from the viewer and enums by position.
    They have no known bound, so each is squashed: `n` becomes `n / (|n| + 4)`, mapped from [-1, 1].
    """

    def __init__(self, spec: "Spec") -> None:
        codec = spec._codec
        self._kinds = tuple(
            cls for _, cls in sorted(codec.subclasses(Decision).items()) if cls is not Decision
        )
        entries = [entry for section in spec.content.sections().values() for entry in section]
        self._things = (*entries, *sorted(codec.subclasses(Term)))
        self._zones = spec._layout._zones()
        self._seats = spec.num_players

    def write(self, view: "GameView[Any]", out: "Features") -> None:
        """Add the prompt's parts, all 0 for a seat that is not deciding."""
        prompt = view.prompt
        things: list[object] = []
        numbers: list[float] = []
        if prompt is not None:
            self._gather_fields(prompt, prompt.seat, things, numbers)
        squashed = [0.5 + n / (abs(n) + _HALF_WAY) / 2 for n in numbers[1 : _NUMBERS + 1]]
        out.one_of("prompt", type(prompt) if type(prompt) in self._kinds else None, self._kinds)
        out.counts(
            "prompt_things", [thing for thing in things if thing in self._things], self._things, most=2
        )
        out.numbers("prompt_numbers", squashed + [0] * (_NUMBERS - len(squashed)))

    def _gather_fields(self, record: object, viewer: int, things: list[object], numbers: list[float]) -> None:
        for name, hint in field_types(type(record), extras=True).items():
            self._gather(
                getattr(record, name), hint == Seat or Seat in get_args(hint), viewer, things, numbers
            )

    def _gather(
        self, value: Any, is_seat: bool, viewer: int, things: list[object], numbers: list[float]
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
