"""What lowered code calls. It is compiled with the rest, as `siegekit._native_helpers`."""

from typing import Final, TypeVar

T = TypeVar("T")

_UNSET: Final = object()


def _same(first: object, second: object) -> bool:
    return first is second or bool(first == second)


# The compiler calls C from fast_paths.h in place of the next two. These say what it must do.


def _select(items: list[T], bits: object) -> tuple[T, ...]:
    assert isinstance(bits, int)
    return tuple([item for place, item in enumerate(items) if bits >> place & 1])


def _without_item(items: tuple[T, ...], at: int) -> tuple[T, ...]:
    return items[:at] + items[at + 1 :]
