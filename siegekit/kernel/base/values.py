"""Caching that makes frozen attrs classes, and facts about classes, cheap in a hot loop."""

import threading
from contextlib import suppress
from functools import partial
from operator import attrgetter
from types import NoneType, UnionType
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    Literal,
    Self,
    Union,
    get_args,
    get_origin,
)
from weakref import WeakValueDictionary

from attrs import fields

from siegekit.kernel.base.caching import remembered

_INSTANCES_KEPT = 2_048

_living: WeakValueDictionary[tuple[object, ...], Any] = WeakValueDictionary()
_lock = threading.RLock()


def field_values(instance: Any) -> dict[str, Any]:
    """The arguments that would build an attrs instance again."""
    return {field.alias: getattr(instance, field.name) for field in instance.__attrs_attrs__ if field.init}


class _Interning(type):
    def __new__(cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any]) -> "_Interning":
        # Equal instances are one object, so the built-in identity methods are right, and far faster
        # than the ones that attrs writes.
        kept = {key: value for key, value in namespace.items() if key not in ("__eq__", "__ne__", "__hash__")}
        return super().__new__(cls, name, bases, kept)

    def __call__(cls, *args: Any, **kwargs: Any) -> Any:
        fresh = super().__call__(*args, **kwargs)
        with _lock:
            return _living.setdefault((cls, *field_values(fresh).values()), fresh)


def _rebuild(cls: type, values: dict[str, Any]) -> Any:
    return cls(**values)


class Interned(metaclass=_Interning):
    """Base of frozen attrs classes whose equal instances are the same object, even after a pickle."""

    __slots__ = ("__weakref__",)

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuild, (type(self), field_values(self))

    def __deepcopy__(self, memo: object) -> Self:
        return self


def _arms(hint: Any) -> set[Any]:
    """The types, other than `None`'s, that a field with this hint may hold."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _arms(arguments[0])
    if origin in (Union, UnionType):
        return set().union(*map(_arms, arguments))
    return (set(map(type, arguments)) if origin is Literal else {origin or hint}) - {NoneType}


def _scalar_fields(cls: type) -> dict[str, type] | None:
    """The type of each field that holds a number or a text; `None` if any field leaves that open."""
    if "__attrs_attrs__" not in vars(cls):
        return None
    scalars = {}
    for field in fields(cls):
        arms = _arms(field.type)
        if any(not isinstance(arm, type) or arm in (object, Any) for arm in arms):
            return None
        if any(issubclass(arm, int | float | str) for arm in arms):
            if len(arms) > 1:
                return None
            scalars[field.name] = arms.pop()
    return scalars


def _build(cls: type, scalars: dict[str, type], /, *args: Any, **kwargs: Any) -> Any:
    instance = type.__call__(cls, *args, **kwargs)
    for name, kind in scalars.items():
        value = getattr(instance, name)
        if type(value) is not kind and value is not None:
            with suppress(TypeError, ValueError):
                if kind(value) == value:
                    object.__setattr__(instance, name, kind(value))
    return instance


class _Recycling(type):
    def __init__(cls, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # `1`, `True` and numpy's 1 are equal, as are an enum's member and its text, and it must not matter
        # which came first. Giving each field its declared type, once, is cheaper than keying on types.
        scalars = _scalar_fields(cls)
        build = partial(_build, cls, scalars or {})
        cls._construct = staticmethod(remembered(build, most=_INSTANCES_KEPT, typed=scalars is None))

    if not TYPE_CHECKING:
        __call__ = property(attrgetter("_construct"))  # So that a hit runs no Python code.


class Recycled(metaclass=_Recycling):
    """Base of frozen attrs classes whose constructor hands back a recent equal instance if it has one.

    A look-up costs a fraction of building a frozen instance. Arguments must be hashable.
    """

    __slots__ = ()
