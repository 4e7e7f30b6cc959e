"""Going through the words inside a pack, an entry or another word."""

from typing import Any

from attrs import fields, has

from siegekit.kernel.cards.terms import Word
from siegekit.kernel.packs.content import Entry, Pack


def flattened(value: object) -> list[Any]:
    """The items of a field, however many tuples deep."""
    if not isinstance(value, tuple):
        return [value]
    return [leaf for item in value for leaf in flattened(item)]


def values_in(record: Any) -> list[Any]:
    """What the fields of an attrs instance hold."""
    return flattened(tuple([getattr(record, field.name) for field in fields(type(record)) if field.init]))


def parts_of(record: Any) -> list[Any]:
    """The words and other records directly inside `record`, with those that it is short for."""
    parts = [value for value in values_in(record) if has(type(value))]
    return [*record._meaning(), *parts] if isinstance(record, Word) else parts


def records_in(record: Any) -> list[Any]:
    """`record` and every distinct record inside it, as written. Only a pack's entries are gone into."""
    found: dict[int, Any] = {}
    waiting = [record]
    while waiting:
        outer = waiting.pop()
        if id(outer) not in found:
            found[id(outer)] = outer
            parts = [
                part for part in parts_of(outer) if isinstance(record, Pack) or not isinstance(part, Entry)
            ]
            waiting += parts[::-1]
    return list(found.values())
