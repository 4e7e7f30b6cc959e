"""Reading type hints. Nothing else in the library takes one apart."""

import sys
from collections.abc import Iterator
from functools import reduce
from operator import or_
from types import GenericAlias, NoneType, SimpleNamespace, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    TypeAlias,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from attrs import fields

from siegekit.kernel.base.caching import remembered

T = TypeVar("T")

Hint: TypeAlias = Any
"""Whatever may annotate a field. The type system has no name for that."""


class Shape(NamedTuple):
    """A hint in parts: `Annotated[tuple[int, ...], x]` is `tuple[int, ...]`, `tuple`, `(int, ...)`, `(x,)`.

    The `origin` of a plain class is the class, and that of any union is `Union`.
    """

    bare: Hint
    origin: Hint
    arguments: tuple[Hint, ...]
    marks: tuple[object, ...]

    @property
    def is_union(self) -> bool:
        """Whether there are several arms."""
        return self.origin is Union

    @property
    def is_literal(self) -> bool:
        """Whether the arguments are the very values allowed."""
        return self.origin is Literal

    @property
    def repeats(self) -> bool:
        """Whether this is a list or tuple of any length, with items of the first argument's type."""
        return self.origin is list or (self.origin is tuple and self.arguments[-1:] == (...,))

    @property
    def item_pair(self) -> Hint:
        """The type of one of this dict's items."""
        return GenericAlias(tuple, self.arguments)

    def mark(self, kind: type[T]) -> T | None:
        """The outermost mark of this kind, if there is one."""
        return next((mark for mark in reversed(self.marks) if isinstance(mark, kind)), None)

    def marked_inside(self) -> Hint:
        """This union or tuple with its marks moved onto its arms or items."""
        parts = [part if part in (..., NoneType) else Annotated[part, *self.marks] for part in self.arguments]
        return reduce(or_, parts) if self.is_union else self.origin[*parts]


def shape_of(hint: Hint) -> Shape:
    """The parts of `hint`. It is not cached, because unions that differ only in their order are equal."""
    origin: Hint = get_origin(hint)
    if origin is None:
        return Shape(hint, hint, (), ())
    arguments = get_args(hint)
    if origin is Annotated:
        bare, origin, inner, _ = shape_of(arguments[0])
        return Shape(bare, origin, inner, arguments[1:])
    return Shape(hint, Union if origin is UnionType else origin, arguments, ())


def arms_of(hint: Hint) -> Iterator[Shape]:
    """The alternatives of a union, however nested, in order. Any other hint is its own only arm."""
    shape = shape_of(hint)
    if shape.is_union:
        for arm in shape.arguments:
            yield from arms_of(arm)
    else:
        yield shape


def classes_held(hint: Hint) -> set[Hint]:
    """The classes that a value may have: `Literal["a"] | list[int] | None` gives `str`, `list` and `NoneType`."""
    return {
        cls for arm in arms_of(hint) for cls in (map(type, arm.arguments) if arm.is_literal else [arm.origin])
    }


def is_a(hint: Hint, base: type) -> bool:
    """Whether `hint` is a plain class, and `base` or below it."""
    return isinstance(hint, type) and get_origin(hint) is None and issubclass(hint, base)


def field_type(cls: type, name: str, *, extras: bool = False) -> Hint:
    """The type of one attrs field. One in quotes is looked up in the module of the class that declares it."""
    owner, field = next(
        (base, field)
        for base in cls.__mro__
        for field in vars(base).get("__attrs_attrs__", ())
        if field.name == name and not field.inherited
    )
    # Resolved alone, so that a class may annotate other things with names that exist only for mypy.
    holder = SimpleNamespace(__annotations__={name: field.type or Any})
    module = getattr(sys.modules.get(owner.__module__), "__dict__", {})
    return get_type_hints(holder, module, {owner.__name__: owner}, include_extras=extras)[name]


@remembered
def field_types(cls: type, *, extras: bool = False) -> dict[str, Hint]:
    """The type of each attrs field of `cls`, with or without its `Annotated` marks."""
    return {field.name: field_type(cls, field.name, extras=extras) for field in fields(cls)}


def property_type(cls: type, name: str) -> Hint:
    """The type that a property returns."""
    return get_type_hints(getattr(cls, name).fget).get("return", Any)
