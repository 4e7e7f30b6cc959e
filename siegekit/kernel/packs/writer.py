"""A pack as plain data, and the classes that it is made of."""

from collections.abc import Iterator
from enum import Enum
from typing import Any

import attrs

from siegekit.kernel.base.names import stored_name
from siegekit.kernel.packs.content import Pack, Term
from siegekit.kernel.packs.spelling import keyword

FORMAT = 1


def _given(value: Any) -> dict[str, Any]:
    return {field.name: getattr(value, field.name) for field in attrs.fields(type(value)) if field.init}


def _plain(value: Any) -> Any:
    if isinstance(value, Enum):
        return keyword(value)
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    if not hasattr(type(value), "__attrs_attrs__"):
        return value
    tag = {"type": stored_name(type(value))} if isinstance(value, Term) else {}
    return tag | {name: _plain(part) for name, part in _given(value).items()}


def pack_to_dict(pack: Pack) -> dict[str, Any]:
    """The whole pack as JSON-ready data that `load_pack` turns back into the same pack.

    Defaults are written out too, so that the data means the same after a default has changed.
    """
    return {"format": FORMAT, "game": pack.game, **_plain(pack)}


def classes_of(value: object) -> Iterator[type]:
    """The class of every attrs instance in `value`, outermost first."""
    if isinstance(value, tuple):
        for item in value:
            yield from classes_of(item)
    elif hasattr(type(value), "__attrs_attrs__"):
        yield type(value)
        yield from classes_of(tuple(_given(value).values()))


def terms_of(pack: Pack) -> tuple[type[Term], ...]:
    """Every term class that the pack uses, in order of first use."""
    return tuple(cls for cls in dict.fromkeys(classes_of(pack)) if issubclass(cls, Term))
