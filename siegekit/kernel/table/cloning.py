"""Generates each state class's `clone` from its fields, so that no copy is ever kept by hand."""

from collections.abc import Callable
from types import FunctionType, NoneType
from typing import Any

from attrs import frozen, has

from siegekit.kernel.base.hints import Hint, field_types, is_a, shape_of
from siegekit.kernel.table.state import AnyState, GameState

Nested = Callable[[type, str], str]
"""Gives the expression that copies a value of a mutable attrs class."""

_KERNEL_COPIES = {"agenda": "{}.copy()", "cards": "{}.copy()", "rng": "{}.clone()", "_passed_over": "None"}
_FREE_NAMES = frozenset({"peek", "pick", "pick_many", "put_back", "random_order"})
"""Verbs that a game may hide behind a field or method of its own. The table never calls them on a state."""


@frozen
class _Frozen:
    pass


def is_mutable(cls: type) -> bool:
    """Whether `cls` is an attrs class that is not frozen."""
    return has(cls) and cls.__setattr__ is not _Frozen.__setattr__


def _copying(hint: Hint, value: str, nested: Nested) -> str:
    """An expression that copies `value`, or `value` itself if its type is immutable."""
    shape, item = shape_of(hint), f"item{len(value)}"
    origin, arguments = shape.origin, shape.arguments
    if origin is list and arguments:
        inner = _copying(arguments[0], item, nested)
        return f"{value}.copy()" if inner == item else f"[{inner} for {item} in {value}]"
    if origin is dict and arguments:
        inner = _copying(arguments[1], item, nested)
        return f"{value}.copy()" if inner == item else f"{{key: {inner} for key, {item} in {value}.items()}}"
    if origin in (list, dict, set, frozenset, bytearray, Any):
        raise TypeError(f"A state cannot hold {hint}: use a tuple, or a list or dict with its item types.")
    if shape.is_union and len(arguments) == 2 and NoneType in arguments:
        inner = _copying(next(arm for arm in arguments if arm is not NoneType), value, nested)
        return value if inner == value else f"(None if {value} is None else {inner})"
    if is_a(origin, object) and is_mutable(origin):
        return nested(origin, value)
    if (origin is tuple or shape.is_union) and any(
        _copying(part, item, nested) != item for part in arguments
    ):
        raise TypeError(f"A state cannot hold {hint}: mutable values belong in lists, dicts or fields.")
    return value


def copies_of_fields(cls: type, nested: Nested) -> dict[str, str]:
    """For each attribute of the mutable attrs class `cls`, an expression that copies it from `self`."""
    copies = {name: _copying(hint, f"self.{name}", nested) for name, hint in field_types(cls).items()}
    if issubclass(cls, GameState):
        if clashes := [name for name in copies if hasattr(GameState, name) and name not in _FREE_NAMES]:
            raise TypeError(f"{cls.__name__} cannot have fields named {clashes}: GameState uses those names.")
        for name in GameState.__annotations__:
            copies[name] = _KERNEL_COPIES.get(name, "{}").format(f"self.{name}")
    return copies


def _cloner(cls: type) -> Any:
    names: dict[str, object] = {"new": cls.__new__, "cls": cls}

    def nested(inner: type, value: str) -> str:
        names[f"clone_{id(inner)}"] = _cloner(inner)
        return f"clone_{id(inner)}({value})"

    copies = [f"twin.{name} = {copy}" for name, copy in copies_of_fields(cls, nested).items()]
    source = "\n    ".join(["def clone(self):", "twin = new(cls)", *copies, "return twin"])
    exec(compile(source, f"<clone of {cls.__qualname__}>", "exec"), names)
    return names["clone"]


def give_clone(cls: type[AnyState]) -> None:
    """Write the `clone` of a state class, unless the native build has compiled it."""
    if isinstance(vars(cls).get("clone"), FunctionType | None):
        cls.clone = _cloner(cls)  # type: ignore[method-assign]
