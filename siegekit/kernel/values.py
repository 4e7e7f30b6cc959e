"""Caching that makes frozen attrs classes, and facts about classes, cheap in a hot loop."""

import threading
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, ParamSpec, Self, TypeVar, cast
from weakref import WeakValueDictionary

P = ParamSpec("P")
R = TypeVar("R")

_living: WeakValueDictionary[tuple[object, ...], Any] = WeakValueDictionary()
_lock = threading.RLock()


def cached(function: Callable[P, R]) -> Callable[P, R]:
    """`functools.cache`, keeping the signature: its own type hints refuse classes as arguments."""
    return cast("Callable[P, R]", cache(function))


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


class _Recycling(type):
    __call__ = lru_cache(maxsize=1 << 15, typed=True)(type.__call__)


class Recycled(metaclass=_Recycling):
    """Base of frozen attrs classes whose constructor hands back a recent equal instance if it has one.

    A look-up costs a fifth of building a frozen instance. Arguments must be hashable.
    """

    __slots__ = ()
