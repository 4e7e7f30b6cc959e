"""A pack as plain data, and the classes that it is made of."""

from collections.abc import Iterator
from enum import Enum
from typing import Any

import attrs

from siegekit.kernel.base.caching import remembered
from siegekit.kernel.base.converting import Json, Writer, below
from siegekit.kernel.base.names import stored_name
from siegekit.kernel.packs.content import Pack, Term
from siegekit.kernel.packs.spelling import keyword

FORMAT = 1


def _given(cls: type) -> list[str]:
    return [field.name for field in attrs.fields(cls) if field.init]


class _PackWriter(Writer):
    def __init__(self) -> None:
        super().__init__((below(tuple), self.items))

    def outline(self, cls: type) -> tuple[dict[str, Json], list[str]]:
        return {"type": stored_name(cls)} if issubclass(cls, Term) else {}, _given(cls)

    def member(self, member: Enum) -> Json:
        return keyword(member)

    def other(self, value: Json) -> Json:
        return value  # The reader says what is wrong with it, and where.


_writer = remembered(_PackWriter)


def pack_to_dict(pack: Pack) -> dict[str, Any]:
    """The whole pack as JSON-ready data that `load_pack` turns back into the same pack.

    Defaults are written out too, so that the data means the same after a default has changed.
    """
    return {"format": FORMAT, "game": pack.game, **_writer().write(pack)}


def classes_of(value: object) -> Iterator[type]:
    """The class of every attrs instance in `value`, outermost first."""
    if isinstance(value, tuple):
        for item in value:
            yield from classes_of(item)
    elif hasattr(type(value), "__attrs_attrs__"):
        yield type(value)
        yield from classes_of(tuple(getattr(value, name) for name in _given(type(value))))


def terms_of(pack: Pack) -> tuple[type[Term], ...]:
    """Every term class that the pack uses, in order of first use."""
    return tuple(cls for cls in dict.fromkeys(classes_of(pack)) if issubclass(cls, Term))
