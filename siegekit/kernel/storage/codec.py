"""Stores typed values as JSON data under stable names, and reads them back, checking every type."""

from collections.abc import Iterable
from enum import Enum
from types import NoneType, UnionType
from typing import TYPE_CHECKING, Annotated, Any, Literal, Union, get_args, get_origin

from attrs import fields, has

from siegekit.kernel.base.errors import SaveError, brief
from siegekit.kernel.base.hints import field_types
from siegekit.kernel.base.names import stored_name
from siegekit.kernel.packs.content import Entry, Within
from siegekit.kernel.table.agenda import SEAT_MARK
from siegekit.kernel.table.catalogue import classes_of_game
from siegekit.kernel.table.moves import Move
from siegekit.kernel.table.zones import Zone, zones_of

if TYPE_CHECKING:
    from siegekit.kernel.table.spec import Spec


def misfit(data: object, wanted: str, where: str) -> SaveError:
    """The error for stored `data` that is not what belongs at `where`."""
    return SaveError(f"{where} should be {wanted}, not {brief(data)}.")


def record(data: Any, keys: Iterable[str], where: str) -> dict[str, Any]:
    """`data`, which must be an object with exactly these keys."""
    if not isinstance(data, dict):
        raise misfit(data, "an object", where)
    wanted = list(keys)
    for key in [*wanted, *data]:
        if key not in data or key not in wanted:
            raise SaveError(f"{where} {'has the unknown' if key in data else 'lacks the'} key {brief(key)}.")
    return data


class Codec:
    """The stored form of one spec's values.

    An entry is `"section/name"`, a zone its name, a move its text, an enum its value, a dict a list of
    pairs, and an attrs instance an object of its fields, with its class under `"$"`.
    """

    def __init__(self, spec: "Spec") -> None:
        self._spec = spec
        self._entries = {
            f"{section}/{entry.name}": entry
            for section, entries in spec.content.sections().items()
            for entry in entries
        }
        self._names: dict[Any, str] = {entry: name for name, entry in self._entries.items()}
        self._zones = {zone.name: zone for zone in zones_of(spec._layout)}
        if len(self._zones) != len(zones_of(spec._layout)):
            raise TypeError(f"Two zones of {spec.name} share a name.")
        self._classes: dict[type, dict[str, type]] = {}

    def encode(self, value: Any) -> Any:
        """The stored form of `value`."""
        cls = type(value)
        if cls in (int, str, bool, float, NoneType):
            return value
        if cls in (tuple, list):
            return [self.encode(item) for item in value]
        if isinstance(value, Entry) and value in self._names:
            return self._names[value]
        if isinstance(value, Enum):
            return value.value
        if cls is Zone:
            return value.name
        if cls is dict:
            return [self.encode(pair) for pair in value.items()]
        if isinstance(value, Move):
            return str(value)
        if has(cls):
            return {"$": stored_name(cls), **self.encode_fields(value)}
        raise TypeError(f"{value!r} cannot be stored.")

    def encode_fields(self, instance: Any) -> dict[str, Any]:
        """The stored form of each field of an attrs instance."""
        return {field.name: self.encode(getattr(instance, field.name)) for field in fields(type(instance))}

    def decode(self, hint: Any, data: Any, where: str) -> Any:
        """The value of type `hint` that `data` stores, or a `SaveError` that names `where`."""
        origin, arguments = get_origin(hint) or hint, get_args(hint)
        if origin is Annotated:
            return self._bounded(self.decode(arguments[0], data, where), arguments[1:], where)
        if origin in (Union, UnionType):
            return self._either(arguments, data, where)
        if origin in (tuple, list, dict):
            return self._collection(origin, arguments, data, where)
        if origin is Literal:
            if data not in arguments:
                raise misfit(data, " or ".join(map(repr, arguments)), where)
            return data
        if origin in (int, float) and type(data) in (int, float) and origin(data) == data:
            return origin(data)
        if origin in (bool, str, NoneType) and type(data) is origin:
            return data
        if isinstance(data, dict) and has(origin):
            return self._instance(origin, data, where)
        if isinstance(value := self._named(origin, data), origin) and origin is not NoneType:
            return value
        raise misfit(data, f"a known {stored_name(origin)}", where)

    def decode_fields(self, cls: type, data: Any, where: str) -> dict[str, Any]:
        """The value of each field of the attrs class `cls`, by name."""
        hints = field_types(cls, extras=True)
        stored = record(data, hints, where)
        return {name: self.decode(hint, stored[name], f"{where}.{name}") for name, hint in hints.items()}

    def _named(self, cls: type, data: Any) -> Any:
        if issubclass(cls, Enum):
            return next((member for member in cls if member.value == data), None)
        if not isinstance(data, str):
            return None
        if issubclass(cls, Move):
            number = self._spec._menu._find(data)
            return None if number is None else self._spec.moves[number]
        return self._zones.get(data) if cls is Zone else self._entries.get(data)

    def _bounded(self, value: Any, marks: tuple[Any, ...], where: str) -> Any:
        for mark in marks:
            bounds = Within(0, self._spec.num_players - 1) if mark == SEAT_MARK else mark
            if (
                isinstance(bounds, Within)
                and isinstance(value, int)
                and not bounds.low <= value <= bounds.high
            ):
                raise misfit(value, f"from {bounds.low} to {bounds.high}", where)
        return value

    def _either(self, arms: tuple[Any, ...], data: Any, where: str) -> Any:
        errors = []
        for arm in sorted(arms, key=lambda arm: arm in (str, int, NoneType)):
            try:
                return self.decode(arm, data, where)
            except SaveError as error:
                errors.append(error)
        raise errors[0]

    def _collection(self, origin: type, arguments: tuple[Any, ...], data: Any, where: str) -> Any:
        if not isinstance(data, list):
            raise misfit(data, "a list", where)
        if origin is dict:
            hints = (tuple[arguments],) * len(data)  # type: ignore[valid-type]
        elif origin is list or Ellipsis in arguments:
            hints = arguments[:1] * len(data)
        else:
            hints = arguments
        if len(hints) != len(data):
            raise misfit(data, f"a list of {len(hints)}", where)
        return origin([self.decode(hints[at], item, f"{where}[{at}]") for at, item in enumerate(data)])

    def _instance(self, base: type, data: dict[str, Any], where: str) -> Any:
        name = data.get("$")
        cls = self.subclasses(base).get(name) if isinstance(name, str) else None
        if cls is None:
            raise misfit(name, f"a known {stored_name(base)}", where)
        values = self.decode_fields(cls, {key: item for key, item in data.items() if key != "$"}, where)
        return cls(**{field.alias: values[field.name] for field in fields(cls)})

    def subclasses(self, base: type) -> dict[str, type]:
        """The classes that may stand for `base`: the game's, and those beside the pack's own effects."""
        if base not in self._classes:
            self._classes[base] = classes_of_game(self._spec, base)
        return self._classes[base]
