"""Frozen attrs classes whose constructor hands back a recent equal instance."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from operator import attrgetter
from types import MethodType, NoneType
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import fields

from siegekit.kernel.base.caching import remembered
from siegekit.kernel.base.hints import classes_held

T = TypeVar("T")

_INSTANCES_KEPT = 2_048


def scalar_fields(cls: type) -> dict[str, type] | None:
    """The type of each field that holds a number or a text; `None` if any field leaves that open."""
    if "__attrs_attrs__" not in vars(cls):
        return None
    scalars = {}
    for field in fields(cls):
        arms = classes_held(field.type) - {NoneType}
        if any(not isinstance(arm, type) or arm in (object, Any) for arm in arms):
            return None
        if any(issubclass(arm, int | float | str) for arm in arms):
            if len(arms) > 1:
                return None
            scalars[field.name] = arms.pop()
    return scalars


def exact(value: object, kind: type) -> object:
    """`value` as a `kind`, if it has an equal of that type."""
    if value is not None:
        with suppress(TypeError, ValueError):
            if kind(value) == value:
                return kind(value)
    return value


def recycling(cls: type, construct: Callable[..., T]) -> Callable[..., T]:
    """`construct`, which makes instances of `cls`, but reusing the recent ones."""
    # `1`, `True` and numpy's 1 are equal, as are an enum's member and its text, and it must not matter
    # which came first. Giving each field its declared type, once, is cheaper than keying on types.
    scalars = scalar_fields(cls)

    def build(*args: object, **kwargs: object) -> T:
        instance = construct(*args, **kwargs)
        for name, kind in (scalars or {}).items():
            if type(value := getattr(instance, name)) is not kind:
                object.__setattr__(instance, name, exact(value, kind))
        return instance

    return remembered(build, most=_INSTANCES_KEPT, typed=scalars is None)


class _Recycling(type):
    def __init__(cls, *args: object, **kwargs: object) -> None:
        super().__init__(*args, **kwargs)
        cls._construct = staticmethod(recycling(cls, partial(type.__call__, cls)))

    @property
    def __signature__(cls) -> inspect.Signature:
        """What the constructor takes. `inspect` would otherwise stumble over `__call__`."""
        return inspect.signature(MethodType(cls.__init__, cls))  # type: ignore[misc]

    if not TYPE_CHECKING:
        __call__ = property(attrgetter("_construct"))  # So that a hit runs no Python code.


class Recycled(metaclass=_Recycling):
    """A base for such classes. A look-up costs a fraction of building an instance. Arguments must be hashable."""

    __slots__ = ()
