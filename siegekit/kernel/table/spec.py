"""The static facts of a game, shared by all games with equal options and pack."""

import json
import threading
from collections.abc import Mapping
from functools import cached_property
from hashlib import sha256
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Generic, Self, cast
from weakref import WeakValueDictionary

from attrs import field, frozen

from siegekit.kernel.base.arguments import whole_number
from siegekit.kernel.base.caching import forget_all, remembered
from siegekit.kernel.base.errors import IllegalMoveError, OptionError, brief, did_you_mean
from siegekit.kernel.base.typevars import ContentT, OptionsT
from siegekit.kernel.formats.plain import plain
from siegekit.kernel.formats.shapes import Shape
from siegekit.kernel.packs import load_pack, pack_to_dict
from siegekit.kernel.packs.content import Pack
from siegekit.kernel.table.cloning import give_clone
from siegekit.kernel.table.moves import Move, MoveMenu
from siegekit.kernel.table.options import GameOptions, read_options
from siegekit.kernel.table.zones import Layout, Piles, empty_piles

if TYPE_CHECKING:
    from siegekit.kernel.table.arrays import ArrayPlan, EventPlan
    from siegekit.kernel.table.redaction import Sight
    from siegekit.kernel.table.rules import Rules


@frozen(eq=False, repr=False, kw_only=True)
class Spec(Generic[OptionsT, ContentT]):
    """What never changes during a game. It holds no seed and no secret."""

    name: str
    """The game's name, as in `siegekit.GAMES`."""
    num_players: int
    """How many seats there are. They are numbered from 0."""
    seat_names: tuple[str, ...]
    """What the game calls each seat."""
    teams: tuple[tuple[int, ...], ...]
    """The seats of each side."""
    options: OptionsT
    """The game's options, as attributes and as a mapping."""
    content: ContentT
    """The pack."""
    max_steps: int
    """After this many steps a game ends as truncated."""
    moves: tuple[Move, ...]
    """Every move that can ever be legal. A move's id is its index."""
    _rules: "Rules[Any, Any]"
    _menu: MoveMenu
    _layout: Layout
    _empty_zones: Piles
    _sights: "dict[tuple[int, tuple[int, ...]], Sight]" = field(factory=dict)

    def move_id(self, move: Move | str | int) -> int:
        """The index in `moves` of a move, its text or its id."""
        number = self._menu._find(move)
        if number is None:
            hint = did_you_mean(move, map(str, self.moves)) if isinstance(move, str) else ""
            raise IllegalMoveError(f"{brief(move)} is not a move of {self.name}.{hint}")
        return number

    def to_dict(self) -> dict[str, Any]:
        """The seats, the options, every card and the board, ready for JSON."""
        return self._rules._spec_data(self)

    def view_schema(self) -> dict[str, Any]:
        """The JSON Schema of `view.to_dict()`. Its `$defs` have those of a `move`, an `event` and the `spec`."""
        return self._rules._view_schema(self)

    @cached_property
    def fingerprint(self) -> str:
        """Names the rules version, options and pack. Ids, arrays and seeded games hold while it does."""
        pack = pack_to_dict(cast(Pack, self.content), texts=False)
        facts = [self.name, self._rules.version, plain(self.options), pack]
        return sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:16]

    @cached_property
    def layout_fingerprint(self) -> str:
        """Names the move ids and the places of `view.to_array()`. A card's new numbers leave it as it is."""
        facts = [[*map(str, self.moves)], self._array_plan.places()]
        return sha256(json.dumps(facts).encode()).hexdigest()[:16]

    @cached_property
    def array_shapes(self) -> Mapping[str, Shape]:
        """The shape of each part of `array_layout`: a tuple that also has a `meaning` and `labels`."""
        return MappingProxyType(self._array_plan.shapes())

    @property
    def array_layout(self) -> Mapping[str, slice]:
        """The named parts of `view.to_array()`, in order."""
        return MappingProxyType(self._array_plan.slices)

    @cached_property
    def _array_plan(self) -> "ArrayPlan":
        return self._rules._plan_arrays(self)

    @cached_property
    def _event_plan(self) -> "EventPlan":
        return self._rules._plan_events(self)

    def _given(self) -> dict[str, object]:
        return dict(cast(GameOptions, self.options))

    def __repr__(self) -> str:
        return (
            f"<Spec {self.name}({', '.join(f'{name}={value!r}' for name, value in self._given().items())})>"
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return spec_for, (type(self._rules), self.content, self.max_steps, self._given())

    def __deepcopy__(self, memo: object) -> Self:
        return self


_living: WeakValueDictionary[tuple[Any, ...], Spec] = WeakValueDictionary()
_lock = threading.RLock()
_recent_packs: set[Pack] = set()
_PACKS_KEPT = 32


def _make_room_for(pack: Pack) -> None:
    """Caches hold the packs that they have served, so they are all emptied once many have come by."""
    if pack not in _recent_packs and len(_recent_packs) >= _PACKS_KEPT:
        _recent_packs.clear()
        forget_all()
    _recent_packs.add(pack)


def _build(rules: "Rules[Any, Any]", content: Pack, max_steps: int, options: Any) -> Spec:
    _make_room_for(content)
    give_clone(rules.state_type)
    menu, layout = rules.menu_type(options, content), rules.layout_type(options, content)
    seat_names = tuple(rules.seat_names(options))
    return Spec(
        name=rules.name,
        num_players=len(seat_names),
        seat_names=seat_names,
        teams=tuple(tuple(team) for team in rules.teams(options)),
        options=options,
        content=content,
        max_steps=max_steps,
        moves=tuple(menu._moves),
        rules=rules,
        menu=menu,
        layout=layout,
        empty_zones=empty_piles(layout),
    )


def _the_spec(rules: Any, content: Pack, max_steps: Any, /, **given: Any) -> Spec:
    limit = rules.max_steps if max_steps is None else whole_number(max_steps)
    if limit is None or not 1 <= limit <= 10**15:
        raise OptionError(
            f"Option 'max_steps' takes a whole number from 1 to 10**15, not {brief(max_steps)}."
        )
    key = (content, limit, read_options(rules.options_type, given, content))
    with _lock:
        spec = _living.get((rules, *key))
        if spec is None:
            spec = _living[(rules, *key)] = _build(rules(), *key)
        return spec


_recent_spec = remembered(_the_spec, most=64, typed=True)


def spec_for(rules: "type[Rules[Any, Any]]", content: Any, max_steps: Any, options: dict[str, Any]) -> Spec:
    """The one spec for these rules, pack and options."""
    pack = load_pack(rules.content_type, content)
    if list in map(type, options.values()):
        options = {name: tuple(value) if type(value) is list else value for name, value in options.items()}
    try:
        hash((max_steps, *options.values()))
    except TypeError:
        return _the_spec(rules, pack, max_steps, **options)
    return _recent_spec(rules, pack, max_steps, **options)
