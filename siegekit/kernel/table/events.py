"""Records of what happened, and the immutable chains that hold them."""

from collections.abc import Iterable
from typing import Any, ClassVar, TypeAlias

from attrs import fields, frozen

from siegekit.kernel.base.caching import remembered
from siegekit.kernel.base.recycling import Recycled
from siegekit.kernel.formats.plain import plain

Chain: TypeAlias = tuple[Any, ...]
"""`()`, or `(newest item, the chain before it)`. Copies of a game share their past."""


@frozen
class Event(Recycled):
    """Something that happened. Its `str()` says it in words.

    Everyone learns of every event, but the fields named in `secrets` are `None` for those who did not
    see them (`GameState.emit_secret`).
    """

    secrets: ClassVar[tuple[str, ...]] = ()

    def to_dict(self) -> dict[str, Any]:
        """The event's `type`, its fields and its `text`, ready for JSON."""
        return {**plain(self), "text": str(self)}


@remembered
def secret_places(kind: type[Event]) -> list[int]:
    """The positions of an event's `secrets` among its fields."""
    return [place for place, field in enumerate(fields(kind)) if field.name in kind.secrets]


def chain_of(items: Iterable[Any]) -> Chain:
    """A chain of `items`, given oldest first."""
    chain: Chain = ()
    for item in items:
        chain = (item, chain)
    return chain


def items_of(chain: Chain, newest: int = -1) -> tuple[Any, ...]:
    """A chain's items, oldest first: all of them, or just that many of the newest."""
    items = []
    while chain and newest:
        item, chain = chain
        items.append(item)
        newest -= 1
    return tuple(items[::-1])
