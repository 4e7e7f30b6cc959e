"""Where cards lie and who may see them. Secrets live in zones and nowhere else.

A "card" is any hashable kind: a content entry, a whole number or an enum member. Copies have no identity.
"""

from collections.abc import Callable, Iterable
from operator import index
from typing import Any, Generic, Protocol, SupportsIndex, TypeVar, cast

T = TypeVar("T")

EVERYONE = -1
"""An audience has a bit for each seat. This one has them all, and the onlooker's too."""


def audience_of(seats: Iterable[SupportsIndex]) -> int:
    """The audience made of `seats`."""
    return sum(1 << index(seat) for seat in set(seats))


class Zone(Generic[T]):
    """A handle on one pile. `state.cards[zone]` is what lies there, with the top card last."""

    __slots__ = ("_index", "audience", "barred", "name", "ordered", "pool", "stock")

    def __init__(
        self, name: str, stock: "Stock[T]", audience: int, pool: str, ordered: bool, barred: frozenset[T]
    ) -> None:
        self.name = name
        self.stock = stock
        self.audience: int = audience
        self.pool = pool
        self.ordered = bool(ordered)
        self.barred = barred
        self._index = 0  # For the native build, which keeps piles in a list.

    def __repr__(self) -> str:
        return f"<zone {self.name}>"


class Piles(Protocol):
    """What lies in each zone."""

    def __getitem__(self, zone: Zone[T], /) -> tuple[T, ...]: ...
    def __setitem__(self, zone: Zone[T], cards: tuple[T, ...], /) -> None: ...
    def copy(self) -> "Piles": ...


class Stock(Generic[T]):
    """A fixed set of components, and the zones among which they move. It is conserved for the whole game."""

    def __init__(self, name: str, cards: Iterable[T], index: int) -> None:
        self.name = name
        self.cards = tuple(cards)
        self.kinds = tuple(dict.fromkeys(self.cards))
        self.index = index
        self._ranks = {kind: rank for rank, kind in enumerate(self.kinds)}
        self.rank: Callable[[T], int] = self._ranks.__getitem__
        self.zones: list[Zone[T]] = []

    def face_up(self, name: str, *, ordered: bool = False) -> Zone[T]:
        """Add a zone that everyone sees. Views show it sorted unless its order matters to the rules."""
        self.zones.append(Zone(name, self, EVERYONE, "", ordered, frozenset()))
        return self.zones[-1]

    def face_down(self, name: str, *, pool: str = "") -> Zone[T]:
        """Add a zone that nobody sees, such as a deck or a cup.

        Zones that trade cards unseen name the same `pool`, and everyone must know which cards a pool
        starts with. If a card passes between pools unseen, whoever missed it pools the whole stock.
        """
        self.zones.append(Zone(name, self, 0, pool, True, frozenset()))
        return self.zones[-1]

    def private(
        self, name: str, *, seen_by: Iterable[int], pool: str = "", bars: Iterable[T] = ()
    ) -> Zone[T]:
        """Add a zone that only some seats see, such as a hand. Kinds in `bars` never rest there."""
        barred = frozenset(bars)
        if barred and any(zone.barred and zone.barred != barred for zone in self.zones):
            raise TypeError(f"The zones of {self.name} that bar any kinds must all bar the same ones.")
        self.zones.append(Zone(name, self, audience_of(seen_by), pool, False, barred))
        return self.zones[-1]


class Layout:
    """All of a game's zones. A game's subclass declares them in `__init__(options, content)`."""

    def __init__(self, options: Any, content: Any) -> None:
        self._stocks: list[Stock[Any]] = []

    def stock(self, name: str, cards: Iterable[T]) -> Stock[T]:
        """Declare every copy of one sort of component. Those not in play need a zone too."""
        stock = Stock(name, cards, len(self._stocks))
        self._stocks.append(stock)
        return stock

    def hands_of(self, seat: int) -> Iterable[Zone[Any]]:
        """What `assume` means by a seat's hand: by default, each stock's first private zone that the seat sees."""
        seen = [
            [z for z in stock.zones if z.audience > 0 and z.audience >> seat & 1] for stock in self._stocks
        ]
        return [zones[0] for zones in seen if zones]


def stocks_of(layout: Layout) -> list[Stock[Any]]:
    """Every stock, in the order declared."""
    return layout._stocks


def zones_of(layout: Layout) -> list[Zone[Any]]:
    """Every zone, stock by stock."""
    return [zone for stock in layout._stocks for zone in stock.zones]


def empty_piles(layout: Layout) -> Piles:
    """Every zone, with nothing in it."""
    return cast(Piles, dict.fromkeys(zones_of(layout), ()))


def top_of(pile: tuple[T, ...], count: int) -> tuple[T, ...]:
    """Up to `count` cards of a pile that has some, the top one first."""
    return pile[: -count - 1 : -1]


def without(pile: tuple[T, ...], card: T) -> tuple[T, ...]:
    """`pile` less its lowest copy of `card`."""
    rest = [*pile]
    rest.remove(card)
    return tuple(rest)
