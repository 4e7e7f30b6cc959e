"""Forts, buildings, ships and the imperial card. Every card is one of a kind, so its name identifies it."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, ClassVar, TypeAlias

from attrs import frozen

from siegekit.islandsiege.content.keywords import (
    BLACK,
    CARDS_DRAWN,
    COLONISTS,
    CUBES_PER_COLOUR,
    GRAY,
    SEATS,
    STARTING_SUPPLY,
    WHITE,
    Colour,
    Cubes,
    Dice,
)
from siegekit.kernel import Entry, Fault, Pack, Term, Within
from siegekit.kernel.base.values import Interned
from siegekit.kernel.base.words import counted

if TYPE_CHECKING:
    from siegekit.islandsiege.state import State

COLUMNS = "abcdef"
FLAGS = {"B": BLACK, "G": GRAY, "W": WHITE}
PLAIN_SPACE, NO_SPACE = "o", "-"
OPEN_WATERS = "open-waters"

Small = Annotated[int, Within(1, 9)]
Colonists = Annotated[int, Within(0, COLONISTS)]


@frozen(kw_only=True)
class Modifiers(Interned):
    """What the cards in play do to one attack."""

    dice_lost: int = 0
    extra_rerolls: int = 0
    locked: Dice = ()
    all_or_none: bool = False
    defender_rerolls: bool = False
    free_results: Dice = ()
    ships_off: bool = False
    buildings_off: bool = False
    no_reinforce: bool = False
    defender_picks: bool = False


@frozen
class FortAbility(Term):
    """What a fort does for its owner."""

    def as_target(self, modifiers: Modifiers) -> Modifiers:
        """Change an attack on this fort."""
        return modifiers

    def as_neighbour(self, modifiers: Modifiers) -> Modifiers:
        """Change an attack on another of its owner's forts."""
        return modifiers

    def when_targeted(self, state: "State", owner: int) -> None:
        """Act before the dice are rolled against this fort."""


@frozen
class BuildingAbility(Term):
    """What a building does for its owner."""

    def as_attacker(self, modifiers: Modifiers) -> Modifiers:
        """Change an attack by its owner."""
        return modifiers

    def when_built(self, state: "State", owner: int, building: "Building") -> None:
        """Act once the building has scored and repaired."""


@frozen
class Order(Term):
    """What Leadership symbols buy."""

    def usable(self, state: "State", seat: int) -> bool:
        """Whether it would do anything in the attack under way."""
        return True

    def carry_out(self, state: "State", seat: int) -> None:
        """Apply it once."""
        raise NotImplementedError


@frozen(kw_only=True)
class Fort(Entry):
    """A fort. `shape` draws it, front row first: `B`, `G` or `W` a flag, `o` a plain space, `-` none."""

    shape: tuple[str, ...]
    colonist_spaces: Colonists
    abilities: tuple[FortAbility, ...] = ()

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
        size = (
            f"{counted(len(self.cells), 'cube space')}, room for {counted(self.colonist_spaces, 'colonist')}"
        )
        return " ".join([f"Fort: {size}.", *map(str, self.abilities)])


@frozen(kw_only=True)
class Building(Entry):
    """A building. It takes `cost` colonists from the fort that it stands behind."""

    cost: Colonists
    coins: int
    repair: Colour
    abilities: tuple[BuildingAbility, ...] = ()

    @property
    def description(self) -> str:
        terms = f"{counted(self.cost, 'colonist')} for {counted(self.coins, 'coin')}, repairs {self.repair}"
        return " ".join([f"Building: {terms}.", *map(str, self.abilities)])


@frozen(kw_only=True)
class Ship(Entry):
    """A ship. Its `order` costs `leadership` symbols; `rerolls` counts its re-roll symbols."""

    cost: Colonists
    coins: int
    order: Order | None = None
    leadership: Small = 1
    rerolls: Annotated[int, Within(0, 3)] = 0

    @property
    def description(self) -> str:
        parts = [f"Ship: {counted(self.cost, 'colonist')} for {counted(self.coins, 'coin')}."]
        if self.order:
            parts.append(f"For {self.leadership} Leadership: {self.order}")
        if self.rerolls:
            parts.append(f"Its owner's attacks get {counted(self.rerolls, 'more re-roll')}.")
        return " ".join(parts)


@frozen(kw_only=True)
class ImperialCard(Entry):
    """The card on which colonists start. Its `order` costs `leadership` symbols."""

    order: Order
    leadership: Small

    @property
    def description(self) -> str:
        return f"For {self.leadership} Leadership: {self.order}"


Card: TypeAlias = Fort | Building | Ship


@frozen(kw_only=True)
class Content(Pack):
    """The deck, Yellow's and then Red's starting fort, and the imperial card that both use."""

    game: ClassVar[str] = "islandsiege"

    imperial_cards: tuple[ImperialCard, ...]
    starting_forts: tuple[Fort, ...]
    forts: tuple[Fort, ...]
    buildings: tuple[Building, ...] = ()
    ships: tuple[Ship, ...] = ()

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        """The cards that are shuffled together."""
        return (*self.forts, *self.buildings, *self.ships)

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """Every card that can be built."""
        return (*self.starting_forts, *self.deck)

    def faults(self) -> Iterator[Fault]:
        if len(self.imperial_cards) != 1:
            yield Fault("there must be exactly one, which both players use", "imperial_cards")
        if len(self.starting_forts) != len(SEATS):
            yield Fault("there must be exactly two, Yellow's and then Red's", "starting_forts")
        if len(self.deck) < CARDS_DRAWN * len(SEATS):
            yield Fault("too few cards to play: the opening hands need 6 forts, buildings or ships", "forts")
        for section, forts in (("starting_forts", self.starting_forts), ("forts", self.forts)):
            for fort in forts:
                for problem in _shape_problems(fort.shape):
                    yield Fault(problem, section, fort.name, "shape")
        yield from self._name_faults()
        yield from self._set_up_faults()

    def _name_faults(self) -> Iterator[Fault]:
        taken = {OPEN_WATERS: "an attack on open waters"}
        for section, entries in self.sections().items():
            for entry in entries:
                if taken.setdefault(entry.slug, section) != section:
                    yield Fault(
                        f"moves could not tell this name from {taken[entry.slug]}", section, entry.name
                    )

    def _set_up_faults(self) -> Iterator[Fault]:
        marks = "".join(row for fort in self.starting_forts for row in fort.shape)
        needed = Counter([*(FLAGS[mark] for mark in marks if mark in FLAGS), *STARTING_SUPPLY * len(SEATS)])
        for colour, count in needed.items():
            if count > CUBES_PER_COLOUR:
                yield Fault(f"set-up needs {count} {colour} cubes, and the box has 9", "starting_forts")


def _shape_problems(shape: tuple[str, ...]) -> Iterator[str]:
    marks = "".join(shape)
    if strange := sorted(set(marks) - {*FLAGS, PLAIN_SPACE, NO_SPACE}):
        yield f"{strange[0]!r} means nothing: draw with B, G or W (a flag), o (a space) and - (no space)"
    if not marks.strip(NO_SPACE):
        yield "a fort needs at least one cube space"
    if len(set(map(len, shape))) > 1:
        yield "the rows differ in length: pad them with -"
    if max(len(shape), *map(len, shape), 0) > len(COLUMNS):
        yield f"a fort has at most {len(COLUMNS)} rows and {len(COLUMNS)} columns"
