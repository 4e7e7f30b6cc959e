"""What lowered code calls. It is compiled with the rest, as `siegekit._native_helpers`."""

from struct import pack_into, unpack_from
from typing import Any, Final, TypeVar

T = TypeVar("T")

_UNSET: Final = object()


def _same(first: Any, second: Any) -> bool:
    return first is second or bool(first == second)


def _push_all(agenda: list[Any], tasks: list[Any]) -> None:
    while tasks:
        agenda.append(tasks.pop())


def _evolve(record: T, /, **changes: Any) -> T:
    kind: Any = type(record)
    for field in kind.__attrs_attrs__:
        alias = field.alias
        if alias not in changes:
            changes[alias] = getattr(record, field.name)
    changed: T = kind(**changes)
    return changed


# In place of each of the rest, the compiler calls its namesake in fast_paths.h. These say what that must do.


def _select(items: list[T], bits: object) -> tuple[T, ...]:
    assert isinstance(bits, int)
    return tuple([item for place, item in enumerate(items) if bits >> place & 1])


def _nth_bit(bits: int, skipped: int) -> int:
    """`bits` is from 1 up, and has more ones than are `skipped`."""
    return [place for place in range(bits.bit_length()) if bits >> place & 1][skipped]


def _joined(own: int, more: int) -> int:
    """`own` is a local variable, which the caller sets to the result."""
    return own | more


def _spread(bits: int) -> int:
    """Any number below 1,024 that depends on `bits` alone."""
    return bits % 1021


def _scatter(before: int, thing: object) -> int:
    """Any number below 1,024 that is the same, given `before`, for things that are `_alike`."""
    return before if type(thing) is tuple else (before + id(thing)) % 1021


def _alike(first: object, second: object) -> bool:
    """Whether they are one object, or tuples of things that are alike."""
    if type(first) is tuple and type(second) is tuple:
        return len(first) == len(second) and all(map(_alike, first, second))
    return first is second


def _cut(piles: list[Any], place: int, at: int, count: int) -> bool:
    """The pile has all those cards, and `count` is from 1 up."""
    piles[place] = piles[place][:at] + piles[place][at + count :]
    return True


def _lay(piles: list[Any], place: int, card: object) -> bool:
    """There is a pile at that place."""
    piles[place] += (card,)
    return True


def _word_below(block: bytes, at: int, count: int) -> int:
    """`count` is a length, from 1 up."""
    return int.from_bytes(block[at : at + 8], "little") % count


def _put(floats: object, at: int, numbers: tuple[object, ...]) -> bool:
    assert isinstance(floats, bytearray)
    pack_into(f"{len(numbers)}f", floats, 4 * at, *numbers)
    return True


def _add_one(floats: object, at: int) -> bool:
    assert isinstance(floats, bytearray)
    return _put(floats, at, (unpack_from("f", floats, 4 * at)[0] + 1,))
