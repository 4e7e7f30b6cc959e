"""Forts, buildings, ships and the imperial card. Every card is one of a kind, so its name identifies it."""

from functools import cached_property
from typing import Annotated, TypeAlias

from attrs import frozen

from siegekit.islandsiege.content.keywords import COLUMNS, FLAGS, NO_SPACE, Colonists, Colour, Cubes, Small
from siegekit.islandsiege.content.vocabulary import BuildingAbility, FortAbility
from siegekit.kernel import Entry, Within
from siegekit.kernel.base import capitalised, counted
from siegekit.kernel.cards import AnyEffect, Effects, Whenever, in_sentences


def _sentences(effects: Effects) -> list[str]:
    at_once = in_sentences([effect for effect in effects if not isinstance(effect, Whenever)], it="this card")
    lasting = in_sentences([effect for effect in effects if isinstance(effect, Whenever)])
    return [f"{capitalised(text)}." for text in (at_once and f"when built, {at_once}", lasting) if text]


def _order(order: AnyEffect, leadership: int) -> str:
    return f"For {leadership} Leadership: {in_sentences([order], it='this card')}."


@frozen(kw_only=True)
class Fort(Entry):
    """A fort. `shape` draws it, front row first: `B`, `G` or `W` a flag, `o` a plain space, `-` none."""

    shape: tuple[str, ...]
    """Its rows, front first: B, G or W is a flag, o a plain space, - no space."""
    colonist_spaces: Colonists
    """How many colonists it holds."""
    abilities: tuple[FortAbility, ...] = ()
    """What it does for its owner."""
    effects: Effects = ()
    """What happens when it is built, and each `whenever` that holds while it is in play."""

    @cached_property
    def cells(self) -> tuple[tuple[int, int], ...]:
        """The row and column of each cube space, front row first, both counted from 0."""
        rows = enumerate(self.shape)
        return tuple((row, at) for row, marks in rows for at, mark in enumerate(marks) if mark != NO_SPACE)

    @cached_property
    def spaces(self) -> tuple[str, ...]:
        """The name of each cube space: `a1` is at the front left, and `a2` is behind it."""
        return tuple(f"{COLUMNS[column]}{row + 1}" for row, column in self.cells)

    @cached_property
    def flags(self) -> Cubes:
        """The flag on each cube space, if it has one."""
        return tuple(FLAGS.get(self.shape[row][column]) for row, column in self.cells)

    @property
    def description(self) -> str:
        spaces, room = counted(len(self.cells), "cube space"), counted(self.colonist_spaces, "colonist")
        return " ".join([f"Fort: {spaces}, room for {room}.", *_abilities(self)])


@frozen(kw_only=True)
class Building(Entry):
    """A building. It takes `cost` colonists from the fort that it stands behind."""

    cost: Colonists
    """The colonists that it takes from its fort."""
    coins: int
    """What building it scores."""
    repair: Colour
    """The colour of its free cube."""
    abilities: tuple[BuildingAbility, ...] = ()
    """What it does for its owner."""
    effects: Effects = ()
    """What happens when it is built, and each `whenever` that holds while it is in play."""

    @property
    def description(self) -> str:
        terms = f"{counted(self.cost, 'colonist')} for {counted(self.coins, 'coin')}, repairs {self.repair}"
        return " ".join([f"Building: {terms}.", *_abilities(self)])


@frozen(kw_only=True)
class Ship(Entry):
    """A ship. Its `order` costs `leadership` symbols; `rerolls` counts its re-roll symbols."""

    cost: Colonists
    """The colonists that it takes from a fort."""
    coins: int
    """What building it scores."""
    order: AnyEffect | None = None
    """What Leadership buys from it."""
    leadership: Small = 1
    """The price of its order."""
    rerolls: Annotated[int, Within(0, 3)] = 0
    """Its re-roll symbols."""
    effects: Effects = ()
    """What happens when it is built, and each `whenever` that holds while it is in play."""

    @property
    def description(self) -> str:
        terms = f"{counted(self.cost, 'colonist')} for {counted(self.coins, 'coin')}"
        return " ".join([f"Ship: {terms}.", *_abilities(self)])


@frozen(kw_only=True)
class ImperialCard(Entry):
    """The card on which colonists start. Its `order` costs `leadership` symbols."""

    order: AnyEffect
    """What Leadership buys from it."""
    leadership: Small
    """The price of its order."""

    @property
    def description(self) -> str:
        return _order(self.order, self.leadership)


Card: TypeAlias = Fort | Building | Ship


def _abilities(card: Card) -> list[str]:
    if not isinstance(card, Ship):
        return [*[str(ability) for ability in card.abilities], *_sentences(card.effects)]
    parts = [_order(card.order, card.leadership)] if card.order else []
    if card.rerolls:
        parts.append(f"Its owner's attacks get {counted(card.rerolls, 'more re-roll')}.")
    return parts + _sentences(card.effects)


def ability_text(card: Card) -> str:
    """What a card does, without the figures that matter only for building it."""
    return " ".join(_abilities(card))
