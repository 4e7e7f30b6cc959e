"""Going through the words inside a pack, an entry or another word."""

from typing import Any

from attrs import fields, has

from siegekit.kernel.base.caching import remembered
from siegekit.kernel.cards.notation import dice_in
from siegekit.kernel.cards.terms import Word, meaning_of
from siegekit.kernel.packs.content import Entry, Pack


def flattened(value: object) -> list[object]:
    """The items of a field, however many tuples deep."""
    if not isinstance(value, tuple):
        return [value]
    leaves: list[object] = []
    for item in value:
        if isinstance(item, tuple):
            leaves += flattened(item)
        else:
            leaves.append(item)
    return leaves


@remembered
def _given(cls: type) -> tuple[str, ...]:
    return tuple([field.name for field in fields(cls) if field.init])


@remembered
def _is_record(cls: type) -> bool:
    return has(cls)


def values_in(record: Any) -> list[object]:
    """What the fields of an attrs instance hold."""
    return flattened(tuple([getattr(record, name) for name in _given(type(record))]))


def parts_of(record: object) -> list[object]:
    """The words and other records written directly inside `record`."""
    return [value for value in values_in(record) if _is_record(type(value))]


def records_in(record: object, *, meanings: bool = False) -> list[object]:
    """`record` and every distinct record inside it, in written order. Only a pack's entries are gone into.

    With `meanings`, so are the words that others are short for.
    """
    found: dict[int, object] = {}
    waiting = [record]
    while waiting:
        outer = waiting.pop()
        if id(outer) not in found:
            found[id(outer)] = outer
            parts = [
                part for part in parts_of(outer) if isinstance(record, Pack) or not isinstance(part, Entry)
            ]
            waiting += parts[::-1]
            if meanings and isinstance(outer, Word):
                waiting += meaning_of(outer)[::-1]
    return list(found.values())


def rolls_dice(word: object) -> bool:
    """Whether dice are written in `word`, or in any word inside it."""
    values = [value for part in records_in(word) for value in values_in(part)]
    return any(isinstance(value, str) and dice_in(value) is not None for value in values)
