"""Families that are no subclass of dict, and a check of moves that makes no object."""

from collections.abc import Iterable, Iterator
from typing import Any, Generic, TypeVar, final

from siegekit._native_helpers import _nth_bit, _select, _spread

K = TypeVar("K")


@final
@mypyc_attr(serializable=True)
class Family(Generic[K]):
    """The moves of one kind, by argument. It reads like the dict that it stands for."""

    def __init__(self, moves: dict[K, int]) -> None:
        self._plain = moves
        # Keys are nearly always the very objects that were asked for before, which a table finds without hashing.
        places = min(1024, 4 << len(moves).bit_length())
        self._mask = places - 1
        self._recent: list[Any] = [moves, 0] * places
        self.all = 0
        for each in moves.values():
            self.all |= each

    def of(self, keys: Iterable[K]) -> int:
        moves = 0
        if isinstance(keys, list):
            for key in keys:
                moves |= self[key]
            return moves
        for key in keys if isinstance(keys, tuple) else tuple(keys):
            moves |= self[key]
        return moves

    def joined(self, other: "Family[K]", *, within: int) -> "Family[K]":
        return Family({key: moves | other[key] & within for key, moves in self._plain.items()})

    def __getitem__(self, key: K) -> int:
        at, recent = (_scatter(0, key) & self._mask) * 2, self._recent
        if not _alike(recent[at], key):
            recent[at + 1] = self._plain[key]
            recent[at] = key
        return recent[at + 1]

    def __contains__(self, key: object) -> bool:
        return key in self._plain

    def __len__(self) -> int:
        return len(self._plain)

    def __bool__(self) -> bool:
        return self.all != 0

    def __iter__(self) -> Iterator[K]:
        return iter(self._plain)

    def __eq__(self, other: object) -> bool:
        return self._plain == (other._plain if isinstance(other, Family) else other)

    def __repr__(self) -> str:
        return repr(self._plain)

    def get(self, key: Any, default: Any = None) -> Any:
        return self._plain.get(key, default)

    def keys(self) -> Iterable[K]:
        return self._plain.keys()

    def values(self) -> Iterable[int]:
        return self._plain.values()

    def items(self) -> Iterable[tuple[K, int]]:
        return self._plain.items()


class MoveMenu:
    # Each set has one place where its list may be kept. That is quicker than a dict, and bounds what is held.
    _kept: list[Any] | None = None
    # Nearly always a move comes from the list that was asked for last.
    _last_set: int = 0
    _last_list: tuple[object, ...] = ()

    def listed(self, moves: "Moves") -> "tuple[Move, ...]":
        kept = self._kept
        if kept is None:
            kept = self._kept = [0, ()] * 1024
        place = _spread(moves) * 2
        known: int = kept[place]
        if known != moves:
            boxed: object = moves
            kept[place], kept[place + 1] = boxed, _select(self._moves, boxed)
        listed: tuple[Move, ...] = kept[place + 1]
        self._last_set, self._last_list = moves, listed
        return listed

    def _nth(self, moves: int, skipped: int) -> "Move":
        return self._moves[_nth_bit(moves, skipped)]

    def _offers(self, legal: int, move: object) -> bool:
        if legal == self._last_set:
            for each in self._last_list:
                if each is move:
                    return True
        return self._by_identity.get(id(move), 0) & legal != 0
