"""Reads values back from their stored form, checking every type."""

from collections.abc import Callable, Collection, Iterable
from enum import Enum
from functools import partial
from itertools import repeat
from types import NoneType
from typing import Any, TypeAlias

from attrs import NOTHING, fields, has

from siegekit.kernel.base.caching import remembered
from siegekit.kernel.base.errors import SaveError, brief
from siegekit.kernel.base.hints import Hint, Shape, field_types, is_a, shape_of
from siegekit.kernel.base.names import stored_name
from siegekit.kernel.formats.stored import stored_writer
from siegekit.kernel.packs.content import Within
from siegekit.kernel.table.agenda import SEAT_MARK
from siegekit.kernel.table.catalogue import classes_of_game
from siegekit.kernel.table.moves import Move
from siegekit.kernel.table.snapshot import move_named, zones_by_name
from siegekit.kernel.table.spec import Spec
from siegekit.kernel.table.zones import Zone

_Hook: TypeAlias = Callable[[object, Hint], object]
_Reader: TypeAlias = tuple[_Hook, Hint]


def misfit(data: object, wanted: str, where: str = "") -> SaveError:
    """The error for stored `data` that is not what belongs at `where`."""
    return SaveError(f"{where} should be {wanted}, not {brief(data)}.")


def record(
    data: object, keys: Collection[str], where: str = "", *, optional: Collection[str] = ()
) -> dict[str, object]:
    """`data`, which must be an object with all of `keys`, and no others but `optional` ones."""
    if not isinstance(data, dict):
        raise misfit(data, "an object", where)
    for key in keys:
        if key not in data:
            raise SaveError(f"{where} lacks the key {brief(key)}.")
    for key in data:
        if key not in keys and key not in optional:
            raise SaveError(f"{where} has the unknown key {brief(key)}.")
    return data


def _within(step: str, error: SaveError) -> SaveError:
    """A hook does not know its place. Whatever holds a faulty value puts one more step before the message."""
    return SaveError(f"{step}{error}")


def _scalar(data: object, cls: type) -> object:
    if cls in (int, float):
        if isinstance(data, int | float) and type(data) is not bool and cls(data) == data:
            return cls(data)
    elif type(data) is cls:
        return data
    elif issubclass(cls, Enum):
        for member in cls:
            if member.value == data:
                return member
    raise misfit(data, f"a known {stored_name(cls)}")


def _literal(data: object, hint: Hint) -> object:
    allowed = shape_of(hint).arguments
    if data not in allowed:
        raise misfit(data, " or ".join(map(repr, allowed)))
    return data


class Decoder:
    """Reads what a `StoredWriter` wrote for one spec. cattrs finds or makes the hook for each type, once."""

    def __init__(self, spec: Spec) -> None:
        from cattrs import BaseConverter  # On first use, as in `Writer`.

        self._spec = spec
        self._entries = {name: entry for entry, name in stored_writer(spec.content).names.items()}
        self._fields: dict[type, tuple[list[str], dict[str, _Reader]]] = {}
        self._converter = converter = BaseConverter()
        for cls in (str, int, float, NoneType, Enum):
            converter.register_structure_hook(cls, _scalar)
        # Later factories are tried first.
        factories: list[tuple[Callable[[Shape], object], Callable[[Shape], _Hook]]] = [
            (lambda shape: True, self._instance),
            (lambda shape: shape.origin in (tuple, list, dict), self._collection),
            (lambda shape: shape.is_literal, lambda shape: _literal),
            (lambda shape: shape.is_union, self._either),
            (lambda shape: shape.marks, self._bounded),
        ]
        for applies, factory in factories:
            converter.register_structure_hook_factory(
                partial(_by_shape, applies), partial(_by_shape, factory)
            )

    def decode(self, hint: Hint, data: object, where: str) -> Any:
        """The value of type `hint` that `data` stores, or a `SaveError` that names `where`."""
        try:
            return self._converter.structure(data, hint)
        except SaveError as error:
            raise _within(where, error) from None

    def decode_fields(self, cls: type, data: object, where: str = "") -> dict[str, object]:
        """The stored fields of the attrs class `cls`, by name. One that has a default may be missing."""
        if cls not in self._fields:
            self._fields[cls] = (
                [field.name for field in fields(cls) if field.default is NOTHING],
                {name: self._reader(hint) for name, hint in field_types(cls, extras=True).items()},
            )
        required, readers = self._fields[cls]
        stored, values = record(data, required, where, optional=readers), {}
        for name, (hook, hint) in readers.items():
            if name in stored:
                try:
                    values[name] = hook(stored[name], hint)
                except SaveError as error:
                    raise _within(f"{where}.{name}", error) from None
        return values

    def _reader(self, hint: Hint) -> _Reader:
        return self._converter.get_structure_hook(hint), hint

    def _bounded(self, shape: Shape) -> _Hook:
        read, bare = self._reader(shape.bare)
        seats = Within(0, self._spec.num_players - 1)
        marks = [seats if mark == SEAT_MARK else mark for mark in shape.marks]
        ranges = [mark for mark in marks if isinstance(mark, Within)]

        def hook(data: object, _: Hint) -> object:
            value = read(data, bare)
            for bounds in ranges:
                if isinstance(value, int) and not bounds.low <= value <= bounds.high:
                    raise misfit(value, f"from {bounds.low} to {bounds.high}")
            return value

        return hook

    def _either(self, shape: Shape) -> _Hook:
        arms = [
            self._reader(arm) for arm in sorted(shape.arguments, key=lambda arm: arm in (str, int, NoneType))
        ]
        optional = NoneType in shape.arguments

        def hook(data: object, _: Hint) -> object:
            if data is None and optional:
                return None
            faults = []
            for read, arm in arms:
                try:
                    return read(data, arm)
                except SaveError as error:
                    faults.append(str(error))
            raise SaveError(faults[0])

        return hook

    def _collection(self, shape: Shape) -> _Hook:
        hints = [shape.item_pair] if shape.origin is dict else shape.arguments
        readers = [self._reader(hint) for hint in hints if hint is not ...]
        endless = shape.origin is dict or shape.repeats

        def hook(data: object, _: Hint) -> object:
            if not isinstance(data, list):
                raise misfit(data, "a list")
            if not endless and len(data) != len(readers):
                raise misfit(data, f"a list of {len(readers)}")
            each: Iterable[_Reader] = repeat(readers[0]) if endless else readers
            items: list[object] = []
            try:
                for item, (read, hint) in zip(data, each, strict=False):
                    items.append(read(item, hint))
            except SaveError as error:
                raise _within(f"[{len(items)}]", error) from None
            return shape.origin(items)

        return hook

    def _instance(self, shape: Shape) -> _Hook:
        base = shape.origin
        named: Callable[[str], object] = zones_by_name(self._spec).get if base is Zone else self._entries.get
        if is_a(base, Move):
            named = partial(move_named, self._spec)

        def hook(data: object, _: Hint) -> object:
            if isinstance(data, dict) and has(base):
                return self._record(base, data)
            if isinstance(data, str) and isinstance(value := named(data), base):
                return value
            raise misfit(data, f"a known {stored_name(base)}")

        return hook

    def _record(self, base: type, data: dict[str, object]) -> object:
        stored = data.copy()
        name = stored.pop("$", None)
        cls = stored_classes(self._spec, base).get(name) if isinstance(name, str) else None
        if cls is None:
            raise misfit(name, f"a known {stored_name(base)}")
        values = self.decode_fields(cls, stored)
        return cls(**{field.alias: values[field.name] for field in fields(cls) if field.name in values})


def _by_shape(function: Callable[[Shape], Any], hint: Hint) -> Any:
    return function(shape_of(hint))


decoder = remembered(Decoder, most=64)
stored_classes = remembered(classes_of_game, most=1024)
