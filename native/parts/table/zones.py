"""Piles in a list, which is indexed without hashing."""

from collections.abc import Iterator
from typing import Any, TypeVar, final

from siegekit._native_helpers import _cut, _lay

from siegekit.kernel.table.zones import Layout, Zone, zones_of

T = TypeVar("T")


@final
@mypyc_attr(serializable=True)
class Piles:
    """What lies in each zone. It reads like the dict that it stands for."""

    def __init__(self, zones: tuple[Zone[Any], ...], piles: list[Any]) -> None:
        self._zones = zones
        self._piles = piles

    def __getitem__(self, zone: Zone[T], /) -> tuple[T, ...]:
        return self._piles[zone._index]

    def __setitem__(self, zone: Zone[T], cards: Any, /) -> None:
        self._piles[zone._index] = cards if isinstance(cards, tuple) else tuple(cards)

    def _move(self, card: object, source: Zone[T], to: Zone[T]) -> None:
        if not 0 <= to._index < len(self._piles):
            raise KeyError(to)
        if len(self[source]) == 1 and not self[to] and self[source][0] is card:
            self[source], self[to] = self[to], self[source]
        else:
            _cut(self._piles, source._index, self[source].index(card), 1)
            _lay(self._piles, to._index, card)

    def _move_top(self, drawn: tuple[T, ...], source: Zone[T], to: Zone[T]) -> None:
        if not 0 <= to._index < len(self._piles):
            raise KeyError(to)
        _cut(self._piles, source._index, len(self[source]) - len(drawn), len(drawn))
        for card in drawn:
            _lay(self._piles, to._index, card)

    def copy(self) -> "Piles":
        return Piles(self._zones, self._piles.copy())

    def _as_dict(self) -> dict[Zone[Any], Any]:
        return dict(zip(self._zones, self._piles, strict=True))

    def __iter__(self) -> Iterator[Zone[Any]]:
        return iter(self._zones)

    def __len__(self) -> int:
        return len(self._zones)

    def __eq__(self, other: object) -> bool:
        return self._as_dict() == (other._as_dict() if isinstance(other, Piles) else other)

    def __repr__(self) -> str:
        return repr(self._as_dict())

    def get(self, zone: Any, default: object = None) -> object:
        return self._as_dict().get(zone, default)

    def keys(self) -> object:
        return self._as_dict().keys()

    def values(self) -> object:
        return self._as_dict().values()

    def items(self) -> object:
        return self._as_dict().items()

    def update(self, piles: Any) -> None:
        for zone, cards in dict(piles).items():
            self[zone] = cards


class Stock:
    def _in_order(self, cards: tuple[Any, ...]) -> tuple[Any, ...]:
        """A few cards are sorted sooner by insertion than by a call of `sorted`."""
        if len(cards) > 8:
            return tuple(sorted(cards, key=self.rank))
        ranks: list[int] = []
        for card in cards:
            rank, at = self._ranks[card], len(ranks)
            ranks.append(rank)
            while at and ranks[at - 1] > rank:
                ranks[at] = ranks[at - 1]
                at -= 1
            ranks[at] = rank
        kinds: tuple[Any, ...] = self.kinds
        return tuple([kinds[rank] for rank in ranks])


def empty_piles(layout: Layout) -> Piles:
    zones = zones_of(layout)
    for index, zone in enumerate(zones):
        zone._index = index
    return Piles(tuple(zones), [()] * len(zones))


def top_of(pile: tuple[T, ...], count: int) -> tuple[T, ...]:
    last = len(pile) - 1
    return (pile[last],) if count == 1 else tuple([pile[last - at] for at in range(min(count, last + 1))])
