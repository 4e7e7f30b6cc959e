"""A pack as plain data, and the classes that it is made of."""

from collections.abc import Callable, Iterator
from enum import Enum
from typing import Any

import attrs

from siegekit.kernel.base.caching import remembered
from siegekit.kernel.base.converting import Json, Writer, below
from siegekit.kernel.base.names import stored_name
from siegekit.kernel.packs import printed
from siegekit.kernel.packs.content import Entry, Pack, Term
from siegekit.kernel.packs.spelling import keyword

FORMAT = 1


def _given(cls: type) -> list[str]:
    left_out = printed.FIELD if issubclass(cls, Entry) else None
    return [field.name for field in attrs.fields(cls) if field.init and field.name != left_out]


class _PackWriter(Writer):
    def __init__(self, texts: bool) -> None:
        self._texts = texts
        super().__init__((below(tuple), self.items))

    def record(self, cls: type) -> Callable[[object], dict[str, Json]]:
        write = super().record(cls)
        return (
            printed.with_text(write, printed.KEY) if self._texts and printed.has_printed_text(cls) else write
        )

    def outline(self, cls: type) -> tuple[dict[str, Json], list[str]]:
        return {"type": stored_name(cls)} if issubclass(cls, Term) else {}, _given(cls)

    def member(self, member: Enum) -> Json:
        return keyword(member)

    def other(self, value: Json) -> Json:
        return value  # The reader says what is wrong with it, and where.


_writer = remembered(_PackWriter)


def pack_to_dict(pack: Pack, *, texts: bool = True) -> dict[str, Any]:
    """The whole pack as JSON-ready data that `load_pack` turns back into the same pack.

    Defaults are written out too, so that the data means the same after a default has changed.
    Without `texts`, what is printed on the cards is left out.
    """
    return {"format": FORMAT, "game": pack.game, **_writer(texts).write(pack)}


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
