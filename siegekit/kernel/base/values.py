"""Frozen attrs classes whose equal instances are one object."""

import threading
from collections.abc import Callable
from typing import Any, ClassVar, Self
from weakref import WeakValueDictionary

_living: WeakValueDictionary[tuple[object, ...], Any] = WeakValueDictionary()
_lock = threading.RLock()


def field_values(instance: Any) -> dict[str, object]:
    """The arguments that would build an attrs instance again."""
    return {field.alias: getattr(instance, field.name) for field in instance.__attrs_attrs__ if field.init}


def _rebuild(cls: Callable[..., object], values: dict[str, object]) -> object:
    return cls(**values)


def rebuilding(instance: object) -> tuple[object, ...]:
    """A `__reduce__` that goes through the constructor."""
    return _rebuild, (type(instance), field_values(instance))


class Interned:
    """Base of frozen attrs classes whose equal instances are the same object, even after a pickle."""

    __slots__ = ("__weakref__",)

    _fill: ClassVar[Any]

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        fresh = object.__new__(cls)
        cls._fill(fresh, *args, **kwargs)
        with _lock:
            shared: Self = _living.setdefault((cls, *field_values(fresh).values()), fresh)
        return shared

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        """`__new__` has done it all."""

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        # The built-in identity methods are right here, and far faster than the ones that attrs writes.
        cls._fill = vars(cls).get("__init__") or cls._fill
        for name in {"__init__", "__eq__", "__ne__", "__hash__"} & vars(cls).keys():
            delattr(cls, name)

    def __reduce__(self) -> tuple[object, ...]:
        return rebuilding(self)

    def __deepcopy__(self, memo: object) -> Self:
        return self
