"""Moves, and the menu that numbers every move of a game once."""

import operator
import unicodedata
from collections.abc import Iterable
from functools import cached_property
from typing import Any, ClassVar, TypeAlias, TypeVar

from attrs import fields, frozen

from siegekit.kernel.formats.elements import Element
from siegekit.kernel.formats.labels import elements_of, move_data

K = TypeVar("K")

Moves: TypeAlias = int
"""A set of moves, with one bit for each id. Join sets with `|`; take moves out with `& ~`."""

NO_MOVES: Moves = 0
"""The empty set of moves."""
PASSING: Moves = 1
"""The set that holds `pass` alone."""

_LISTS_KEPT = 20_000


@frozen
class Move:
    """Something a seat may do. Its `str()` is its text, which `Game.step` accepts."""

    _label: ClassVar[str] = ""
    """The label for a button, with `{field}` for each field, where the one made from the text reads badly."""
    _ids: ClassVar[str] = ""
    """Its elements' ids, parted by spaces and with `{field}` for each field, where they are not just its cards."""

    def to_dict(self) -> dict[str, Any]:
        """The move's `type`, its fields, its `text`, a `label` for a button and its `elements`, ready for JSON.

        The `elements` are the ids of what to click in `view.to_svg()` to make it, in order.
        """
        return move_data(self, self._label, self._elements())

    def _elements(self) -> list[Element]:
        return elements_of(self, self._ids, self._label)


@frozen
class Pass(Move):
    """Do nothing. It has id 0 in every game."""

    def __str__(self) -> str:
        return "pass"


PASS = Pass()


class Family(dict[K, Moves]):
    """The moves of one kind, by argument: `menu.deploy[alien]`, `menu.deploy.of(hand)`, `menu.deploy.all`."""

    __slots__ = ("_plain", "all")

    def __init__(self, moves: dict[K, Moves]) -> None:
        super().__init__(moves)
        self._plain = moves  # The interpreter indexes an exact dict twice as fast as a subclass.
        self.all = self.of(moves)

    def of(self, keys: Iterable[K]) -> Moves:
        """The moves for any of `keys`, which may repeat."""
        moves, plain = NO_MOVES, self._plain
        for key in keys:
            moves |= plain[key]
        return moves

    def joined(self, other: "Family[K]", *, within: Moves) -> "Family[K]":
        """A family giving each key its move here, and its move in `other` if that is `within` a set."""
        return Family({key: moves | other[key] & within for key, moves in self.items()})


def _tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


class MoveMenu:
    """Every move that can ever be legal. A game's subclass lists them in `__init__(options, content)`."""

    def __init__(self, options: Any, content: Any) -> None:
        self._moves: list[Move] = []
        self._bits: list[Moves] = []
        self._by_identity: dict[int, Moves] = {}
        self._lists: dict[Moves, tuple[Move, ...]] = {}
        self.single(PASS)

    def single(self, move: Move) -> Moves:
        """Add one move."""
        bit = self._by_identity[id(move)] = 1 << len(self._moves)
        self._moves.append(move)
        self._bits.append(bit)
        return bit

    def family(self, kind: type[Move], keys: Iterable[K]) -> Family[K]:
        """Add `kind(key)` for each distinct key, or `kind(*key)` if `kind` has several fields."""
        several = len(fields(kind)) > 1
        family = {}
        for key in dict.fromkeys(keys):
            arguments: Any = key if several else (key,)
            family[key] = self.single(kind(*arguments))
        return Family(family)

    def listed(self, moves: Moves) -> tuple[Move, ...]:
        """A set's moves, ascending by id."""
        listed = self._lists.get(moves)
        if listed is None:
            found, rest, every, bits = [], moves, self._moves, self._bits
            while rest:
                highest = rest.bit_length() - 1
                found.append(every[highest])
                rest -= bits[highest]
            listed = tuple(found[::-1])
            if len(self._lists) >= _LISTS_KEPT:
                self._lists.clear()
            self._lists[moves] = listed
        return listed

    @cached_property
    def _ids_by_text(self) -> dict[str, int]:
        return {_tidy(str(move)): number for number, move in enumerate(self._moves)}

    def _find(self, move: Any) -> int | None:
        """The id of a move, an id or a text, if it names one."""
        if isinstance(move, Move):
            bit = self._by_identity.get(id(move))
            if bit is not None:
                return bit.bit_length() - 1
            return self._find_equal(move)
        if isinstance(move, str):
            return self._find_text(_tidy(move))
        try:
            number = operator.index(move)
        except TypeError:
            return None
        return number if 0 <= number < len(self._moves) and not isinstance(move, bool) else None

    @cached_property
    def _ids_by_value(self) -> dict[Move, int]:
        return {move: number for number, move in enumerate(self._moves)}

    def _find_equal(self, move: Move) -> int | None:
        try:
            return self._ids_by_value.get(move)
        except TypeError:  # A field holds something unhashable, as no real move does.
            return None

    def _find_text(self, text: str) -> int | None:
        if text in self._ids_by_text:
            return self._ids_by_text[text]
        squeezed = text.replace(" ", "")
        alike = [number for known, number in self._ids_by_text.items() if known.replace(" ", "") == squeezed]
        return alike[0] if len(alike) == 1 else None
