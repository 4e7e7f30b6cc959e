"""What a move chooses, read from its fields alone, so that any pack's cards and actions are found."""

from collections import Counter
from enum import Enum
from typing import NamedTuple

from attrs import astuple, has

from siegekit import Move, Spec
from siegekit.kernel import Entry, Pass
from siegekit.kernel.cards.asking import CardPrompt
from siegekit.kernel.cards.menu import Agree, TakeOption
from siegekit.kernel.packs.content import Source
from siegekit.kernel.table.backstage import rules_in

CARDS, ACTIONS, OTHERS, KINDS = "Card played", "Action on a card", "Other choice", "Kind of move"
_GIVING_UP = ("Discard", "Trash", "Lose", "Give", "Return")
"""Moves whose names begin so part with a card, which says nothing for it."""


class Choice(NamedTuple):
    """One row of one table."""

    table: str
    name: str
    is_stand_in: bool = False


class Choices:
    """The rows that each move of a spec counts towards."""

    def __init__(self, spec: Spec) -> None:
        plays = rules_in(spec).card_plays
        parts = {move: astuple(move, recurse=False) if has(type(move)) else () for move in spec.moves}
        cards = {fields[0] for move, fields in parts.items() if isinstance(move, plays)}
        names = Counter(card.name for card in cards)
        self.of: dict[Move, list[Choice]] = {}
        for move, fields in parts.items():
            kind, first = type(move).__name__, fields[0] if fields else None
            rows = self.of[move] = [] if isinstance(move, Pass) else [Choice(KINDS, kind)]
            if isinstance(move, plays):
                which = f" ({type(first).__name__})" if names[first.name] > 1 else ""
                rows.append(_choice(CARDS, first.name + which, first))
                for action in (field for field in fields[1:] if isinstance(field, Entry)):
                    rows.append(_choice(ACTIONS, f"{first.name}: {action.name}", first))
                    if action.name != first.name:
                        rows.append(Choice(ACTIONS, f"any card: {action.name}"))
            elif kind.startswith(_GIVING_UP):
                continue
            elif isinstance(first, Entry) and first not in cards:
                rows.append(_choice(OTHERS, f"{kind}: {first.name}", first))
            elif isinstance(first, Enum):
                rows.append(Choice(OTHERS, f"{kind}: {first.name.lower().replace('_', ' ')}"))

    def at(self, prompt: object, move: Move) -> list[Choice]:
        """`of` a move, and the option that it takes if a card is asking."""
        if (
            isinstance(move, TakeOption | Agree)
            and isinstance(prompt, CardPrompt)
            and (card := prompt.use.card)
        ):
            return [*self.of[move], _choice(ACTIONS, f"{card.name}: {move}", card)]
        return self.of[move]


def _choice(table: str, name: str, entry: Entry) -> Choice:
    return Choice(table, name, entry.source is Source.STAND_IN)
