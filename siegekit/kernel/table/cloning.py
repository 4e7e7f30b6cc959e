"""Generates each state class's `clone` from its fields, so that no copy is ever kept by hand."""

from collections.abc import Callable
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin

from attrs import frozen, has

from siegekit.kernel.base.caching import remembered
from siegekit.kernel.base.hints import field_types
from siegekit.kernel.table.state import GameState

_KERNEL_COPIES = {"agenda": "{}.copy()", "cards": "{}.copy()", "rng": "{}.clone()", "_passed_over": "None"}


@frozen
class _Frozen:
    pass


def _copying(hint: Any, value: str, names: dict[str, Any]) -> str:
    """An expression that copies `value`, or `value` itself if its type is immutable."""
    origin, arguments = get_origin(hint) or hint, get_args(hint)
    item = f"item{len(value)}"
    if origin is list and arguments:
        inner = _copying(arguments[0], item, names)
        return f"{value}.copy()" if inner == item else f"[{inner} for {item} in {value}]"
    if origin is dict and arguments:
        inner = _copying(arguments[1], item, names)
        return f"{value}.copy()" if inner == item else f"{{key: {inner} for key, {item} in {value}.items()}}"
    if origin in (list, dict, set, frozenset, bytearray, Any):
        raise TypeError(f"A state cannot hold {hint}: use a tuple, or a list or dict with its item types.")
    if origin in (Union, UnionType) and len(arguments) == 2 and NoneType in arguments:
        inner = _copying(next(arm for arm in arguments if arm is not NoneType), value, names)
        return value if inner == value else f"(None if {value} is None else {inner})"
    if isinstance(origin, type) and has(origin) and origin.__setattr__ is not _Frozen.__setattr__:
        names[f"clone_{id(origin)}"] = cloner(origin)
        return f"clone_{id(origin)}({value})"
    if origin in (tuple, Union, UnionType) and any(_copying(part, item, names) != item for part in arguments):
        raise TypeError(f"A state cannot hold {hint}: mutable values belong in lists, dicts or fields.")
    return value


@remembered
def cloner(cls: type) -> Callable[[Any], Any]:
    """A function that copies instances of the mutable attrs class `cls`, sharing what is immutable."""
    names: dict[str, Any] = {"new": object.__new__, "cls": cls}
    copies = {name: _copying(hint, f"self.{name}", names) for name, hint in field_types(cls).items()}
    if issubclass(cls, GameState):
        if clashes := [name for name in copies if hasattr(GameState, name)]:
            raise TypeError(f"{cls.__name__} cannot have fields named {clashes}: GameState uses those names.")
        copies |= {
            name: _KERNEL_COPIES.get(name, "{}").format(f"self.{name}") for name in GameState.__slots__
        }
    lines = ["twin = new(cls)", *(f"twin.{name} = {copy}" for name, copy in copies.items()), "return twin"]
    source = "def clone(self):\n    " + "\n    ".join(lines)
    exec(compile(source, f"<clone of {cls.__qualname__}>", "exec"), names)
    clone: Callable[[Any], Any] = names["clone"]
    return clone
