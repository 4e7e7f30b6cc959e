"""The run-time half of the native build, installed as `siegekit._native`. Lowered modules call it at import.

The kernel is among them, so its parts are imported here only when they are needed.
"""

import sys
from collections.abc import Callable
from typing import Any

_twins: dict[type, type] = {}
_caches: list["_Cache"] = []

_NEVER_COPIED = ("__dict__", "__module__", "__slots__", "__weakref__", "__static_attributes__")
_KEPT_IF_COMPILED = ("__eq__", "__hash__", "__repr__")


def restore(cls: Any, declarations: str) -> None:
    """Give a native class all that its declarations give an interpreted one.

    They are run as a twin class, below the twins of its bases. So interpreted callers get attrs' own constructor,
    repr and metadata, and plain fields and flags. Compiled callers never look in the class, and go on as compiled.
    """
    space: dict[str, Any] = {"bases": [_twins[base] for base in cls.__bases__ if base in _twins]}
    exec(
        compile(declarations, f"<{cls.__module__}.{cls.__name__}>", "exec"),
        vars(sys.modules[cls.__module__]),
        space,
    )
    twin = _twins[cls] = space[cls.__name__]
    own, slots = dict(vars(cls)), vars(twin).get("__slots__", ())
    for name, part in vars(twin).items():
        if not (name in _NEVER_COPIED or name in slots or (name in _KEPT_IF_COMPILED and name in own)):
            setattr(cls, name, part)
    for name in own:
        if isinstance(flag := getattr(twin, name, None), bool):
            setattr(cls, name, flag)
    if "__attrs_attrs__" in vars(twin):
        cls.__slots__ = ()  # So attrs knows that a subclass with a `__dict__` cannot keep these fields in it.
        for field in twin.__attrs_attrs__:
            if slot := getattr(cls, f"_{field.name}_", None):
                setattr(cls, field.name, slot)
        if hasattr(cls, "__attrs_init_subclass__"):
            cls.__attrs_init_subclass__()


class _Cache:
    def __init__(self, clear: Callable[[], None]) -> None:
        from siegekit.kernel.base.caching import forget_with_the_rest

        self.cache_clear = clear
        _caches.append(self)
        forget_with_the_rest(self)


def new_cache() -> dict[object, Any]:
    """A dict for a function's results, which is emptied when every other cache is."""
    kept: dict[object, Any] = {}
    _Cache(kept.clear)
    return kept


def new_table(size: int) -> list[Any]:
    """Likewise, a list. An empty place holds an object that no caller has."""
    empty = [object()] * size
    table = empty.copy()
    _Cache(lambda: table.__setitem__(slice(None), empty))
    return table


def exact_field(instance: object, name: str, value: object) -> object:
    """`value`, as the type that a recycled class declares for that field."""
    from siegekit.kernel.base.recycling import exact, scalar_fields

    return exact(value, (scalar_fields(type(instance)) or {})[name])


def add_base(cls: type, base: type) -> None:
    """Give back a base that the class was compiled without."""
    cls.__bases__ += (base,)


def was_recycled(base: Any) -> None:
    """Let the interpreted subclasses of a class that lost its `Recycled` base be recycled all the same."""
    base.__attrs_init_subclass__ = classmethod(_recycle)


def _recycle(cls: Any) -> None:
    from siegekit.kernel.base.recycling import recycling

    if cls in _twins:
        return
    native = cls
    while native not in _twins:  # Of several bases, only the one that gives the layout can allocate.
        native = native.__base__
    fill, allocate = cls.__init__, native.__new__

    def construct(kind: type, /, *args: object, **kwargs: object) -> object:
        instance = allocate(kind)
        fill(instance, *args, **kwargs)
        return instance

    cls.__new__, cls.__init__ = staticmethod(recycling(cls, construct)), object.__init__
    cls.__reduce__ = _reduce


def _reduce(instance: object) -> tuple[object, ...]:
    from siegekit.kernel.base.values import rebuilding

    return rebuilding(instance)
