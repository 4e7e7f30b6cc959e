"""Caching that makes frozen attrs classes, and facts about classes, cheap in a hot loop."""

import threading
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from functools import cache, partial, wraps
from itertools import count
from operator import attrgetter
from types import NoneType, UnionType
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    Literal,
    ParamSpec,
    Self,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
)
from weakref import WeakValueDictionary

from attrs import fields

P = ParamSpec("P")
R = TypeVar("R")

_INSTANCES_KEPT = 2_048

_living: WeakValueDictionary[tuple[object, ...], Any] = WeakValueDictionary()
_lock = threading.RLock()


def cached(function: Callable[P, R]) -> Callable[P, R]:
    """`functools.cache`, keeping the signature: its own type hints refuse classes as arguments."""
    return cast("Callable[P, R]", cache(function))


def remembered(function: Callable[P, R], most: int = 1 << 14) -> Callable[P, R]:
    """Keep the results of a pure function, and start afresh at `most` of them.

    A hit costs much less than in an `lru_cache`, which reorders a list each time.
    """
    misses = count(1)

    @cache
    @wraps(function)
    def recall(*args: Any, **kwargs: Any) -> R:
        if next(misses) % most == 0:
            recall.cache_clear()
        return function(*args, **kwargs)

    return cast("Callable[P, R]", recall)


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


def _plain_kind(hint: Any) -> type | None:
    """The one type, among those with equals of another type, that a field holds."""
    if get_origin(hint) is Annotated:
        return _plain_kind(get_args(hint)[0])
    if get_origin(hint) in (Union, UnionType):
        arms = [arm for arm in get_args(hint) if arm is not NoneType]
        return _plain_kind(arms[0]) if len(arms) == 1 else None
    if get_origin(hint) is Literal:
        return type(get_args(hint)[0])
    return hint if isinstance(hint, type) and issubclass(hint, int | str | Enum) else None


def _build(cls: type, /, *args: Any, **kwargs: Any) -> Any:
    """A new instance, whose fields have the very types that they declare.

    To a cache, `1`, `True` and numpy's 1 are one key, as are an enum's member and its text. It must not
    matter which of them came first.
    """
    instance = type.__call__(cls, *args, **kwargs)
    for name, kind in _plain_fields(cls):
        value = getattr(instance, name)
        if type(value) is not kind and value is not None:
            with suppress(TypeError, ValueError):
                if kind(value) == value:
                    object.__setattr__(instance, name, kind(value))
    return instance


@cached
def _plain_fields(cls: type) -> list[tuple[str, type]]:
    return [(field.name, kind) for field in fields(cls) if (kind := _plain_kind(field.type))]


class _Recycling(type):
    def __init__(cls, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        cls._construct = staticmethod(remembered(partial(_build, cls), _INSTANCES_KEPT))

    if not TYPE_CHECKING:
        __call__ = property(attrgetter("_construct"))  # So that a hit runs no Python code.


class Recycled(metaclass=_Recycling):
    """Base of frozen attrs classes whose constructor hands back a recent equal instance if it has one.

    A look-up costs a fraction of building a frozen instance. Arguments must be hashable.
    """

    __slots__ = ()
