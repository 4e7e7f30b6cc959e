"""One viewer's knowledge of a game. Every format is drawn from a redacted copy, so none can leak."""

import json
from collections.abc import Iterable
from hashlib import blake2b
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeAlias, TypeVar

from siegekit.kernel.base.arguments import checked_log, whole_number
from siegekit.kernel.base.caching import remembered
from siegekit.kernel.base.errors import OptionError, brief
from siegekit.kernel.base.rng import Rng, checked_seed, seed_from
from siegekit.kernel.base.typevars import ContentT, OptionsT
from siegekit.kernel.base.words import listing, wrapped
from siegekit.kernel.formats.arrays import Features, mask_of
from siegekit.kernel.formats.board import Spot
from siegekit.kernel.formats.picture import EVENTS_READ, Picture
from siegekit.kernel.formats.plain import plain
from siegekit.kernel.formats.shapes import Legend
from siegekit.kernel.formats.stored import stored_writer
from siegekit.kernel.formats.svg import Canvas
from siegekit.kernel.table.agenda import Decision
from siegekit.kernel.table.beliefs import Assumption, assuming
from siegekit.kernel.table.chance import ChanceMode, Moment, is_explicit
from siegekit.kernel.table.describing import position_data
from siegekit.kernel.table.events import Event
from siegekit.kernel.table.explicit import settle_for_seeded_play, start_explicit, with_chance
from siegekit.kernel.table.game import Game, resume, start
from siegekit.kernel.table.moves import NO_MOVES, Move, Moves
from siegekit.kernel.table.outcome import Outcome
from siegekit.kernel.table.places import restore_places
from siegekit.kernel.table.redaction import deal, redact
from siegekit.kernel.table.seats import clockwise
from siegekit.kernel.table.snapshot import encode_places, encode_position
from siegekit.kernel.table.spec import Spec
from siegekit.kernel.table.state import AnyState, GameState
from siegekit.kernel.table.zones import Zone

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

S = TypeVar("S", bound=AnyState, covariant=True)
T = TypeVar("T")

_IN_STEP, _IN_SET_UP = Moment.IN_STEP, Moment.IN_SET_UP


@remembered
def own_properties(cls: type) -> list[str]:
    """The names of the fields that a game adds to its view."""
    names = (name for base in reversed(cls.__mro__) for name in vars(base) if not hasattr(GameView, name))
    return [
        name for name in dict.fromkeys(names) if name[0] != "_" and isinstance(getattr(cls, name), property)
    ]


class GameView(Generic[S]):
    """What one seat, the onlooker or the referee knows. Immutable, equal by value and picklable.

    A game's subclass sets `__slots__ = ()` and adds a property for each field, built on `_state`, `_known`,
    `_size` and `_unseen` and returning immutable values; those properties also make up `to_dict()`.
    It overrides `_text`, `_features` and `_picture`.
    """

    __slots__ = ("_legal", "_moment", "_pools", "_state", "_viewer")

    _state: S
    """A redacted copy: public fields and visible zones are whole, and an unknown card is `None`."""
    _array_legend: ClassVar[Legend] = {}
    """What the parts that `_features` writes mean."""
    _array_prompts: ClassVar[str | None] = None
    _array_terms: ClassVar[str | None] = None
    """The stored names, parted by spaces, of the prompts and terms that have a place in the array.

    A term that the pack uses has one too. With `None`, every such class in the game's package has.
    """

    def __init__(self, state: S, viewer: int, legal: Moves) -> None:
        self._state, self._pools = redact(state, viewer)  # type: ignore[assignment]
        self._viewer = viewer
        self._legal = legal
        self._moment: Moment | None = None

    @property
    def spec(self: "GameView[GameState[OptionsT, ContentT, Any, Any]]") -> Spec[OptionsT, ContentT]:
        """The static facts."""
        return self._state.spec

    @property
    def seat(self) -> int | None:
        """Whose view this is; `None` for the onlooker and the referee."""
        return self._viewer if self._viewer < self._state.spec.num_players else None

    @property
    def current_player(self) -> int | None:
        """The seat that must decide now, or `None` at a chance point and once the game is over."""
        agenda: list[Any] = self._state.agenda
        return agenda[-1].seat if agenda and self._moment is not _IN_STEP else None

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._state.outcome is not None

    @property
    def outcome(self) -> Outcome | None:
        """The result, or `None` until the end."""
        return self._state.outcome

    @property
    def prompt(self) -> Decision | None:
        """What this seat is being asked, or `None` if it is not deciding."""
        return self._state.agenda[-1] if self._legal else None  # type: ignore[return-value]

    def legal_moves(self) -> tuple[Move, ...]:
        """This seat's moves, ascending by id; empty unless it is deciding."""
        return self._state.spec._menu.listed(self._legal)

    def legal_mask(self) -> "NDArray[np.int8]":
        """A new int8 array over `spec.moves`, with 1 for each legal move."""
        return mask_of(self._legal, len(self.spec.moves)).copy()

    @property
    def events(self) -> tuple[Event, ...]:
        """All that this viewer has seen happen, oldest first. Empty if logging is off."""
        return self.events_since(0)

    def events_since(self, count: int) -> tuple[Event, ...]:
        """The events after the first `count`. It costs only as much as the events it returns."""
        skipped = whole_number(count)
        if skipped is None or skipped < 0:
            raise OptionError(f"events_since takes a number of events from 0 up, not {brief(count)}.")
        return tuple(self._state._events_seen(self._viewer, skipped))

    def sample(
        self,
        seed: int | Rng,
        *,
        log: bool = True,
        assume: Assumption | None = None,
        chance: ChanceMode = "seeded",
    ) -> Game[Self]:
        """A playable game that fits this knowledge, with hidden cards dealt afresh and a new future.

        With `assume`, it is any of the worlds in which each seat's hand, or each zone by name, holds at least
        the cards listed for it. From a chance point, it is the position before the step.
        """
        number = seed_from(seed) if isinstance(seed, Rng) else checked_seed(seed)
        state: AnyState = self._state
        pools, rng = self._pools, Rng(number)
        if assume is not None:
            state, pools = assuming(state, pools, assume, rng)
        if self._moment is _IN_SET_UP:
            return (start_explicit if is_explicit(chance) else start)(state.spec, number, log)
        state = deal(state, pools, rng)
        if state._known_places and self._pools:
            restore_places(state, rng)
        if checked_log(log) != (state.log is not None):
            state._start_log(log)
        if chance != "seeded":
            return with_chance(resume(state, number), chance)
        if self._moment is not None and not self._pools:
            settle_for_seeded_play(state)
        return resume(state, number)

    def key(self) -> bytes:
        """Names this position as the viewer knows it, prompt included, events not; alike in every process."""
        spec = self.spec
        unseen = stored_writer(spec.content).items([cards for _, cards in self._pools])
        facts: list[object] = [
            spec.fingerprint,
            self._viewer,
            hex(self._legal),
            unseen,
            encode_position(self._state),
        ]
        if self._state._known_places:
            facts.append(encode_places(self._state, self._state._known_places))
        if self._moment is _IN_STEP:
            facts.append("chance")
        return blake2b(json.dumps(facts).encode(), digest_size=16).digest()

    def to_dict(self) -> dict[str, Any]:
        """The position, prompt, legal move texts and outcome, ready for JSON."""
        prompt = self.prompt
        fields = [] if self._moment is _IN_SET_UP else own_properties(type(self))
        return {
            "game": self.spec.name,
            "seat": self.seat,
            "current_player": self.current_player,
            "is_over": self.is_over,
            "outcome": plain(self.outcome),
            "prompt": prompt and {**plain(prompt), "text": str(prompt)},
            "legal_moves": plain(self.legal_moves()),
            "position": {name: plain(getattr(self, name)) for name in fields},
        }

    def to_position(self) -> dict[str, Any] | None:
        """What this viewer knows, for `siegekit.from_position`; `None` unless a turn is about to start."""
        if self._moment in (_IN_STEP, _IN_SET_UP):
            return None
        return position_data(self._state, self._pools, self._viewer)

    def to_array(self) -> "NDArray[np.float32]":
        """A new float32 array within [0, 1], laid out as `spec.array_layout` says."""
        plan = self.spec._array_plan
        return plan.zeros() if self._moment is _IN_SET_UP else plan.array_of(self)

    def events_array(self, window: int = 16) -> "NDArray[np.float32]":
        """A new float32 array within [0, 1], with a row for each of the last `window` events, newest first.

        It is a window, not the whole past. Rows with no event are zeros, as are all if logging is off.
        """
        rows = whole_number(window)
        if rows is None or rows < 0:
            raise OptionError(f"events_array takes a number of events from 0 up, not {brief(window)}.")
        events = self.events_since(max(0, self._state.event_count - rows))
        return self.spec._event_plan.array_of(events, self.seat or 0, rows)

    def to_svg(self, *, columns: int = 1) -> str:
        """A picture of the table as this viewer knows it: panels of a phone's width, in at most that many `columns`."""
        across = whole_number(columns)
        if across is None or across < 1:
            raise OptionError(f"to_svg takes a number of columns from 1 up, not {brief(columns)}.")
        return "".join(self._svg_parts(across))

    def _svg_parts(self, columns: int) -> list[str]:
        picture = GameView._picture(self) if self._moment is _IN_SET_UP else self._picture()
        title = f"{self.spec.name}, as {self._whose()} sees it"
        if not isinstance(picture, Picture):
            return [picture.to_svg(title=title)]
        return picture.parts(
            title=title,
            status=self._status(),
            choices=[element for move in self.legal_moves() for element in move._elements()],
            events=self.events_since(max(0, self._state.event_count - EVENTS_READ)),
            columns=columns,
        )

    def _status(self) -> str:
        """The question or the result. A picture shows the seats' names, and not their numbers."""
        outcome = self.outcome
        if outcome is None or not outcome.winners:
            return str(outcome or self.prompt or "")
        return (
            f"Won by {listing([self.spec.seat_names[seat] for seat in outcome.winners])}: {outcome.reason}."
        )

    def _known(self, zone: Zone[T]) -> tuple[T, ...]:
        """The cards known to lie in `zone`: all of them if the viewer sees it."""
        pile: tuple[Any, ...] = self._state.cards[zone]
        return pile[: pile.index(None)] if pile and pile[-1] is None else pile

    def _places(self, zone: Zone[T]) -> tuple[T | None, ...]:
        """A face-down pile from the top down, with `None` wherever the viewer does not know what lies there."""
        known = {place[0]: place[1] for place in self._state._known_places.get(zone, ())}
        return tuple(map(known.get, reversed(range(self._size(zone)))))

    def _size(self, zone: Zone[Any]) -> int:
        """How many cards lie in `zone`."""
        return len(self._state.cards[zone])

    def _unseen(self, zone: Zone[T]) -> tuple[T, ...]:
        """The cards that the unknown ones in `zone`, and in the rest of its pool, are among."""
        for group, cards in self._pools:
            if group[0].stock is zone.stock and zone in group:
                return cards
        return ()

    def _seats(self) -> list[int]:
        """Every seat, clockwise from the viewer's."""
        return list(clockwise(self.seat or 0, self.spec.num_players))

    def _text(self) -> str:
        """The table in lines of at most 80 columns, without the prompt or the outcome."""
        return "\n".join(wrapped(f"{name}: {value}") for name, value in self.to_dict()["position"].items())

    def _features(self, out: Features) -> None:
        """Write the position to `out`: the same parts at the same sizes every time. The prompt is added."""

    def _picture(self) -> Canvas | Picture:
        """Draw the table."""
        lines = str(self).splitlines()
        canvas = Canvas(700, 20 + 18 * len(lines))
        for row, line in enumerate(lines):
            canvas.text(10, 24 + 18 * row, line)
        return canvas

    def _board(self) -> Iterable[Spot]:
        """The places for `spec.to_dict()`. They follow from the options and the pack alone."""
        return ()

    def _whose(self) -> str:
        if self.seat is not None:
            return f"seat {self.seat}"
        return "an onlooker" if self._viewer == self.spec.num_players else "the referee"

    def __str__(self) -> str:
        if self._moment is _IN_SET_UP:
            return "The table is being set up."
        waiting = "Chance is due." if self._moment is _IN_STEP else f"Seat {self.current_player} is deciding."
        status = self.outcome or self.prompt or waiting
        return f"{self._text()}\n{wrapped(str(status))}"

    def __repr__(self) -> str:
        return f"<View of {self.spec.name} for {self._whose()}>"

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, GameView):
            return NotImplemented
        return self.key() == other.key() and self.events == other.events

    def __hash__(self) -> int:
        return hash(self.key())

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        # Any sample shows this viewer this very view, and holds nothing that the viewer does not know.
        chance: ChanceMode = "seeded" if self._moment is None else "explicit"
        log = self._state.log is not None
        if self._moment is _IN_SET_UP:
            return _view_in_set_up, (self.spec, log, self._viewer)
        return _view_in, (GameView.sample(self, 0, log=log, chance=chance), self._viewer, self._moment)


AnyView: TypeAlias = GameView[Any]


def _view_in(game: Game[Any], viewer: int, moment: Moment | None = None) -> Any:
    view = game._view(viewer)
    if moment is _IN_STEP:
        view._moment, view._legal = moment, NO_MOVES
    return view


def _view_in_set_up(spec: Spec, log: bool, viewer: int) -> Any:
    return start_explicit(spec, 0, log)._view(viewer)
