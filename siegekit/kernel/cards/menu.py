"""The moves that cards ask for. A game's menu holds only those that its pack needs."""

from collections.abc import Iterable, Sequence
from typing import Any

from attrs import frozen

from siegekit.kernel.base import ContentError, slug
from siegekit.kernel.cards.terms import Occasion, Word
from siegekit.kernel.cards.walking import records_in
from siegekit.kernel.table.moves import NO_MOVES, Move, MoveMenu, Moves


@frozen
class TakeOption(Move):
    """Choose one of a card's options, counted from 1."""

    number: int

    def __str__(self) -> str:
        return f"option {self.number}"


@frozen
class Agree(Move):
    """Do what a card says that you may."""

    def __str__(self) -> str:
        return "agree"


@frozen
class Select(Move):
    """Name a player, a place, a thing or a card."""

    noun: str
    name: str

    def __str__(self) -> str:
        return f"select {self.noun} {self.name}"


def selection(noun: str, thing: object) -> Select:
    """The move that names `thing`."""
    return Select(slug(noun), slug(str(thing)))


class Box:
    """What a word's moves can depend on. `parties` are the names of all who can play a card."""

    def __init__(self, options: Any, content: Any, parties: Sequence[str]) -> None:
        self.options = options
        self.content = content
        self.parties = parties


class CardMenu:
    """The language's part of a game's menu, which keeps it as `language` and makes it last.

    `awaited` holds the kinds of occasion that any card of the pack waits for.
    """

    def __init__(self, menu: MoveMenu, options: Any, content: Any, parties: Sequence[str]) -> None:
        self.box = Box(options, content, parties)
        self.awaited: set[type] = set()
        self._bits: dict[Move, Moves] = {}
        self._language: Any = None
        for word in records_in(content, meanings=True):
            if isinstance(word, Occasion):
                self.awaited.add(type(word))
            elif isinstance(word, Word):
                for move in word._moves(self.box):
                    if move not in self._bits:
                        self._bits[move] = menu.single(move)

    @property
    def asks(self) -> bool:
        """Whether any card of the pack asks a question of the language's."""
        return bool(self._bits)

    def has(self, move: Move) -> bool:
        """Whether any card of the pack needs this move."""
        return move in self._bits

    def of(self, moves: Iterable[Move]) -> Moves:
        """These moves as a set."""
        found = NO_MOVES
        for move in moves:
            if move not in self._bits:
                raise ContentError(f"An effect needs the move '{move}', which no card of this pack has.")
            found |= self._bits[move]
        return found
