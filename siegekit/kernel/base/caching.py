"""The one way in which the library keeps the results of a function."""

from collections.abc import Callable
from functools import lru_cache, partial, wraps
from itertools import count
from typing import Any, ParamSpec, Protocol, TypeVar, overload
from weakref import WeakSet

P = ParamSpec("P")
R = TypeVar("R")

MOST_KEPT = 1 << 14


class _Cache(Protocol):
    def cache_clear(self) -> None: ...


class _Decorator(Protocol):
    def __call__(self, function: Callable[P, R], /) -> Callable[P, R]: ...


_caches: WeakSet[_Cache] = WeakSet()


@overload
def remembered(function: Callable[P, R], *, most: int = MOST_KEPT, typed: bool = False) -> Callable[P, R]: ...
@overload
def remembered(*, most: int = MOST_KEPT, typed: bool = False) -> _Decorator: ...
def remembered(
    function: Callable[..., object] | None = None, *, most: int = MOST_KEPT, typed: bool = False
) -> object:
    """Keep the results of a pure function, and start afresh at `most` of them, or at `forget_all`.

    A hit costs much less than in a bounded `lru_cache`, which reorders a list each time.
    """
    if function is None:
        return partial(remembered, most=most, typed=typed)
    misses = count(1)

    @lru_cache(maxsize=None, typed=typed)
    @wraps(function, updated=())
    def recall(*args: object, **kwargs: object) -> object:
        if next(misses) % most == 0:
            recall.cache_clear()
        return function(*args, **kwargs)

    forget_with_the_rest(recall)
    return recall


def forget_with_the_rest(cache: _Cache) -> None:
    """Have `forget_all` empty `cache`, for as long as something else keeps it."""
    _caches.add(cache)


def forget_all() -> None:
    """Empty every cache, and so let go of the packs that only they hold."""
    for cache in list(_caches):
        cache.cache_clear()


def is_cached(value: object) -> bool:
    """Whether `value` is a function under `functools.cache` or `lru_cache`, anyone's."""
    return type(value) is type(_A_CACHED_FUNCTION)


def cached_again(function: Callable[..., object], parameters: dict[str, Any]) -> object:
    """`function` under an empty cache with those `cache_parameters()`: how a player's helper is unpickled."""
    return lru_cache(**parameters)(function)


_A_CACHED_FUNCTION = lru_cache(id)
